// What the replay reuses. None of it needs a running table.
export { Board } from "./board/Board";
export { Hand } from "./Hand";
export { Answer, Reasons } from "./hint/Answer";
export { Remark } from "./hint/Remark";
export { openingRound } from "./log/history";
export { Log } from "./log/Log";
export { Glimpse, occasionOf, PastTable } from "./PastTable";
export { PlayerName } from "./PlayerName";
export { Revelation } from "./Revelation";
