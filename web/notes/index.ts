export * from "./edits";
export * from "./facts";
export * from "./lines";
export * from "./shelf";
export * from "./trust";
