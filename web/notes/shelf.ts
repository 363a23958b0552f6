// The notebooks kept in this browser. The card reader writes to them too.

import { defineStore, merge, randomId, siteUrl } from "../shared";
import { type Fact, noted } from "./facts";
import { type Marks, markLines, writeNote } from "./lines";

export const LEVELS = ["pencil", "check", "auto", "advisor"] as const;
export type Level = (typeof LEVELS)[number];
export const LONGEST_NAME = 60;

export interface Notebook {
  id: string;
  name: string;
  level: Level;
  lines: string[];
  marks: Marks;
  /** What stands in the typing box, and whether it is to be read as soon as the server answers. */
  draft: string;
  draftWaits: boolean;
  /** The card reader's entries that have been written here, and whether each still stands. */
  delivered: Record<string, boolean>;
  /** Since version 2: whether the game has The King's Golem, and the grid the order of its sheet. */
  expansion?: boolean;
  solarOrder?: boolean;
}

interface Shelf {
  current: string;
  notebooks: Notebook[];
}

function isWhole({ id, name, level, lines, marks, draft, delivered }: Notebook): boolean {
  const texts = Array.isArray(lines) && [id, name, draft, ...lines].every((text) => typeof text === "string");
  const records = [delivered, ...Object.values(marks)].every((each) => each instanceof Object);
  return texts && records && LEVELS.includes(level);
}

const isWrittenIn = ({ lines, marks, draft }: Notebook) => lines.length || Object.keys(marks).length || draft;

/** Another version of a notebook, under a name that tells it from the others. */
function numbered(version: Notebook, others: Notebook[]): Notebook {
  let { name } = version;
  for (let number = 2; others.some((each) => each.name === name); number++)
    name = `${version.name.slice(0, LONGEST_NAME - 5)} (${number})`;
  return { ...version, name };
}

export const shelf = defineStore<Shelf>({
  key: "notebooks",
  version: 2,
  initial: { current: "", notebooks: [] },
  parse(data) {
    if (!(data as Shelf).notebooks.every(isWhole)) throw new TypeError("damaged notebook");
    return data as Shelf;
  },
  salvage: ["notebooks"],
  merge: merge.fields<Shelf>({
    notebooks: merge.bothVersions(({ lines, marks, draft }) => [lines, marks, draft], numbered),
  }),
  count: ({ notebooks }) => ({ notebooks: notebooks.filter(isWrittenIn).length }),
});

// So that opening another notebook in one tab does not swap it under the finger in another.
const openHere = defineStore({ key: "notebook-open", version: 1, initial: "", merge: "stays", perTab: true });

/** The one that this tab last had open, or else this browser. */
export function openedNotebook(): Notebook | undefined {
  const { current, notebooks } = shelf.read();
  return findNotebook(openHere.read()) ?? findNotebook(current) ?? notebooks[0];
}

export function openNotebook(id: string): void {
  if (!findNotebook(id)) return;
  openHere.write(id);
  if (shelf.read().current !== id) shelf.update((all) => ({ ...all, current: id }));
}

function nameAmong(notebooks: readonly Notebook[], wanted: string): string {
  let name = wanted.slice(0, LONGEST_NAME);
  for (let number = 2; notebooks.some((each) => each.name === name); number++)
    name = `${wanted.slice(0, LONGEST_NAME - ` (${number})`.length)} (${number})`;
  return name;
}

/** Makes and opens a notebook with a name of its own, at the level of the one last open, and gives its id. */
export function createNotebook(name: string, content: Partial<Notebook> = {}): string {
  const id = randomId();
  openHere.write(id);
  shelf.update(({ current, notebooks }) => {
    const level = notebooks.find((each) => each.id === current)?.level ?? "auto";
    const empty = {
      id,
      name: nameAmong(notebooks, name),
      level,
      lines: [],
      marks: {},
      draft: "",
      draftWaits: false,
      delivered: {},
    };
    return { current: id, notebooks: [{ ...empty, ...content }, ...notebooks] };
  });
  return id;
}

/** Gives the way to bring it back. */
export function deleteNotebook(id: string): () => void {
  const gone = findNotebook(id);
  const others = () => shelf.read().notebooks.filter((each) => each.id !== id);
  shelf.write({ current: others()[0]?.id ?? "", notebooks: others() });
  return () => {
    if (!gone || findNotebook(id)) return;
    // The page is never without a notebook, so it may have started a blank one of the same name.
    const kept = others().filter(
      ({ name, lines, marks, draft }) =>
        name !== gone.name || lines.length || markLines(marks).length || draft,
    );
    openHere.write(id);
    shelf.write({ current: id, notebooks: [{ ...gone, name: nameAmong(kept, gone.name) }, ...kept] });
  };
}

export function findNotebook(id: string): Notebook | undefined {
  return shelf.read().notebooks.find((each) => each.id === id);
}

export function changeNotebook(id: string, change: (notebook: Notebook) => Partial<Notebook>): void {
  shelf.update(({ current, notebooks }) => ({
    current,
    notebooks: notebooks.map((each) => (each.id === id ? { ...each, ...change(each) } : each)),
  }));
}

/**
 * Writes a fact from the card reader, once per `key`, so that a line that the player changed or removed
 * does not come back. A later call with another `on` switches the line off, or on again.
 */
export function deliver(id: string, key: string, fact: Fact, on = true): void {
  const [notebook, note] = [findNotebook(id), noted(fact)];
  if (!notebook || (notebook.delivered[key] ?? false) === on) return;
  const lines = [...notebook.lines];
  const place = lines.indexOf(writeNote({ ...note, on: !on }));
  if (!(key in notebook.delivered)) lines.push(writeNote(note));
  else if (place >= 0) lines[place] = writeNote({ ...note, on });
  changeNotebook(id, ({ delivered }) => ({ lines, delivered: { ...delivered, [key]: on } }));
}

export function notebookUrl(id: string): string {
  return siteUrl(`notebook/#${id}`);
}
