import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, classes, Shell, Steady, t } from "../shared";
import type { Asking, Prompt } from "./ask/asking";
import { focusQuestion } from "./ask/keyboard";
import { areaInPlay } from "./ask/prompts";
import { Academy, Town } from "./board/Board";
import type { Bots } from "./board/PlayerBoard";
import { Players } from "./board/Players";
import type { Seen } from "./board/seen";
import { Hand } from "./Hand";
import { openingRound, type Told } from "./log/history";
import { Log } from "./log/Log";
import { PaneTabs, usePane, useQuestionInSight } from "./Panes";
import { Revelation } from "./Revelation";
import { useFit, useRoom } from "./room";
import { Scroller } from "./Scroller";
import { OpenChoices } from "./Spot";
import "./styles/masthead.css";
import "./styles/screen.css";
import "./styles/notebook.css";
import "./styles/sparing.css";

const NO_CHOICES = {};

interface Props extends Seen, Bots {
  steps: readonly Told[];
  /** The player's last move. What came after it is news. */
  since?: number;
  decision: string | null;
  ask: Asking | null;
  prompt: Prompt | null;
  /** The final scores take the place of the town. */
  over?: boolean;
  class?: string;
  title?: string;
  menu?: ComponentChildren;
  header(tabs: ComponentChildren): ComponentChildren;
  /** Lies over the board. */
  scene?: ComponentChildren;
  /** Notices and tips, above the question. */
  asides: ComponentChildren;
  question(folding: { folded: boolean; onFold(down: boolean): void }): ComponentChildren;
  notebook(inSight: boolean): ComponentChildren;
  children?: ComponentChildren;
}

/** The parts of the game screen in their places, for a running game or a position of a finished one. */
export function Layout(props: Props) {
  const { view, names, bots, steps, since, decision, ask, prompt, over } = props;
  const room = useRoom();
  const screen = useRef<HTMLDivElement>(null);
  const seen = { view, names };
  const [pane, setPane] = usePane(over ? "revelation" : prompt?.area, decision, areaInPlay(view));
  // Folded until the next pick or question.
  const progress = JSON.stringify([decision, ask?.picks, ask?.draft]);
  const [foldedAt, fold] = useState<string | null>(null);
  const folded = room.columns < 3 && foldedAt === progress;
  const news = steps.filter(({ step, events }) => step > (since ?? step) && events.length > 0);

  const onBoard = prompt?.area !== undefined && !prompt.instead;
  useFit(screen, !prompt || onBoard || folded || room.high, prompt ? decision : null);
  useQuestionInSight(prompt ? decision : null, onBoard);
  // Three columns grow with the window, so a high one has no more room beside a tall question.
  const roomForCards = prompt?.tall
    ? room.lofty && room.columns < 3
    : room.lofty || (room.high && new Set(view.hand?.ingredients).size <= 5);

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
  const look = classes("game", over && "game-over", prompt && folded && "game-folded", props.class);
  return (
    <Shell width="full" title={props.title} header={props.header(tabs)} menu={props.menu}>
      <OpenChoices.Provider value={prompt?.choices ?? NO_CHOICES}>
        <div ref={screen} class={look} data-pane={pane}>
          <div class="game-players">
            <Steady on={[seen, bots, steps.at(-1)?.step]}>
              <Players {...seen} bots={bots} steps={steps} />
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
            {props.scene}
          </div>
          <div class="game-side">
            <div class={classes("game-dock", view.hand && "game-dock-seated")}>
              <div class="game-asides">{props.asides}</div>
              {props.question({ folded, onFold: (down) => fold(down ? progress : null) })}
              {view.hand && view.seat !== null && !over && (
                <Hand hand={view.hand} seat={view.seat} compact={!roomForCards} />
              )}
            </div>
            <div class="game-log">
              <Log steps={steps} names={names} since={since} opening={openingRound(steps, view)} />
            </div>
          </div>
          <section class="game-notebook" data-area="notebook" aria-label={t("table-pane-notebook")}>
            {props.notebook(pane === "notebook" || room.columns === 3)}
          </section>
          {props.children}
        </div>
      </OpenChoices.Provider>
    </Shell>
  );
}
