// What the notebook's page runs and shows.
export { ReaderNews } from "./News";
export { feedNotebook } from "./noting";
