// What a file of things is made of. To carry something more, add a part.
import { type Counts, isPocket } from "../shared";
import { games } from "./games";
import { stores } from "./stores";

export interface Part {
  /** Its key in the file. */
  name: string;
  /** All that it holds, as JSON with a version of its own. */
  pack(): Promise<unknown>;
  /**
   * Throws a `Problem` if `data` is damaged or newer, and gives the names of whatever in it is unknown here.
   * It writes nothing: every part is checked before any is merged.
   */
  check(data: unknown): Promise<string[]>;
  /** Adds what was packed at the address `site`, and says whether that changed anything. */
  merge(data: unknown, site: string): Promise<boolean>;
  /** What is held, by kind. The screen says each with `things-count-KIND`. */
  count(): Promise<Counts>;
}

/** In the order of merging. */
export const PARTS: Part[] = isPocket ? [stores, games] : [stores];
