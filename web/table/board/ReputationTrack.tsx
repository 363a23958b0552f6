import { aboutZone, figures } from "../../rules";
import { capital, classes, name, Reputation, SeatMarker, t } from "../../shared";
import { Spot } from "../Spot";
import { times } from "../wire";
import { type Seen, seatsWhere } from "./seen";

// How far the last zone is drawn. Whoever is beyond stands on its last step.
const OPEN_END = 5;

export function ReputationTrack({ view, names }: Seen) {
  const { zones } = figures();
  return (
    <div class="track" data-area="reputation">
      <h2 class="board-label">
        <Reputation silent /> <span>{t("table-reputation")}</span>
      </h2>
      {zones.map(({ name: zone, lowest }, place) => {
        const next = zones[place + 1]?.lowest;
        const length = next ? next - lowest : OPEN_END;
        const title = `${capital(name("zone", zone))} (${next ? `${lowest}–${next - 1}` : `${lowest}+`})`;
        const inside = seatsWhere(view, (player) => player.zone === zone);
        const standing = inside.map((seat) => `${names[seat]}: ${view.players[seat]?.reputation}`);
        return (
          <div key={zone} class={`track-zone track-${zone}`} style={{ flexGrow: length }}>
            <Spot
              piece={`zone ${zone}`}
              label={[title, ...standing].join(", ")}
              title={title}
              text={aboutZone(zone)}
            >
              {times(length, (nth) => {
                const [value, open] = [lowest + nth, !next && nth === length - 1];
                const here = seatsWhere(view, ({ reputation }) =>
                  open ? reputation >= value : reputation === value,
                );
                return (
                  <span
                    key={value}
                    class={classes("track-step", here.length > 0 && "track-held")}
                    aria-hidden="true"
                  >
                    <span class="track-markers">
                      {here.map((seat) => (
                        <SeatMarker key={seat} seat={seat} silent />
                      ))}
                    </span>
                    <span class="track-value">{open ? `${value}+` : value}</span>
                  </span>
                );
              })}
            </Spot>
          </div>
        );
      })}
    </div>
  );
}
