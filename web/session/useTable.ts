import { useEffect, useRef, useState } from "preact/hooks";
import { api, persist, type Schemas } from "../api";
import { type Problem, useStore, watchable } from "../shared";
import { keysOf, myTables } from "./device";
import { seatNames } from "./names";
import type { TableState, View } from "./wire";

export type Connection = "connecting" | "live" | "away";

/** A table as this device sees it, in the lobby or later. */
export interface Visit {
  id: string;
  /** The newest state for the shown seat. */
  state: TableState;
  token: string | null;
  names: string[];
  /** The seats that this device holds. */
  seats: number[];
  connection: Connection;
  /** On a shared device, shows another of its seats, or with null what a spectator sees. */
  sit(seat: number | null): void;
  play(moves: string[]): Promise<void>;
  undo(): Promise<void>;
  /** What a call to one of this table's routes needs, to be made as the shown seat. */
  asSeat: { path: { table_id: string }; token: string | null };
}

export interface Table extends Visit {
  state: TableState & { view: View };
}

/** The seats that wait for a person rather than a bot. */
export function peopleToAct({ state }: Table): number[] {
  return state.view.to_act.filter(
    (seat) => !state.table.seats[seat]?.bot && !state.table.seats[seat]?.standin,
  );
}

/** What the live connection last told of the shown seat's own marks, for its notebook. */
export const heardMarks = watchable<{
  tableId: string;
  seat: number;
  token: string;
  written: Schemas["Marks"];
} | null>(null);

interface Held {
  token: string | null;
  state: TableState;
}

export function useTable(id: string) {
  useStore(myTables);
  const { tokens } = keysOf(id);
  const seats = Object.keys(tokens).map(Number);
  const [chosen, sit] = useState<number | null>(null);
  const token = tokens[String(seats.length === 1 ? seats[0] : chosen)] ?? null;

  const [held, hold] = useState<Held | null>(null);
  const [connection, setConnection] = useState<Connection>("connecting");
  const [refusal, setRefusal] = useState<{ token: string | null; problem: Problem } | null>(null);
  const current = useRef(token);
  current.current = token;
  const sending = useRef(new Map<string, Promise<void>>());

  // Answers and pushes race each other, and one may come for a seat that is no longer shown.
  function accept(state: TableState) {
    if (current.current !== token) return;
    hold((old) => (old?.token === token && old.state.step >= state.step ? old : { token, state }));
  }

  useEffect(
    () =>
      api.follow(id, token, {
        onState(state) {
          setConnection("live");
          accept(state);
        },
        onMarks(written) {
          const seat = seats.find((each) => tokens[String(each)] === token);
          if (token && seat !== undefined) heardMarks.write({ tableId: id, seat, token, written });
        },
        onAway: () => setConnection("away"),
        onRefused: (problem) => setRefusal({ token, problem }),
      }),
    [id, token],
  );

  const asSeat = { path: { table_id: id }, token };
  const query = { extras: true };

  /** A request that is already on its way is not sent again. */
  function send<Body>(body: Body, post: (body: Body) => Promise<TableState>): Promise<void> {
    const key = JSON.stringify(body);
    const request =
      sending.current.get(key) ??
      persist(() => post(body))
        .then(accept)
        .finally(() => sending.current.delete(key));
    sending.current.set(key, request);
    return request;
  }

  const visit: Visit | null = held && {
    id,
    state: held.state,
    token,
    names: seatNames(held.state.table.seats),
    seats,
    connection,
    sit,
    asSeat,
    play: (moves) =>
      send({ decision: held.state.decision, moves }, (body) =>
        api.post("/api/tables/{table_id}/moves", { ...asSeat, query, body }),
      ),
    undo: () =>
      send({ step: held.state.undo }, (body) =>
        api.post("/api/tables/{table_id}/undo", { ...asSeat, query, body }),
      ),
  };
  return { visit, connection, token, refusal: refusal?.token === token ? refusal.problem : null };
}
