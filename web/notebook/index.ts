// What other pages reuse.

export type { Step } from "./help";
export { NoteView } from "./notes/FactView";
export { CellGlance, MixGlance } from "./panel/glance";
export { NotebookPanel } from "./panel/NotebookPanel";
export { PastSheet } from "./panel/PastSheet";
export { Grid } from "./sheet/Grid";
export { Pictured, Steps } from "./sheet/Steps";
export { Triangle } from "./sheet/Triangle";
