import { useEffect, useRef, useState } from "preact/hooks";
import { api, persist } from "../../api";
import type { Table } from "../../session";
import { Problem } from "../../shared";
import type { Notated, Preview } from "../wire";
import type { Asking, Picks } from "./asking";
import { type Draft, draftFor, dropSpentDrafts, keepDraft } from "./drafts";

interface Laid extends Preview {
  decision: string;
}

export interface Turn {
  ask: Asking | null;
  /** A change of the draft is on its way to the server. */
  pending: boolean;
  error: unknown;
  retry(): void;
}

const notation = (moves: Notated[]) => moves.map(({ move }) => move);

/** Where an answer is put together: at a table, or over a position of a finished game. */
export interface Desk {
  names: readonly string[];
  preview(body: { moves: string[]; trim: boolean }): Promise<Preview>;
  kept(decision: string | null): Draft;
  keep(decision: string, part: Partial<Draft>): void;
}

export function useTurn(table: Table, decision: string | null): Turn {
  const turn = useAnswer(decision, {
    names: table.names,
    async preview(body) {
      const { extras, view } = table.state;
      if (extras?.first && body.moves.length === 0) return { ...extras.first, view, draft: [] };
      return api.post("/api/tables/{table_id}/preview", { ...table.asSeat, body });
    },
    kept: draftFor,
    keep: (decision, part) => keepDraft(table, decision, part),
  });
  useEffect(() => dropSpentDrafts(table), [table.state]);
  return turn;
}

/** The open question's options, and the answer as far as it has been put together. */
export function useAnswer(decision: string | null, desk: Desk): Turn {
  const [laid, lay] = useState<Laid | null>(null);
  const [picked, setPicked] = useState<{ decision: string | null; picks: Picks } | null>(null);
  const [waiting, setWaiting] = useState(0);
  const [failure, setFailure] = useState<{ decision: string; error: unknown } | null>(null);
  // Taps may come faster than previews, so each waits for the one before it. Null is the kept draft.
  const line = useRef({ decision, draft: Promise.resolve<Notated[] | null>(null) });
  if (line.current.decision !== decision) line.current = { decision, draft: Promise.resolve(null) };

  function redraft(change: (draft: Notated[]) => Notated[]) {
    if (!decision) return;
    const queue = line.current;
    const keep = (moves: string[]) => line.current === queue && desk.keep(decision, { moves });
    setWaiting((count) => count + 1);
    queue.draft = queue.draft.then(async (before) => {
      const body = { moves: before ? notation(change(before)) : desk.kept(decision).moves, trim: true };
      keep(body.moves);
      try {
        const preview = await persist(() => desk.preview(body));
        if (line.current === queue) lay({ ...preview, decision });
        keep(notation(preview.draft));
        setFailure(null);
        return preview.draft;
      } catch (error) {
        setFailure({ decision, error });
        if (error instanceof Problem && error.status === 422) keep(notation(before ?? []));
        return before;
      } finally {
        setWaiting((count) => count - 1);
      }
    });
  }

  const retry = () => redraft((draft) => draft);
  useEffect(retry, [decision]);

  const turn = { pending: waiting > 0, error: failure?.decision === decision ? failure.error : null, retry };
  if (laid?.decision !== decision || !laid) return { ...turn, ask: null };
  const { view, choices: options, second_halves: secondHalves, reseals, draft } = laid;
  const { question, seat, hand } = view;
  const player = view.players[seat ?? -1];
  if (!question || seat === null || !hand || !player || options.length === 0) return { ...turn, ask: null };
  const picksOf = (held: typeof picked) =>
    held?.decision === decision ? held.picks : desk.kept(decision).picks;
  const pick = (changes: Picks) =>
    setPicked((held) => {
      const picks = { ...picksOf(held), ...changes };
      desk.keep(laid.decision, { picks });
      return { decision, picks };
    });
  const { names } = desk;
  const picks = picksOf(picked);
  return {
    ...turn,
    ask: {
      view,
      names,
      question,
      seat,
      player,
      hand,
      options,
      secondHalves,
      reseals,
      picks,
      pick,
      draft,
      redraft,
    },
  };
}
