// On a player's own phone, their results and everyone's debunks go into one of this browser's notebooks.

import { deliver } from "../notes";
import { isAloud, memory, notebookOf } from "./game";
import { factFrom, isQuestion } from "./questions";
import { keepInStep } from "./sharing";

function write(): void {
  const [game] = memory.read().games;
  if (!game?.notebook) return;
  // A secret mix counts only if it was meant for the notebook when made: earlier ones may be other players'.
  for (const { id, kind, cards, about, answer, struck } of game.entries.filter(
    (each) => each.noted || isAloud(each),
  )) {
    const fact = isQuestion(kind) && cards && answer && factFrom({ kind, cards, about }, answer);
    if (fact) deliver(game.notebook, id, fact, !struck);
  }
}

export function keepNoting(): void {
  memory.subscribe(write);
  write();
}

/** For the notebook's page: other phones' debunks keep coming while the reader is closed. */
export function feedNotebook(): void {
  if (!notebookOf(memory.read().games[0])) return;
  keepNoting();
  keepInStep();
}

export const hasReaderGame = () => memory.read().games.length > 0;
