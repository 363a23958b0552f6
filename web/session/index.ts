export { myName, NAME_LENGTH, openNewTable, startTable } from "./create";
export * from "./deadline";
export * from "./device";
export { botHint, botName, seatNames } from "./names";
export { askSummaries, mySummaries } from "./summaries";
export { type Connection, heardMarks, peopleToAct, type Table, useTable, type Visit } from "./useTable";
export type * from "./wire";
