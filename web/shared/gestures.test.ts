import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { DOUBLE_MS, guardGestures } from "./gestures";

let now = 0;
let acted: string[] = [];
/** The page is a row of its children, each this wide. */
const WIDTH = 44;
const at = (x: number) => document.body.children[Math.floor(x / WIDTH)] ?? document.body;
const show = (html: string) => (document.body.innerHTML = html);

beforeEach(() => {
  vi.useFakeTimers();
  [now, acted] = [0, []];
  const listening = new AbortController();
  onTestFinished(() => listening.abort());
  guardGestures(listening.signal);
  document.elementFromPoint = at;
  document.body.onclick = ({ target }) => acted.push((target as Element).textContent ?? "");
  show("<button>a</button><button>b</button>");
});
afterEach(() => void vi.runAllTimers());

function wait(ms: number) {
  now += ms;
  vi.advanceTimersByTime(ms);
}

function send(target: Element, type: string, fields: object): boolean {
  const event = new Event(type, { bubbles: true, cancelable: true });
  for (const [key, value] of Object.entries({ timeStamp: now, ...fields })) {
    Object.defineProperty(event, key, { value });
  }
  return target.dispatchEvent(event);
}

function press(pointerType: string, clientX = 20, detail = 1) {
  for (const type of ["pointerdown", "mousedown", "mouseup", "click"]) {
    send(at(clientX), type, { pointerType, clientX, clientY: 0, button: 0, detail });
  }
}

/** Whether the key was let through. */
const key = (key: string, repeat = false, target = at(0)) => send(target, "keydown", { key, repeat });

// An iPhone calls every tap a first one.
describe.each([
  ["touch", 1],
  ["touch", 2],
  ["mouse", 2],
])("a second press by %s, counted as %i", (by, count) => {
  function twice(between = () => {}) {
    press(by);
    between();
    wait(140);
    press(by, 22, count);
  }

  test.each<[string, () => unknown]>([
    ["the same button", () => {}],
    ["a button that slid there", () => at(0).remove()],
    ["a button with a new meaning", () => at(0).setAttribute("aria-label", "Remove the next note")],
    ["a cell that was behind a dialog", () => show("<button data-repeatable>cell</button>")],
    ["a dialog's backdrop", () => show("<dialog>backdrop</dialog>")],
  ])("misses %s", (_, change) => {
    twice(change);
    expect(acted).toEqual(["a"]);
    wait(DOUBLE_MS);
    press(by);
    expect(acted).toHaveLength(2);
  });

  test.each(["<button data-repeatable>a</button>", "<textarea>a</textarea>", "<p>a</p>"])(
    "hits %s",
    (html) => {
      show(html);
      twice();
      expect(acted).toEqual(["a", "a"]);
    },
  );
});

test("a finger may hurry to a neighbor, or far away from a change", () => {
  press("touch", 40);
  press("touch", 50, 2);
  show("<button>c</button><button>d</button><button>e</button>");
  press("touch", 120);
  expect(acted).toEqual(["a", "b", "e"]);
});

test("a slow double click is one gesture, as is one that began on the page before", () => {
  press("mouse", 20, 2);
  press("mouse");
  wait(900);
  press("mouse", 20, 2);
  expect(acted).toEqual(["a"]);
});

test("taps are timed by when they were made, not by when a busy page hears of them", () => {
  press("touch");
  vi.advanceTimersByTime(2000);
  now += 140;
  press("touch");
  expect(acted).toEqual(["a"]);
});

test("what comes under the resting mouse shows that it is not ready", () => {
  press("mouse");
  send(at(0), "pointermove", {});
  expect(document.querySelector("[data-early]")).toBeNull();
  at(0).remove();
  send(at(0), "pointermove", {});
  expect(document.querySelector("[data-gesture] [data-early]")?.textContent).toBe("b");
  press("mouse");
  wait(DOUBLE_MS);
  expect(document.querySelector("[data-gesture], [data-early]")).toBeNull();
  expect(acted).toEqual(["a"]);
});

test.each(["Enter", " "])("%j acts once when doubled or held, and again after a pause or a Tab", (name) => {
  expect([key(name), key(name), key(name, false, at(50))]).toEqual([true, false, false]);
  expect(send(at(50), "keyup", { key: " " })).toBe(false);
  wait(DOUBLE_MS);
  expect([key(name, true), key(name), key("Tab"), key(name)]).toEqual([false, true, true, true]);
  expect([key(name, true), send(at(0), "keyup", { key: " " })]).toEqual([false, true]);
});

test("keys may type, cycle a cell and scroll, but send a form once", () => {
  show("<textarea></textarea><button data-repeatable></button><p></p><input>");
  const thrice = (name: string, x: number) => {
    wait(DOUBLE_MS);
    return [false, false, true].map((held) => key(name, held, at(x * WIDTH)));
  };
  expect([thrice("Enter", 0), thrice(" ", 2), thrice(" ", 3)].flat()).not.toContain(false);
  expect(thrice("Enter", 1)).toEqual([true, true, false]);
  expect(thrice("Enter", 3)).toEqual([true, false, false]);
  expect(thrice("Escape", 1)).toEqual([true, true, false]);
});
