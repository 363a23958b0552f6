// What the notebook's page runs and shows.
export { ReaderNews } from "./News";
export { feedNotebook, hasReaderGame } from "./noting";
