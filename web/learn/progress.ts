// What this device remembers of someone's learning.
import type { Marks } from "../notes";
import { defineStore, merge } from "../shared";

/** What has been done on one puzzle. */
export interface Work {
  code: string;
  /** For the list of unfinished ones. Version 1 did not keep it. */
  title: { ingredient: string; difficulty: string } | null;
  marks: Marks;
  hints: number;
  wrong: string[];
  solved: boolean;
}

interface Progress {
  /** The lesson's furthest task. It starts again once the lesson is done. */
  task: number;
  /** The right answers given so far in that task. */
  found: string[];
  lessonDone: boolean;
  /** The one last worked on comes first. */
  puzzles: Work[];
}

type Version1 = Pick<Progress, "task" | "lessonDone"> & {
  puzzle: Pick<Work, "code" | "marks" | "hints"> | null;
};

const UNTOUCHED = { title: null, marks: {}, hints: 0, wrong: [], solved: false };

function upgrade({ task, lessonDone, puzzle }: Version1): Progress {
  return { task, found: [], lessonDone, puzzles: puzzle ? [{ ...UNTOUCHED, ...puzzle }] : [] };
}

const mergePuzzles = merge.byId<Work>(
  ({ code }) => code,
  merge.fields<Work>({
    marks: merge.byKey(merge.byKey()),
    hints: merge.larger,
    wrong: merge.union,
    solved: merge.either,
  }),
);

export const progress = defineStore<Progress>({
  key: "learning",
  version: 2,
  initial: { task: 0, found: [], lessonDone: false, puzzles: [] },
  parse(data, version) {
    const kept = version === 1 ? upgrade(data as Version1) : (data as Progress);
    const isWhole = ({ marks, hints, wrong }: Work) =>
      marks && Number.isInteger(hints) && Array.isArray(wrong);
    const inLesson = Number.isInteger(kept.task) && kept.task >= 0 && Array.isArray(kept.found);
    if (!inLesson || !kept.puzzles.every(isWhole)) throw new TypeError("damaged");
    return kept;
  },
  merge(mine, theirs) {
    const task = Math.max(mine.task, theirs.task);
    const foundBy = (one: Progress) => (one.task === task ? one.found : []);
    return {
      task,
      found: merge.union(foundBy(mine), foundBy(theirs)),
      lessonDone: mine.lessonDone || theirs.lessonDone,
      puzzles: mergePuzzles(mine.puzzles, theirs.puzzles),
    };
  },
  count: ({ task, lessonDone, puzzles }) => ({
    lesson: Number(task > 0 || lessonDone),
    puzzles: puzzles.length,
  }),
});

/** Keeps the answers so far, if `place` is the furthest task. Earlier ones are only looked back at. */
export function keepFound(place: number, found: string[]): void {
  progress.update((kept) => (place === kept.task ? { ...kept, found } : kept));
}

/** Moves on from the task at `place`, of `all`. */
export function passTask(place: number, all: number): void {
  progress.update((kept) => {
    if (place + 1 === all) return { ...kept, task: 0, found: [], lessonDone: true };
    return place >= kept.task ? { ...kept, task: place + 1, found: [] } : kept;
  });
}

export function workOn(code: string): Work {
  return progress.read().puzzles.find((each) => each.code === code) ?? { code, ...UNTOUCHED };
}

export function changeWork(code: string, change: (work: Work) => Partial<Work>): void {
  const work = workOn(code);
  progress.update((kept) => ({
    ...kept,
    puzzles: [{ ...work, ...change(work) }, ...kept.puzzles.filter((each) => each.code !== code)],
  }));
}
