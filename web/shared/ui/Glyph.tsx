import { sized } from "../browser";

const STROKES = {
  close: "M6 6l12 12M18 6L6 18",
  check: "M4.5 12.5l5 5 10-11",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  menu: "M4 6h16M4 12h16M4 18h16",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 016 6l-2 2M13 17l-2 2a4.2 4.2 0 01-6-6l2-2",
  help: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M9.3 9.5a2.7 2.7 0 114 2.4c-.9.5-1.3 1-1.3 1.8M12 17v.1",
  info: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M12 11v6M12 7.5v.1",
  warning: "M12 3.5L2.5 20h19zM12 10v4M12 17v.1",
  bulb: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0113 0c0 4-3.5 5-3.5 8zM10 21h4",
  eye: "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12M12 9a3 3 0 100 6 3 3 0 000-6",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 018 0v3",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  moon: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5",
};

export type GlyphName = keyof typeof STROKES;

/** A plain control symbol in the text's color. It is silent: its button carries the name. */
export function Glyph({ name, size = 20 }: { name: GlyphName; size?: number }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" {...sized(size, size)} aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

/** A picture from `virtual:icon/NAME`, in the text's color. Silent too. */
export function Icon({ path, size = 24 }: { path: string; size?: number }) {
  return (
    <svg class="icon" viewBox="0 0 512 512" {...sized(size, size)} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
