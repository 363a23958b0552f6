import { useState } from "preact/hooks";
import { api, persist, useFetched } from "../../api";
import type { Table } from "../../session";
import { flash, Problem, t } from "../../shared";
import { type Action, type Change, entriesWith, keyOf, type Slot } from "./entries";

const TRIES = 3;

export interface Plan {
  /** Missing until they have been fetched. */
  actions?: Action[];
  error?: unknown;
  /** How many actions have a plan. */
  count: number;
  change(slot: Slot, change: Change): Promise<void>;
}

/** The shown seat's plan. It is fetched only for someone who has one, or is `looking` at it. */
export function usePlan({ asSeat, state }: Table, looking: boolean): Plan {
  const [saved, save] = useState<{ token: string | null; step: number }>();
  const { token } = asSeat;
  const read = (signal?: AbortSignal) =>
    api.get("/api/tables/{table_id}/plan/actions", { ...asSeat, signal });
  // Saving a plan adds no step, so the state does not count it until the next.
  const wanted = looking || state.planned > 0 || (saved?.token === token && saved.step === state.step);
  const { last, error } = useFetched(wanted ? [token, state.step, saved, looking] : null, async (signal) => ({
    ...(await read(signal)),
    token,
  }));
  const actions = last?.token === token ? last.actions : undefined;

  /** It is made to the plan as it is stored, so that nothing done on another device is lost. */
  async function change(slot: Slot, how: Change, tries = TRIES): Promise<void> {
    const now = await persist(() => read());
    if (!now.actions.some((each) => keyOf(each) === keyOf(slot))) {
      flash(t("plan-too-late"), { kind: "warning" });
      return;
    }
    const body = { plan: entriesWith(now.actions, slot, how), version: now.version };
    try {
      await persist(() => api.put("/api/tables/{table_id}/plan", { ...asSeat, body }));
    } catch (refusal) {
      if (!(refusal instanceof Problem && refusal.code === "plan_changed") || tries === 1) throw refusal;
      return change(slot, how, tries - 1);
    }
    save({ token, step: state.step });
  }
  const count = actions?.filter(({ ways }) => ways.length > 0).length ?? state.planned;
  return { actions, error, count, change };
}
