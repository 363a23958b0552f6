// What the game screen mounts.

export { Afterwards } from "./Afterwards";
export { AtTable } from "./AtTable";
export { useTurnAlert } from "./alerts";
export { SeatMenu } from "./SeatMenu";
export { TableNotices } from "./TableNotices";
export type { Table } from "./useTable";
export type { TableState, View } from "./wire";
