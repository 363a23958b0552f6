// What the game screen mounts.
export { Goal } from "./challenges/Goal";
export { Verdict } from "./challenges/Verdict";
export { Coach, CoachSwitch } from "./coach/Coach";
export { vet } from "./coach/vet";
