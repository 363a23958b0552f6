import { useEffect, useRef, useState } from "preact/hooks";
import { changeHabits, habits, peopleToAct, type Table } from "../session";
import { hasServer, offline, Switch, t, useStore, wakeAudio } from "../shared";
import { hindrance, notify } from "./notifications";
import { PushSwitch } from "./PushSwitch";
import { pushHindrance, pushing } from "./push";
import { useLooking } from "./useLooking";

addEventListener("click", () => habits.read().sound && wakeAudio());

/** Two taps on a glass. */
function chime(): void {
  const context = wakeAudio();
  [880, 1318.5].forEach((frequency, nth) => {
    const start = context.currentTime + 0.14 * nth;
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  });
}

/** Sounds and notifies, as far as the player wants, whenever `turns` grows. Null is "not known yet". */
export function useAlert(turns: number | null, text: string): void {
  const before = useRef(turns);
  useEffect(() => {
    const grew = turns !== null && before.current !== null && turns > before.current;
    before.current = turns;
    if (!grew) return;
    const wanted = habits.read();
    if (wanted.sound) chime();
    const shown = wanted.notify && !pushing.read().on && !document.hasFocus() ? notify(text) : undefined;
    return () => void shown?.then((takeAway) => takeAway());
  }, [turns]);
}

/** Tells the player when their turn comes, and gives the tab's title. */
export function useTurnAlert(table: Table): string {
  const mine = peopleToAct(table).some((seat) => table.seats.includes(seat));
  useLooking(table);
  useAlert(Number(mine), t("friends-your-turn"));
  if (table.state.view.is_over) return t("friends-game-over");
  return mine ? `● ${t("friends-your-turn")}` : t("friends-round", { round: table.state.view.round });
}

/** Notifications from an open tab. */
function TabSwitch() {
  const wanted = useStore(habits);
  const [refused, setRefused] = useState(false);
  const missing = hindrance();
  async function setNotify(on: boolean) {
    changeHabits({ notify: on });
    const allowed = !on || (await Notification.requestPermission()) === "granted";
    setRefused(!allowed);
    if (!allowed) changeHabits({ notify: false });
  }
  return (
    <>
      <Switch
        label={t("friends-notify")}
        checked={!missing && wanted.notify}
        disabled={missing !== null}
        onChange={setNotify}
      />
      {missing && <p class="hint">{t(`friends-notify-missing-${missing}`)}</p>}
      {refused && (
        <p class="hint" role="status">
          {t("error-notifications_blocked")}
        </p>
      )}
    </>
  );
}

export function AlertSwitches() {
  const [wanted, { on }] = [useStore(habits), useStore(pushing)];
  useStore(offline);
  const [wantsLess, setWantsLess] = useState(wanted.notify);
  // A tab's own notifications are for where nothing can be pushed.
  const offersTab = !on && (wantsLess || pushHindrance()) && !hindrance();
  function setSound(sound: boolean) {
    changeHabits({ sound });
    if (sound) chime();
  }
  return (
    <div>
      <Switch label={t("friends-sound")} checked={wanted.sound} onChange={setSound} />
      {hasServer && <PushSwitch onFailure={() => setWantsLess(true)} />}
      {(!hasServer || offersTab) && <TabSwitch />}
    </div>
  );
}
