// What the replay reuses. Each is drawn from a view or from events alone.
export { Board } from "./board/Board";
export { Hand } from "./Hand";
export { Log } from "./log/Log";
export { PlayerName } from "./PlayerName";
export { Revelation } from "./Revelation";
