import { useRef } from "preact/hooks";
import { Coach, CoachSwitch, Goal } from "../learn";
import { SeatMenu, TableNotices, useTurnAlert } from "../lobby";
import { NotebookPanel } from "../notebook";
import { useFigures } from "../rules";
import type { Table } from "../session";
import { classes, Loading, Shell, Steady, t } from "../shared";
import { Interlude } from "./ask/Interlude";
import { promptFor } from "./ask/prompts";
import { QuestionPanel } from "./ask/QuestionPanel";
import { useTurn } from "./ask/useTurn";
import { Header } from "./Header";
import { HintButton, HintRemark } from "./hint/Hint";
import { useHint } from "./hint/useHint";
import { Layout } from "./Layout";
import { usePlanner } from "./plan/usePlanner";
import { Flights } from "./play/Flights";
import { PaceSetting } from "./play/pace";
import { SceneCard } from "./play/SceneCard";
import { useAnnouncements } from "./play/useAnnouncements";
import { usePlayback } from "./play/usePlayback";
import { inPublic, useCurtainFall, useSharing } from "./play/useSharing";
import { SoundSwitch, useSounds } from "./play/useSounds";
import { eventOf } from "./wire";

function Screen({ table }: { table: Table }) {
  const { state, names } = table;
  const sharing = useSharing(table);
  const playback = usePlayback(table, sharing.settled);
  useCurtainFall(table, sharing, playback);
  useAnnouncements(playback, names);
  useSounds(playback);

  const decision = sharing.settled ? state.decision : null;
  const turn = useTurn(table, decision);
  // A question waits until the moves before it have been shown, then stays up while rivals make sealed choices.
  const opened = useRef<string | null>(null);
  if (playback.idle) opened.current = decision;
  const ask = playback.view && opened.current === decision ? turn.ask : null;
  const prompt = ask && promptFor(ask);
  const hinting = useHint(table, decision, ask);

  const shown = playback.view ?? inPublic(state.view);
  const view = ask?.draft.length ? ask.view : shown;
  const planner = usePlanner(table, sharing.settled && !playback.held);
  const { picking } = planner;
  const help = state.table.seats[view.seat ?? -1]?.help;

  const notebook = (inSight: boolean) =>
    !help || !table.token ? (
      <p class={classes("game-closed", sharing.shared && "prompt-drape")}>
        {t(sharing.shared ? "table-notebook-covered" : "table-notebook-none")}
      </p>
    ) : (
      // Out of sight it only follows the facts, of which the question reminds the player.
      <Steady key={view.seat} on={[inSight ? shown : shown.facts, table.token, help]}>
        <NotebookPanel tableId={table.id} token={table.token} view={shown} level={help} />
      </Steady>
    );

  return (
    <Layout
      {...{ view, names, decision, ask, prompt, notebook }}
      {...picking?.seen}
      bots={state.table.seats.map(({ bot, style }) => ({ bot, style }))}
      steps={playback.steps}
      since={view.seat === null || state.last_move === 0 ? undefined : state.last_move}
      over={view.is_over && !playback.scene}
      class={classes(
        picking && "game-planning",
        playback.held && "game-held",
        playback.held && eventOf(playback.scene?.events ?? [], "theory_fell") && "game-fallen",
      )}
      title={[useTurnAlert(table), state.table.title].filter(Boolean).join(" · ")}
      header={(tabs) => <Header {...{ table, view, sharing, tabs }} />}
      menu={
        <>
          <SeatMenu table={table} />
          <CoachSwitch table={table} />
          <SoundSwitch />
          <PaceSetting />
        </>
      }
      scene={
        !picking &&
        playback.scene && (
          <SceneCard
            key={playback.scene.headline}
            scene={playback.scene}
            names={names}
            own={playback.held}
            onClose={playback.carryOn}
          />
        )
      }
      asides={
        <>
          <TableNotices table={table} />
          <Goal table={table} />
          {ask && hinting.shown ? (
            <HintRemark hinting={hinting} seat={ask.seat} />
          ) : (
            view.seat !== null && <Coach {...{ table, view }} asking={!!ask} result={playback.result} />
          )}
          {ask && planner.notice}
        </>
      }
      question={(folding) =>
        ask && prompt ? (
          <QuestionPanel
            key={decision}
            {...{ table, turn, ask, prompt }}
            {...folding}
            help={state.table.hints && <HintButton hinting={hinting} />}
          />
        ) : (
          (picking?.panel(folding) ?? (
            <Interlude {...{ table, view, playback, sharing, turn }} plan={planner.button} />
          ))
        )
      }
    >
      <Flights step={playback.steps.at(-1)} />
      {planner.dialog}
    </Layout>
  );
}

export function GameScreen({ table }: { table: Table }) {
  if (useFigures()) return <Screen table={table} />;
  return (
    <Shell width="full">
      <Loading />
    </Shell>
  );
}
