import { api, type Schemas, useFetched } from "../api";

export type Replay = Schemas["Replay"];
export type Frame = Schemas["ReplayFrame"];
export type Review = Schemas["Review"];
export type Moment = Schemas["Moment"];

/** A finished table's id, or a game file. The server keeps no upload, so each question sends it again. */
export type Source = string | Blob;

/** Through a seat's eyes, or with null through everyone's. */
export function useReplay(source: Source, seat: number | null, wanted = true) {
  const query = seat === null ? {} : { seat };
  return useFetched(wanted ? [source, seat] : null, (signal) =>
    typeof source === "string"
      ? api.get("/api/tables/{table_id}/replay", { path: { table_id: source }, query, signal })
      : api.post("/api/replay", { body: source, query, signal }),
  );
}

export function useReviews(source: Source) {
  return useFetched([source], (signal) =>
    typeof source === "string"
      ? api.get("/api/tables/{table_id}/review", { path: { table_id: source }, signal })
      : api.post("/api/review", { body: source, signal }),
  );
}

/** The index of each round's first frame. */
export function roundStarts(frames: readonly Frame[]): { round: number; at: number }[] {
  return frames.flatMap(({ view: { round } }, at) =>
    round === frames[at - 1]?.view.round ? [] : [{ round, at }],
  );
}
