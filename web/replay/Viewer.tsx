import { SeatMarker, t } from "../shared";
import { Board, Hand, Log, Revelation } from "../table";
import type { Replay } from "./source";

/** The table after one move. */
export function Viewer({ replay, names, at }: { replay: Replay; names: string[]; at: number }) {
  const frame = replay.frames[at];
  if (!frame) return null;
  const { view } = frame;
  const hands = frame.hands ?? names.map((_, seat) => (seat === replay.eyes ? view.hand : null));
  return (
    <>
      {view.is_over && <Revelation view={view} names={names} />}
      <div class="replay-viewer">
        <div class="stack">
          <section class="panel replay-log">
            <h2>{t("replay-latest")}</h2>
            <Log steps={replay.frames.slice(0, at + 1)} names={names} allEyes={!!frame.hands} />
          </section>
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
        <Board view={view} names={names} />
      </div>
    </>
  );
}
