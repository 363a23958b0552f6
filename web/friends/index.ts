// What the game screen mounts.
export { AtTable } from "./AtTable";
export { useTurnAlert } from "./alerts";
export { Afterwards, SeatMenu } from "./SeatMenu";
export { TableNotices } from "./TableNotices";
export type { Table } from "./useTable";
export type { TableState, View } from "./wire";
