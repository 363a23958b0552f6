// What stands in the place of the question while there is none for this player.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Verdict } from "../../learn";
import { Afterwards } from "../../lobby";
import type { Table } from "../../session";
import { announce, Button, ErrorNotice, hasMessage, list, t } from "../../shared";
import { Lines } from "../log/Line";
import type { Playback } from "../play/usePlayback";
import type { Sharing } from "../play/useSharing";
import type { View } from "../wire";
import { Frame } from "./Frame";
import { useFocusOnAction } from "./keyboard";
import type { Turn } from "./useTurn";

interface Props {
  table: Table;
  view: View;
  playback: Playback;
  sharing: Sharing;
  turn: Turn;
  /** The way to the player's plan. */
  plan?: ComponentChildren;
}

function Curtain({ table, sharing }: Props) {
  const { next } = sharing;
  const others = table.seats.filter((seat) => seat !== next);
  const title = next === undefined ? t("table-curtain") : t("table-curtain-for", { name: table.names[next] });
  useEffect(() => {
    // What was just announced may have been private.
    for (const region of document.querySelectorAll("[data-announcer]")) region.replaceChildren();
    announce(title);
  }, [next]);
  const look = (seat: number, kind: "primary" | "plain") => (
    <Button
      key={seat}
      kind={kind}
      glyph="eye"
      data-act={seat === next ? "lift" : "look"}
      onClick={() => sharing.lift(seat)}
    >
      {t("table-lift", { name: table.names[seat] })}
    </Button>
  );
  return (
    <Frame state="curtain" seats={next === undefined ? [] : [next]} title={title}>
      <p>{t("table-curtain-hint")}</p>
      {next !== undefined && look(next, "primary")}
      <details open={next === undefined}>
        <summary>{t("table-curtain-others")}</summary>
        <div class="row">{others.map((seat) => look(seat, "plain"))}</div>
      </details>
    </Frame>
  );
}

function doing({ question, to_act, seat }: View, names: readonly string[]): string {
  const others = to_act.filter((each) => each !== seat);
  if (!question || others.length === 0) return t("shell-loading");
  const who = { name: list(others.map((each) => names[each] ?? "")), count: others.length };
  if (hasMessage(`table-wait-${question.kind}`)) return t(`table-wait-${question.kind}`, who);
  return t("table-wait-artifact", { ...who, artifact: question.extra });
}

function Waiting({ table, view, playback, turn, plan }: Props) {
  const bid = view.hand?.bid ?? null;
  const watching = table.seats.length === 0;
  const others = view.to_act.filter((seat) => seat !== view.seat);
  const skip = playback.behind && (
    <Button kind="quiet" glyph="last" data-act="skip" onClick={playback.skip}>
      {t("table-skip")}
    </Button>
  );
  return (
    <Frame
      state="waiting"
      seats={others}
      lead={
        watching
          ? t("table-lead-watching")
          : bid === null
            ? undefined
            : t("table-lead-bid", { discount: bid })
      }
      title={doing(view, table.names)}
      control={skip}
      data={{
        "data-step": String(playback.step),
        "aria-busy": !playback.idle || table.state.decision !== null,
      }}
      actions={turn.error ? <Button onClick={turn.retry}>{t("table-retry")}</Button> : plan}
    >
      <div class="prompt-latest">
        <Lines
          events={playback.steps.findLast(({ events }) => events.length > 0)?.events ?? []}
          names={table.names}
        />
      </div>
      <ErrorNotice error={turn.error} />
    </Frame>
  );
}

function stateOf({ table, view, playback, sharing }: Props) {
  if (playback.held) return "scene";
  if ((view.is_over || table.state.table.ending) && playback.idle) return "over";
  if (sharing.covered) return "curtain";
  return sharing.next !== undefined && sharing.next !== view.seat && playback.idle
    ? "handing-over"
    : "waiting";
}

export function Interlude(props: Props) {
  const { table, playback, sharing } = props;
  const { ending } = table.state.table;
  const state = stateOf(props);
  useFocusOnAction(state);
  const button = (act: string, text: string, onClick: () => void) => (
    <Button kind="primary" data-act={act} onClick={onClick}>
      {text}
    </Button>
  );
  switch (state) {
    case "scene":
      return (
        <Frame
          state={state}
          title={t("table-your-result")}
          control={button("continue", t("table-continue"), playback.carryOn)}
        />
      );
    case "over":
      return (
        <Frame state={state} title={ending ? t(`challenges-ending-${ending}`) : t("table-over")}>
          {ending ? <Verdict table={table} /> : <Afterwards table={table} />}
        </Frame>
      );
    case "curtain":
      return <Curtain {...props} />;
    case "handing-over":
      return (
        <Frame
          state={state}
          title={t("table-next-up", { name: table.names[sharing.next ?? -1] })}
          actions={[props.plan, button("cover", t("table-cover"), sharing.cover)]}
        >
          <p class="prompt-hint">{t("table-cover-hint")}</p>
        </Frame>
      );
    default:
      return <Waiting {...props} />;
  }
}
