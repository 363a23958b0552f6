export * from "./about";
export * from "./figures";
