// What the game screen mounts.
export { Coach, CoachSwitch } from "./Coach";
export { vet } from "./vet";
