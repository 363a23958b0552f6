import { useRef, useState } from "preact/hooks";
import { Coach, CoachSwitch } from "../learn";
import { SeatMenu, TableNotices, useTurnAlert } from "../lobby";
import { NotebookPanel } from "../notebook";
import { useFigures } from "../rules";
import type { Table } from "../session";
import { Button, classes, Loading, Shell, Steady, t } from "../shared";
import { Interlude } from "./ask/Interlude";
import { focusQuestion } from "./ask/keyboard";
import { areaInPlay, promptFor } from "./ask/prompts";
import { QuestionPanel } from "./ask/QuestionPanel";
import { useTurn } from "./ask/useTurn";
import { Academy, Town } from "./board/Board";
import { Players } from "./board/Players";
import { Hand } from "./Hand";
import { Header } from "./Header";
import { Log } from "./log/Log";
import { PaneTabs, usePane } from "./Panes";
import { Flights } from "./play/Flights";
import { PaceSetting } from "./play/pace";
import { SceneCard } from "./play/SceneCard";
import { useAnnouncements } from "./play/useAnnouncements";
import { usePlayback } from "./play/usePlayback";
import { inPublic, useCurtainFall, useSharing } from "./play/useSharing";
import { SoundSwitch, useSounds } from "./play/useSounds";
import { Revelation } from "./Revelation";
import { useFit, useRoom } from "./room";
import { Scroller } from "./Scroller";
import { OpenChoices } from "./Spot";
import { eventOf } from "./wire";
import "./styles/masthead.css";
import "./styles/screen.css";
import "./styles/sparing.css";

const NO_CHOICES = {};

function Screen({ table }: { table: Table }) {
  const { state, names } = table;
  const room = useRoom();
  const screen = useRef<HTMLDivElement>(null);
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

  const shown = playback.view ?? inPublic(state.view);
  const view = ask?.draft.length ? ask.view : shown;
  const seen = { view, names };
  const over = view.is_over && !playback.scene;
  const [pane, setPane] = usePane(over ? "revelation" : prompt?.area, decision, areaInPlay(view));
  // Folded until the next pick or question.
  const progress = JSON.stringify([decision, ask?.picks, ask?.draft]);
  const [foldedAt, fold] = useState<string | null>(null);
  const folded = room.columns < 3 && foldedAt === progress;
  const since = view.seat === null || state.last_move === 0 ? undefined : state.last_move;
  const news = playback.steps.filter(({ step, events }) => step > (since ?? step) && events.length > 0);

  const help = state.table.seats[view.seat ?? -1]?.help;
  // Out of sight it only follows the facts, of which the question reminds the player.
  const notebookInSight = pane === "notebook" || room.columns === 3;

  const onBoard = prompt?.area !== undefined && !prompt.instead;
  useFit(screen, !prompt || onBoard || folded || room.high, prompt ? decision : null);

  const tabs = (
    <PaneTabs
      {...{ room, pane }}
      news={news.length}
      onChange={(next) => {
        const hidden = screen.current?.dataset.without?.includes("board");
        const cramped = room.columns === 1 && next !== "board";
        setPane(next);
        fold(hidden || cramped || (folded && !onBoard) ? progress : null);
      }}
    />
  );
  const bots = state.table.seats.map(({ bot }) => bot);
  const look = classes(
    "game",
    over && "game-over",
    prompt && folded && "game-folded",
    playback.held && "game-held",
    playback.held && eventOf(playback.scene?.events ?? [], "theory_fell") && "game-fallen",
  );
  const menu = (
    <>
      <SeatMenu table={table} />
      <CoachSwitch table={table} />
      <SoundSwitch />
      <PaceSetting />
    </>
  );
  return (
    <Shell
      width="full"
      title={useTurnAlert(table)}
      header={<Header {...{ table, view, sharing, tabs }} />}
      menu={menu}
    >
      <OpenChoices.Provider value={prompt?.choices ?? NO_CHOICES}>
        <div ref={screen} class={look} data-pane={pane}>
          <div class="game-players">
            <Steady on={[seen, bots, playback.step]}>
              <Players {...seen} bots={bots} steps={playback.steps} />
            </Steady>
          </div>
          <div class="game-panes">
            <div class="game-board board">
              <Scroller class="game-town">
                {over ? (
                  <Revelation {...seen} bots={bots} />
                ) : (
                  <Steady on={seen}>
                    <Town {...seen} />
                  </Steady>
                )}
              </Scroller>
              {ask && (
                <Button class="game-return" onClick={focusQuestion}>
                  {t("table-to-question")}
                </Button>
              )}
              <Scroller class="game-academy">
                <Steady on={seen}>
                  <Academy {...seen} />
                </Steady>
              </Scroller>
            </div>
            {playback.scene && (
              <SceneCard
                key={playback.scene.headline}
                scene={playback.scene}
                names={names}
                own={playback.held}
                onClose={playback.carryOn}
              />
            )}
          </div>
          <div class="game-side">
            <div class="game-dock">
              <div class="game-asides">
                <TableNotices table={table} />
                {view.seat !== null && <Coach {...{ table, view }} asking={!!ask} result={playback.result} />}
              </div>
              {ask && prompt ? (
                <QuestionPanel
                  key={decision}
                  {...{ table, turn, ask, prompt, folded }}
                  onFold={(down) => fold(down ? progress : null)}
                />
              ) : (
                <Interlude {...{ table, view, playback, sharing, turn }} />
              )}
              {view.hand && view.seat !== null && !over && (
                <Hand
                  hand={view.hand}
                  seat={view.seat}
                  compact={
                    !room.high || (!room.lofty && (prompt?.tall || new Set(view.hand.ingredients).size > 5))
                  }
                />
              )}
            </div>
            <div class="game-log">
              <Log steps={playback.steps} names={names} since={since} />
            </div>
          </div>
          <section class="game-notebook" data-area="notebook" aria-label={t("table-pane-notebook")}>
            {!help || !table.token ? (
              <p class={classes("game-closed", sharing.shared && "prompt-drape")}>
                {t(sharing.shared ? "table-notebook-covered" : "table-notebook-none")}
              </p>
            ) : (
              <Steady key={view.seat} on={[notebookInSight ? shown : shown.facts, table.token, help]}>
                <NotebookPanel tableId={table.id} token={table.token} view={shown} level={help} />
              </Steady>
            )}
          </section>
          <Flights step={playback.steps.at(-1)} />
        </div>
      </OpenChoices.Provider>
    </Shell>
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
