// One seat's decisions, each with what the replay knows of it.
import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "../api";
import { noteReview } from "../record";
import { seatNames } from "../session";
import { type AnalysisState, type Judgment, useAnalysis } from "./analysis";
import { type Replay, type Source, useReplay } from "./source";

export type Notated = Schemas["NotatedMove"];

export interface Decision extends Omit<Judgment, "played" | "best" | "equal"> {
  played: Notated[];
  best: Notated[];
  equal: Notated[] | null;
  /** What the seat saw. */
  view: Schemas["View"];
  hinted: boolean;
  /** A mistake's better choice stays hidden until the player has found it or asked for it. */
  concealed: boolean;
}

export interface Judged {
  source: Source;
  seat: number;
  names: string[];
  /** Through this seat's eyes. */
  replay: Replay;
  state: AnalysisState;
  decisions: Decision[];
  reveal(decision: Decision): void;
  /** The rounds whose decisions are listed. They stay so while one is on the table. */
  unfolded: number[];
  unfold(rounds: number[]): void;
}

function decisionsOf({ analysis, moves }: AnalysisState, { frames }: Replay, revealed: string[]): Decision[] {
  const notated = (answer: readonly string[]) =>
    answer.flatMap((move) => (moves[move] ? [{ move, typed_move: moves[move] }] : []));
  return analysis.decisions.flatMap((each) => {
    const view = frames.find(({ step }) => step === each.position)?.view;
    const own = frames.filter(
      ({ step, seat }) => seat === analysis.seat && each.step <= step && step <= each.last_step,
    );
    if (!view) return [];
    return {
      ...each,
      view,
      played: notated(each.played),
      best: notated(each.best),
      equal: each.equal && notated(each.equal),
      hinted: own.some(({ hinted }) => hinted),
      concealed: each.cost > 0 && !revealed.includes(`${analysis.seat} ${each.number}`),
    };
  });
}

/** With no seat, it asks nothing. */
export function useJudged(source: Source, seat: number | null) {
  const { state, ...progress } = useAnalysis(source, seat);
  const seen = useReplay(source, seat, seat !== null);
  const [revealed, setRevealed] = useState<string[]>([]);
  const [unfolded, unfold] = useState<number[]>([]);
  const whole = state?.status === "done" && state.skipped === 0 ? state.analysis : null;
  useEffect(() => {
    if (whole && typeof source === "string")
      noteReview(source, whole.seat, { cost: whole.cost, byKind: whole.by_topic });
  }, [whole]);
  const replay = seen.last;
  const judged: Judged | null =
    seat !== null && state && replay?.eyes === seat
      ? {
          ...{ source, seat, replay, state, unfolded, unfold },
          names: seatNames(replay.players),
          decisions: decisionsOf(state, replay, revealed),
          reveal: ({ number }) => setRevealed((old) => [...old, `${seat} ${number}`]),
        }
      : null;
  return { ...progress, judged, setback: progress.setback ?? seen.setback ?? seen.error };
}
