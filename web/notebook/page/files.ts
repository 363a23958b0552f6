import { api, type Schemas } from "../../api";
import {
  commentOf,
  createNotebook,
  LONGEST_NAME,
  type Marks,
  markLines,
  type Notebook,
  withMark,
} from "../../notes";
import { download, Problem } from "../../shared";

export type CleanNotes = Schemas["CleanNotes"];

const MOST_BYTES = 1_000_000;

export function notesOf({ lines, marks }: Notebook): string {
  return [...lines, ...markLines(marks)].join("\n");
}

/** Has the server read what someone typed, pasted or saved. */
export async function cleaned(notes: Blob, signal?: AbortSignal): Promise<CleanNotes> {
  if (notes.size > MOST_BYTES) throw new Problem("notes_too_big");
  return api.post("/api/notebook/read", { body: notes, signal });
}

export function withMarks(marks: Marks, added: CleanNotes["marks"]): Marks {
  return added.reduce(
    (all, { ingredient, alchemical, kind }) => withMark(all, ingredient, alchemical, kind),
    marks,
  );
}

export function exportNotebook(notebook: Notebook): void {
  download(`${notebook.name || "notes"}.txt`, `# ${notebook.name}\n${notesOf(notebook)}\n`);
}

/** Makes a new notebook, named by the file's title or else by its name. */
export async function importFile(file: File): Promise<CleanNotes> {
  const notes = await cleaned(file);
  const [first = "", ...rest] = notes.lines;
  const titled = first.startsWith("#") && commentOf(first).length <= LONGEST_NAME;
  const name = titled ? commentOf(first) : file.name.replace(/\.\w+$/, "");
  const marks = withMarks({}, notes.marks);
  createNotebook(name, { lines: titled ? rest : notes.lines, marks, expansion: notes.expansion });
  return notes;
}
