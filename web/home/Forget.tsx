import { pocketGames } from "../api";
import { forgetSeat, forgetTable, keysOf } from "../session";
import { Button, Confirm, flash, isPocket, SeatMarker, t } from "../shared";

interface Props {
  id: string;
  /** By seat; none if the server has not told them. */
  names: string[];
  onClose: () => void;
}

function remove(id: string): () => void {
  const restoreKeys = forgetTable(id);
  if (!isPocket) return restoreKeys;
  const restoreGame = pocketGames.remove(id);
  return () => void restoreGame().then(restoreKeys);
}

/** Takes a game off this device, or one of the seats that it holds there. */
export function Forget({ id, names, onClose }: Props) {
  const seats = Object.keys(keysOf(id).tokens).map(Number);
  const nameOf = (seat: number) => names[seat] ?? t("home-seat", { number: seat + 1 });
  function done(text: string, undo: () => void) {
    onClose();
    flash(text, { undo });
  }
  return (
    <Confirm
      title={t("home-forget-title")}
      confirm={t("home-forget")}
      danger
      onConfirm={() => done(t("home-forgot"), remove(id))}
      onClose={onClose}
    >
      <p>{t("home-forget-about")}</p>
      {seats.length > 1 && (
        <div class="stack">
          <p>{t("home-forget-one")}</p>
          {seats.map((seat) => (
            <Button
              key={seat}
              onClick={() => done(t("home-forgot-seat", { name: nameOf(seat) }), forgetSeat(id, seat))}
            >
              <SeatMarker seat={seat} size={20} silent />
              {t("home-forget-seat", { name: nameOf(seat) })}
            </Button>
          ))}
        </div>
      )}
    </Confirm>
  );
}
