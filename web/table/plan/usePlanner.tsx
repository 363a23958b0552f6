// Planning at the table: a list of the coming actions, from which each is answered as the real question is.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api";
import type { Table } from "../../session";
import { Button, catchBack, Notice, t } from "../../shared";
import { type Asking, isRefusal, type Prompt } from "../ask/asking";
import { promptFor } from "../ask/prompts";
import { AnswerPanel } from "../ask/QuestionPanel";
import { useAnswer } from "../ask/useTurn";
import type { View } from "../wire";
import { adding, hasActionsToPlan, keyOf, type Slot } from "./entries";
import { PlanDialog } from "./PlanDialog";
import { usePlan } from "./usePlan";

interface Planner {
  /** For a player who is waiting. */
  button?: ComponentChildren;
  /** Why the plan has not answered the open question. */
  notice?: ComponentChildren;
  dialog?: ComponentChildren;
  /** A coming question, which takes the place of the open one. */
  picking?: {
    seen: { view: View; decision: string; ask: Asking; prompt: Prompt };
    panel(folding: { folded: boolean; onFold(down: boolean): void }): ComponentChildren;
  };
}

interface Place {
  token: string | null;
  slot?: Slot;
  /** Since when its question is shown. Each time, the choice starts anew. */
  picking?: number;
}

function coming(ask: Asking, isFallback: boolean): Prompt {
  const prompt = promptFor(ask);
  const hoped = ask.question.kind === "buy" && prompt.hint && prompt.choices;
  return {
    ...prompt,
    hint: hoped ? t("plan-hint-buy", { gold: ask.player.gold }) : prompt.hint,
    confirm: t(isFallback ? "plan-add-fallback" : "plan-add"),
  };
}

/** `isFree` is false while the screen is needed for something else: a result, a curtain. */
export function usePlanner(table: Table, isFree: boolean): Planner {
  const { state, token, names } = table;
  const [kept, go] = useState<Place | null>(null);
  const people = state.table.seats.filter(({ bot }) => !bot).length;
  const isAway = !!state.table.seats[state.seat ?? -1]?.standin;
  const offered = isFree && people > 1 && !isAway && !state.decision && hasActionsToPlan(state.view);
  useEffect(() => void (offered || go(null)), [offered]);
  const place = offered && kept?.token === token ? kept : null;

  const plan = usePlan(table, place !== null);
  const action = plan.actions?.find(
    (each) => place?.picking && place.slot && keyOf(each) === keyOf(place.slot),
  );
  // The cards of the row are picked by their place, so a change of the row starts the choice anew.
  const row = action?.space === "forage" && state.view.ingredient_row;
  const decision = action ? JSON.stringify([keyOf(action), row, place?.picking]) : null;
  const turn = useAnswer(decision, {
    names,
    preview: () => {
      const query = { space: action?.space ?? "forage", nth: action?.nth };
      return api.get("/api/tables/{table_id}/plan/preview", { ...table.asSeat, query });
    },
    kept: () => ({ moves: [], picks: {} }),
    keep() {},
  });
  useEffect(turn.retry, [state.step]);
  const toList = () => go((now) => now && { token: now.token, slot: now.slot });
  useEffect(() => (action ? catchBack(toList) : undefined), [!action]);

  const doubt = state.decision && plan.actions?.find(({ is_asked }) => is_asked)?.doubt;
  if (!offered) return { notice: doubt && <Notice kind="warning">{t(`plan-asked-${doubt}`)}</Notice> };

  if (action && decision && turn.ask) {
    // Declining is planned in the list: here its button would pass for a way out.
    const ask = { ...turn.ask, options: turn.ask.options.filter((option) => !isRefusal(option)) };
    const prompt = coming(ask, action.ways.length > 0);
    const { hand, question } = ask.view;
    const view = { ...state.view, hand, question, ...(row && { ingredient_row: ask.view.ingredient_row }) };
    return {
      picking: {
        seen: { view, decision, ask, prompt },
        panel: (folding) => (
          <AnswerPanel
            key={decision}
            {...{ decision, turn, ask, prompt, ...folding }}
            lead={t(action.ways.length > 0 ? "plan-lead-fallback" : "plan-lead")}
            onAnswer={(way) => plan.change(action, adding(way)).then(toList)}
            onLeave={toList}
          />
        ),
      },
    };
  }
  return {
    button: (
      <Button glyph="edit" data-act="plan" onClick={() => go({ token })}>
        {t("plan-open", { count: plan.count })}
      </Button>
    ),
    dialog: place && (
      <PlanDialog
        plan={{ ...plan, error: plan.error ?? turn.error }}
        latest={place.slot}
        onPick={(slot) => go({ token, slot, picking: Date.now() })}
        onClose={() => go(null)}
      />
    ),
  };
}
