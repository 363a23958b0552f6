import { useFetched } from "../friends/useFetched";
import { tableRoute } from "../friends/useTable";
import type { components } from "../generated/api";

export type Replay = components["schemas"]["Replay"];
export type Frame = components["schemas"]["ReplayFrame"];
export type Review = components["schemas"]["Review"];
export type Moment = components["schemas"]["Moment"];

/** A finished table's id, or a game file. The server keeps no upload, so each question sends it again. */
export type Source = string | Blob;

export function useAbout<T>(source: Source, route: string) {
  const isTable = typeof source === "string";
  return useFetched<T>(isTable ? tableRoute(source, route) : `/api/${route}`, isTable ? undefined : source);
}

/** The index of each round's first frame. */
export function roundStarts(frames: readonly Frame[]): { round: number; at: number }[] {
  return frames.flatMap(({ view: { round } }, at) =>
    round === frames[at - 1]?.view.round ? [] : [{ round, at }],
  );
}
