import { useEffect, useState } from "preact/hooks";
import { api, persist } from "../../api";
import { peopleToAct, type Table } from "../../session";
import type { Result, Step, View } from "../wire";
import { useSlowness } from "./pace";
import { BREWING_MS, beatMs, isOwn, type Scene, sceneMs, scenesOf } from "./scenes";

// After a longer absence, the table jumps to the present and the log tells the rest.
const MOST_PLAYED_OUT = 60;

interface Reel {
  seat: number | null;
  /** All that have been fetched; the first `shown` of them have been played out. */
  steps: Step[];
  shown: number;
  view: View;
  /** The next step's cauldron is on show, but not yet its result. */
  brewing?: boolean;
  scenes: Scene[];
  /** The last step is still being taken in. */
  beat?: boolean;
}

export interface Playback {
  /** Null until the seat's steps have arrived. */
  view: View | null;
  step: number;
  steps: Step[];
  scene?: Scene;
  /** The scene waits for `carryOn`. */
  held: boolean;
  /** What the player's own mix has made, while it is on show. */
  result?: Result;
  /** The screen shows the present, and nothing is moving. */
  idle: boolean;
  behind: boolean;
  carryOn(): void;
  skip(): void;
}

function showNext(reel: Reel): Reel {
  const step = reel.steps[reel.shown];
  if (!step) return reel;
  const scenes = reel.brewing ? reel.scenes : scenesOf(step.events);
  if (!reel.brewing && scenes[0]?.headline.type === "mixed") return { ...reel, scenes, brewing: true };
  const view = step.view ?? reel.view;
  return { ...reel, shown: reel.shown + 1, view, scenes, brewing: false, beat: scenes.length === 0 };
}

/** Jumps to the last step. Of the scenes on the way, only those that must wait for the player are left. */
function showAll(
  { seat, steps, shown, view, scenes, brewing }: Reel,
  waits: (scene: Scene) => boolean,
): Reel {
  const coming = steps.slice(brewing ? shown + 1 : shown).flatMap(({ events }) => scenesOf(events));
  const last = steps.slice(shown).at(-1)?.view ?? view;
  return { seat, steps, shown: steps.length, view: last, scenes: [...scenes, ...coming].filter(waits) };
}

function endScene(reel: Reel): Reel {
  const told = reel.brewing ? showNext(reel) : reel;
  return { ...told, scenes: told.scenes.slice(1) };
}

/** Plays out other seats' moves one by one. `settled` is false while a shared device changes seats. */
export function usePlayback(table: Table, settled: boolean): Playback {
  const { state } = table;
  const [kept, keep] = useState<Reel | null>(null);
  const [skipping, setSkipping] = useState(false);
  const slowness = useSlowness();
  const hurried = skipping || slowness === 0;
  const reel = settled && kept?.seat === state.seat ? kept : null;
  const change = (how: (reel: Reel) => Reel) => keep((now) => now && how(now));
  // The game goes on without a player whose seat a bot plays, so the screen must not wait for them.
  const waits = (scene: Scene) => isOwn(scene, state.seat) && !state.table.seats[state.seat ?? -1]?.standin;

  const fetched = reel?.steps.at(-1)?.step ?? -1;
  const lacking = settled && fetched < state.step;
  useEffect(() => {
    if (!lacking) return;
    const append = (more: Step[]) => change((now) => ({ ...now, steps: [...now.steps, ...more] }));
    const carried = [...(state.extras?.earlier ?? []), { ...state.latest, view: state.view }];
    const next = carried.findIndex(({ step }) => step === fetched + 1);
    if (reel && next >= 0 && carried.length <= MOST_PLAYED_OUT) return append(carried.slice(next));
    const returning = !reel || state.step - fetched > MOST_PLAYED_OUT;
    const jump = returning || hurried || document.hidden;
    const leaving = new AbortController();
    const { signal } = leaving;
    const request = { ...table.asSeat, query: { after: fetched, views: !jump }, signal };
    persist(() => api.get("/api/tables/{table_id}/steps", request), { signal, essential: true }).then(
      ({ steps: more }) => {
        if (signal.aborted) return;
        if (!jump) return append(more);
        const steps = [...(reel?.steps ?? []), ...more.filter(({ step }) => step <= state.step)];
        const { seat, view } = state;
        if (returning) return keep({ seat, steps, shown: steps.length, view, scenes: [] });
        change((now) => ({ ...showAll({ ...now, steps }, waits), view }));
      },
      // Only leaving ends the asking.
      () => {},
    );
    return () => leaving.abort();
  }, [lacking, fetched, state.seat]);

  const [latest, next, scene] = [reel?.steps[reel.shown - 1], reel?.steps[reel.shown], reel?.scenes[0]];
  const held = scene !== undefined && waits(scene);
  const byMe = (step?: Step) => step?.seat === state.seat && step.kind !== "automatic";
  const due = next !== undefined && !scene && (!reel?.beat || byMe(next));
  useEffect(() => {
    if (!reel) return;
    const after = (ms: number, how: (reel: Reel) => Reel) => {
      const timer = setTimeout(() => change(how), ms);
      return () => clearTimeout(timer);
    };
    if (hurried && (next || reel.beat || (scene && !held))) return after(0, (now) => showAll(now, waits));
    if (reel.brewing) return after(BREWING_MS, showNext);
    if (scene) return held ? undefined : after(sceneMs(scene) * slowness, endScene);
    if (due) return after(0, showNext);
    if (reel.beat) return after(beatMs(latest?.events ?? []) * slowness, (now) => ({ ...now, beat: false }));
  }, [latest, due, hurried && next, scene, reel?.beat, reel?.brewing, hurried, slowness, held]);

  const step = latest?.step ?? -1;
  const idle = reel !== null && step === state.step && !scene && (!reel.beat || byMe(latest));
  const arrived = idle && (state.view.is_over || peopleToAct(table).length > 0);
  // With every person away, the table itself waits between turns, so there is nothing to skip to.
  const { seats } = state.table;
  const paced = seats.some(({ standin }) => standin) && seats.every(({ bot, standin }) => bot || standin);
  useEffect(() => {
    if (arrived) setSkipping(false);
  }, [arrived, skipping]);

  return {
    view: reel?.view ?? null,
    step,
    steps: reel?.steps.slice(0, reel.shown) ?? [],
    scene,
    held,
    result: held && !reel?.brewing && scene.headline.type === "mixed" ? scene.headline.result : undefined,
    idle,
    behind: reel !== null && !hurried && !arrived && !paced,
    carryOn: () => change(endScene),
    skip: () => setSkipping(true),
  };
}
