import { useEffect, useRef } from "preact/hooks";
import { defineStore, merge, Switch, t, useStore, wakeAudio, wakefulAudio } from "../../shared";
import { showing } from "../happenings";
import { playSound, type Sound } from "./sounds";
import type { Playback } from "./usePlayback";

export const soundsOn = defineStore<boolean>({
  key: "sounds",
  version: 1,
  initial: true,
  merge: merge.setting,
});

/** Sounds each step as it is shown. Only the kind of a public event decides, so a listener learns no secret. */
export function useSounds({ view, step, steps, scene }: Playback): void {
  const quietAt = useRef(0);
  function play(sounds: Sound[]) {
    const audio = wakefulAudio();
    if (!audio || !soundsOn.read() || document.hidden) return;
    // At a quick pace, a sound that would have to wait is left out.
    if (audio.currentTime < quietAt.current) return;
    quietAt.current = sounds.reduce((at, sound) => playSound(audio, sound, at), audio.currentTime);
  }

  useEffect(() => {
    const wake = () => soundsOn.read() && wakeAudio();
    addEventListener("click", wake);
    return () => removeEventListener("click", wake);
  }, []);

  // The cauldron bubbles before its step is shown.
  useEffect(() => {
    if (scene?.headline.type === "mixed") play(["cauldron"]);
  }, [scene]);

  const heard = useRef<number | null>(null);
  useEffect(() => {
    const since = heard.current;
    heard.current = view ? step : null;
    if (since === null) return;
    const sounds = steps
      .filter((each) => each.step > since)
      .map(({ events }) => events.flatMap((event) => showing(event).sound ?? []));
    play([...new Set(sounds.find((each) => each.length > 0))]);
  }, [step, view === null]);
}

export function SoundSwitch() {
  function turn(on: boolean) {
    soundsOn.write(on);
    if (on) playSound(wakeAudio(), "coins", wakeAudio().currentTime);
  }
  return <Switch label={t("log-sounds")} checked={useStore(soundsOn)} onChange={turn} />;
}
