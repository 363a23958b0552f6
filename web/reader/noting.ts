// On a player's own phone, their results and everyone's debunks go into one of this browser's notebooks.

import { readNote, writeNote } from "../notebook/lines";
import { addFact, findNotebook, type Notebook, removeFact } from "../notebook/shelf";
import { changeGame, type Entry, type Game, isAloud, memory } from "./game";
import { keepInStep } from "./joining";
import { factLine, isQuestion } from "./questions";

export const notebookOf = (game?: Game) => (game?.notebook ? findNotebook(game.notebook) : undefined);

function clean(line: string | null): string | null {
  const note = readNote(line ?? "");
  return note && writeNote({ fact: note.fact });
}

function lineOf({ kind, cards, about, answer }: Entry): string | null {
  return isQuestion(kind) && cards && answer ? clean(factLine({ kind, cards, about }, answer)) : null;
}

/** Each line is written once, so one that the player has edited or removed does not come back. */
function write(game: Game, notebook: Notebook): void {
  // A secret mix counts only if it was meant for the notebook when made: earlier ones may be other players'.
  const standing = game.entries.filter((entry) => !entry.struck && (entry.noted || isAloud(entry)));
  const wanted = [...new Set(standing.map(lineOf))].filter((line) => line !== null);
  const written = game.written[notebook.id] ?? [];
  const added = wanted.filter((line) => !written.includes(line));
  const struck = written.filter((line) => !wanted.includes(line));
  if (added.length + struck.length === 0) return;

  const held = notebook.lines.map(clean);
  for (const line of [...added.filter((each) => !held.includes(each)), ...struck]) {
    const note = readNote(line);
    if (note) (struck.includes(line) ? removeFact : addFact)(notebook.id, note.fact);
  }
  changeGame(game.id, () => ({ written: { ...game.written, [notebook.id]: wanted } }));
}

export function keepNoting(): void {
  function step() {
    const [game] = memory.read().games;
    const notebook = notebookOf(game);
    if (game && notebook) write(game, notebook);
  }
  memory.subscribe(step);
  step();
}

/** For the notebook's page: other phones' debunks keep coming while the reader is closed. */
export function feedNotebook(): void {
  if (!notebookOf(memory.read().games[0])) return;
  keepNoting();
  keepInStep();
}
