export * from "./facts";
export * from "./lines";
export * from "./shelf";
