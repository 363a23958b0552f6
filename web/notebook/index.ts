// What other pages reuse. The card reader needs only ./shelf and ./lines.

export type { Step } from "./help";
export { type MarkKind, type Marks, readNote, withMark } from "./lines";
export { NoteView } from "./notes/FactView";
export { CellGlance, MixGlance } from "./panel/glance";
export { NotebookPanel } from "./panel/NotebookPanel";
export { Grid } from "./sheet/Grid";
export { Pictured, Steps } from "./sheet/Steps";
export { Triangle } from "./sheet/Triangle";
