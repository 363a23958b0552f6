// What surrounds a game, for the pages that make, list and show tables.
import "./lobby.css";

export { Afterwards, downloadGame } from "./Afterwards";
export { AtTable } from "./AtTable";
export { useAlert, useTurnAlert } from "./alerts";
export { CharacterLine } from "./CharacterLine";
export * from "./fields";
export { ReachNotice } from "./links";
export { PushSwitch } from "./PushSwitch";
export { pushing, usePushKeptUp } from "./push";
export { SeatMenu } from "./SeatMenu";
export { TableNotices } from "./TableNotices";
