// One gesture acts once. The second half of a double tap, click or key press was aimed at the page as it
// was, so it is dropped here, before any control sees it. A control that is meant to be pressed many times
// in a row says so with `data-repeatable`.

/** A press this soon after the last one may be its second half. */
export const DOUBLE_MS = 400;
/** How far the second half may land from the first, in pixels. */
const REACH = { finger: 40, mouse: 4 };
const CONTROLS = "button, a[href], label, summary, input, select, textarea, [role=button]";
const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=file], [type=range])";

interface Press {
  /** "mouse", "finger", or a key. */
  by: string;
  on: Element;
  words: string;
  time: number;
  x: number;
  y: number;
}

const thingAt = (target: unknown) =>
  target instanceof Element ? (target.closest(CONTROLS) ?? target) : null;
const wordsOn = (thing: Element) =>
  thing.matches(CONTROLS) ? (thing.getAttribute("aria-label") ?? thing.textContent ?? "") : "";

/** Prose counts too, since a double click selects a word. */
const takesRepeats = (thing: Element) =>
  thing.matches(`[data-repeatable], ${TEXT_FIELDS}`) || !thing.matches(CONTROLS);

/** A button that stayed but reads differently now does something else. */
const isAsPressed = (thing: Element | null, { on, words }: Press) =>
  thing === on && (takesRepeats(on) || wordsOn(on) === words);

const follows = (press: Press, last: Press) =>
  press.by === last.by && press.time >= last.time && press.time - last.time < DOUBLE_MS;

/** `count` is the system's count of clicks in a row. It follows the user's settings, but iPhones keep none. */
function repeatsPointer(press: Press, count: number, last: Press | null): boolean {
  // The first half was on the page before this one.
  if (!last) return count === 2;
  const reach = press.by === "mouse" ? REACH.mouse : REACH.finger;
  const quick = follows(press, last) && Math.hypot(press.x - last.x, press.y - last.y) <= reach;
  if (!quick && count !== 2) return false;
  if (isAsPressed(press.on, last)) return !takesRepeats(press.on) && (count > 1 || press.by === "finger");
  // Where nothing has moved, a finger may hurry on to a neighbor.
  return press.by === "mouse" || !isAsPressed(thingAt(document.elementFromPoint(last.x, last.y)), last);
}

function repeatsKey(press: Press, held: boolean, last: Press | null): boolean {
  const again = last !== null && follows(press, last);
  const typing = press.on.matches(press.by === " " ? TEXT_FIELDS : "textarea");
  if (typing) return (held || again) && press.on !== last?.on;
  return held || (again && !(press.on === last.on && press.on.matches("[data-repeatable]")));
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Guards the whole page. While a press could still be doubled, the root has `data-gesture`, and a control
 * that has come under the resting mouse has `data-early`, so that it does not look ready.
 */
export function guardGestures(signal?: AbortSignal): void {
  const root = document.documentElement;
  let last: Press | null = null;
  let pointer = "mouse";
  let dropping = false;
  let early: Element | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const changes = new MutationObserver(markEarly);

  function markEarly() {
    early?.removeAttribute("data-early");
    early = null;
    if (last?.by !== "mouse" || !root.hasAttribute("data-gesture")) return;
    const under = thingAt(document.elementFromPoint(last.x, last.y));
    if (under?.matches(CONTROLS) && !isAsPressed(under, last)) early = under;
    early?.setAttribute("data-early", "");
  }

  function end() {
    clearTimeout(timer);
    changes.disconnect();
    root.removeAttribute("data-gesture");
    markEarly();
  }

  function begin(press: Press) {
    end();
    last = press;
    root.setAttribute("data-gesture", "");
    timer = setTimeout(end, DOUBLE_MS);
    if (press.by === "mouse") changes.observe(root, { subtree: true, childList: true, characterData: true });
  }

  function forget() {
    last = null;
    end();
  }

  function pressOf(event: Event, by: string, x = 0, y = 0): Press {
    const on = thingAt(event.target) ?? root;
    return { by, on, words: wordsOn(on), time: event.timeStamp, x, y };
  }

  function on<Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => unknown) {
    addEventListener(type, hear, { capture: true, signal });
  }

  on("pointerdown", (event) => (pointer = event.pointerType === "mouse" ? "mouse" : "finger"));
  on("pointermove", markEarly);
  // A finger sends this too, and only for a tap: not when it scrolls.
  on("mousedown", (event) => {
    if (event.button !== 0) return;
    const press = pressOf(event, pointer, event.clientX, event.clientY);
    dropping = repeatsPointer(press, event.detail, last);
    if (dropping) drop(event);
    else begin(press);
  });
  on("mouseup", (event) => !dropping && last?.by === pointer && begin({ ...last, time: event.timeStamp }));
  on("click", (event) => {
    // A click by a key or a script has no count.
    if (!dropping || event.detail === 0) return;
    dropping = false;
    drop(event);
  });

  on("keydown", (event) => {
    if (event.key === "Escape" && event.repeat) return drop(event);
    if (event.key !== "Enter" && event.key !== " ") return forget();
    const press = pressOf(event, event.key);
    if (!press.on.matches(CONTROLS)) return;
    const repeats = repeatsKey(press, event.repeat, last);
    if (!event.repeat) dropping = repeats;
    if (repeats) drop(event);
    else begin(press);
  });
  // The space bar acts as it comes up.
  on("keyup", (event) => dropping && event.key === " " && drop(event));
  // Text may come without keys, as by dictation.
  on("beforeinput", (event) => event.data?.trim() && forget());
}
