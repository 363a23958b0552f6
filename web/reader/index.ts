// What the notebook's page runs.
export { feedNotebook } from "./noting";
