// A decision of a finished game: at a glance, or on the whole table, to be answered anew.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { api, type Schemas } from "../api";
import { PastSheet } from "../notebook";
import { useFigures } from "../rules";
import { Button, ErrorNotice, name, Steady, t } from "../shared";
import { Frame } from "./ask/Frame";
import { layOut } from "./ask/layOut";
import { phaseOf, promptFor } from "./ask/prompts";
import { AnswerPanel } from "./ask/QuestionPanel";
import { useAnswer } from "./ask/useTurn";
import { Academy, Town } from "./board/Board";
import type { Bots } from "./board/PlayerBoard";
import { Players } from "./board/Players";
import type { Seen } from "./board/seen";
import { Hand } from "./Hand";
import { Layout } from "./Layout";
import type { Told } from "./log/history";
import type { Notated, View } from "./wire";

/** The action, the artifact or the part of the round that the open question belongs to. */
export function occasionOf(view: View): string {
  const { space, extra } = view.question ?? {};
  if (space) return name("space", space);
  return extra ? name("artifact", extra) : t(`table-phase-${phaseOf(view)}`);
}

/** A picture of the part of the table that matters. Nothing in it can be tapped. */
export function Glimpse({ bots, ...seen }: Seen & Bots) {
  const { hand, seat, question } = seen.view;
  const Part = question?.space === "publish" || question?.space === "debunk" ? Academy : Town;
  if (!useFigures()) return null;
  return (
    <Steady on={seen}>
      <div class="board glimpse" inert>
        <Players {...seen} bots={bots} />
        <Part {...seen} />
        {hand && seat !== null && <Hand hand={hand} seat={seat} compact />}
      </div>
    </Steady>
  );
}

interface Props extends Bots {
  past: Schemas["PastPosition"];
  seat: number;
  names: readonly string[];
  /** The game up to here. */
  steps: readonly Told[];
  /** It is set out on the table each time that it is another list. */
  laidOut: readonly Notated[] | null;
  remark: ComponentChildren;
  onAnswer(answer: Notated[]): Promise<unknown>;
  onLeave(): void;
}

const DECISION = "past";

/** Draw it once `useFigures` is true, and with a key for each position. */
export function PastTable({ past, seat, names, bots, steps, laidOut, remark, onAnswer, onLeave }: Props) {
  const turn = useAnswer(DECISION, {
    names,
    preview: (draft) =>
      api.post("/api/positions/preview", { body: { ...draft, seat, position: past.position } }),
    kept: () => ({ moves: [], picks: {} }),
    keep() {},
  });
  const { ask } = turn;
  useEffect(() => void (ask && laidOut && layOut(ask, laidOut)), [!ask, laidOut]);
  const prompt = ask && promptFor(ask);
  const view = ask?.draft.length ? ask.view : past.view;
  const header = (tabs: ComponentChildren) => (
    <>
      <Button kind="quiet" glyph="left" data-act="leave" label={t("review-back")} onClick={onLeave} />
      <div class="game-round">
        <h1>{t("table-round-short", { round: view.round })}</h1>
        <p>{t("replay-tab-review")}</p>
      </div>
      {tabs}
    </>
  );
  return (
    <Layout
      {...{ view, names, bots, steps, ask, prompt, header }}
      decision={DECISION}
      title={t("replay-title")}
      asides={remark}
      notebook={() => <PastSheet facts={past.view.typed_facts} {...past} />}
      question={(folding) =>
        ask && prompt ? (
          <AnswerPanel
            {...{ turn, ask, prompt, onAnswer }}
            {...folding}
            decision={DECISION}
            lead={t("review-lead")}
          />
        ) : (
          <Frame
            state="waiting"
            title={t("shell-loading")}
            actions={turn.error ? <Button onClick={turn.retry}>{t("table-retry")}</Button> : undefined}
          >
            <ErrorNotice error={turn.error} />
          </Frame>
        )
      }
    />
  );
}
