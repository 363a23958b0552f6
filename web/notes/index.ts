export * from "./lines";
export * from "./shelf";
