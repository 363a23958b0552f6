// What the game screen mounts.
export { Coach, CoachSwitch } from "./coach/Coach";
export { vet } from "./coach/vet";
