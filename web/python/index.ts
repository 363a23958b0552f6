export { read, takeOut, write } from "./database";
export { downloadWithProgress, isKept } from "./download";
export { FOR_BOTS, FOR_TABLES, keepPython } from "./files";
export { startWorker } from "./start";
export type { Tables } from "./tables.worker";
