export { myName, NAME_LENGTH, openNewTable, RANDOM_STYLE, startTable } from "./create";
export * from "./deadline";
export * from "./device";
export { botHint, botName, characterOf, type SeatBot, seatNames } from "./names";
export { askSummaries, mySummaries } from "./summaries";
export { type Connection, heardMarks, peopleToAct, type Table, useTable, type Visit } from "./useTable";
export type * from "./wire";
