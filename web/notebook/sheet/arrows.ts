import { useState } from "preact/hooks";

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function center(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function onKeyDown(event: KeyboardEvent) {
  const direction = DIRECTIONS[event.key];
  if (!direction) return;
  event.preventDefault();
  const [dx, dy] = direction;
  const [fromX, fromY] = center(event.target as Element);
  const ahead = [...(event.currentTarget as Element).querySelectorAll("button")].flatMap((button) => {
    const [x, y] = center(button);
    const along = (x - fromX) * dx + (y - fromY) * dy;
    const aside = Math.abs((x - fromX) * dy + (y - fromY) * dx);
    return along > 1 ? [{ button, distance: along + 3 * aside }] : [];
  });
  ahead.sort((a, b) => a.distance - b.distance)[0]?.button.focus();
}

/** Makes many buttons one stop of the Tab key, within which the arrow keys move. */
export function useArrows(first: string) {
  const [current, setCurrent] = useState(first);
  const stop = (key: string) => ({ tabIndex: key === current ? 0 : -1, onFocus: () => setCurrent(key) });
  return { onKeyDown, stop };
}
