import { beforeEach, expect, test, vi } from "vitest";
import { wakeAudio } from "../../shared";
import { mountHook } from "../../testing/page";
import type { Playback } from "./usePlayback";
import { soundsOn, useSounds } from "./useSounds";

const heard = vi.hoisted(() => [] as string[]);
vi.mock("./sounds", () => ({
  playSound(_: unknown, sound: string, at: number) {
    heard.push(sound);
    return at + 0.25;
  },
}));

let seconds = 0;
class Speakers {
  state = "running";
  async resume() {}
  get currentTime() {
    return seconds;
  }
}

beforeEach(() => {
  heard.length = 0;
  vi.stubGlobal("AudioContext", Speakers);
  wakeAudio();
});

/** A table with a history, and the way to show one more step after a pause. */
function listening() {
  const steps = [{ step: 0, events: [{ type: "placed" }] }];
  const shown = () => ({ view: {}, step: steps.length - 1, steps: [...steps] }) as Playback;
  const hook = mountHook(useSounds, shown());
  return (pause: number, ...types: string[]) => {
    seconds += pause;
    steps.push({ step: steps.length, events: types.map((type) => ({ type })) });
    hook.update(shown());
  };
}

test("each kind of piece in a step sounds once, and neither the past nor a secret does", () => {
  const show = listening();
  show(1, "you_sealed", "you_mixed", "you_drew", "you_saw");
  expect(heard).toEqual([]);
  show(1, "endorsed", "gold_changed", "gold_changed");
  expect(heard).toEqual(["seal", "coins"]);
});

test("at a quick pace, sounds are left out and do not pile up", () => {
  const show = listening();
  for (let nth = 0; nth < 10; nth++) show(0.1, "placed");
  expect(heard).toHaveLength(4);
});

test("the switch, as it is stored, silences the table", () => {
  localStorage.setItem("alchemists.sounds", '{"version":1,"data":false}');
  expect(soundsOn.read()).toBe(false);
  listening()(1, "placed");
  expect(heard).toEqual([]);
});
