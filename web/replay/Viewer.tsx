import { useMemo } from "preact/hooks";
import { botName } from "../session";
import { SeatMarker, t } from "../shared";
import { Board, Hand, Log, openingRound, Revelation } from "../table";
import type { Frame, Replay } from "./source";

/** A move as the log tells it, after the handovers that came before it. */
function told(frame: Frame) {
  const handovers = frame.handovers.map(({ step, seat, bot, by = "player" }) => ({
    step,
    events: [bot ? { type: "handed_over" as const, seat, bot, by } : { type: "came_back" as const, seat }],
  }));
  return [...handovers, frame];
}

/** The table after one move. */
export function Viewer({ replay, names, at }: { replay: Replay; names: string[]; at: number }) {
  const steps = useMemo(() => replay.frames.map(told), [replay]);
  const frame = replay.frames[at];
  if (!frame) return null;
  const { view } = frame;
  const bots = replay.players;
  const hands = frame.hands ?? names.map((_, seat) => (seat === replay.eyes ? view.hand : null));
  return (
    <>
      {view.is_over && <Revelation view={view} names={names} bots={bots} />}
      <div class="replay-viewer">
        <section class="panel replay-log">
          <h2>{t("replay-latest")}</h2>
          <Log
            steps={steps.slice(0, at + 1).flat()}
            names={names}
            allEyes={!!frame.hands}
            opening={openingRound(replay.frames, view)}
          />
          {frame.hinted && (
            <p class="replay-standin">{t("replay-hinted", { name: names[frame.seat ?? -1] })}</p>
          )}
          {frame.standin && (
            <p class="replay-standin">
              {t("replay-standin", { bot: botName(frame.standin), name: names[frame.seat ?? -1] })}
            </p>
          )}
        </section>
        <Board view={view} names={names} bots={bots} />
        <div class="replay-hands">
          {hands.map(
            (hand, seat) =>
              hand && (
                <section key={seat} class="panel stack replay-hand">
                  <h2 class="row">
                    <SeatMarker seat={seat} silent />
                    <bdi>{names[seat]}</bdi>
                  </h2>
                  <Hand hand={hand} seat={seat} />
                </section>
              ),
          )}
        </div>
      </div>
    </>
  );
}
