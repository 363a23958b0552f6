// What this device remembers of someone's learning.
import type { Marks } from "../notes";
import { defineStore, merge } from "../shared";

interface Progress {
  /** The lesson's task that is open. */
  task: number;
  lessonDone: boolean;
  /** The puzzle last worked on. */
  puzzle: { code: string; marks: Marks; hints: number } | null;
}

export const progress = defineStore<Progress>({
  key: "learning",
  version: 1,
  initial: { task: 0, lessonDone: false, puzzle: null },
  parse(data) {
    const kept = data as Progress;
    const whole = kept.puzzle === null || (kept.puzzle.marks && Number.isInteger(kept.puzzle.hints));
    if (!Number.isInteger(kept.task) || kept.task < 0 || !whole) throw new TypeError("damaged");
    return kept;
  },
  merge: merge.fields<Progress>({ task: merge.larger, lessonDone: merge.either }),
});

export function remember(change: Partial<Progress>): void {
  progress.update((kept) => ({ ...kept, ...change }));
}
