import type { VNode } from "preact";

const AT_FIRST = 6;

/** The first few rows, and the rest folded under what `more` says of their number. */
export function Ranked({ rows, more }: { rows: VNode[]; more: (count: number) => string }) {
  return (
    <>
      <ol class="bare-list">{rows.slice(0, AT_FIRST)}</ol>
      {rows.length > AT_FIRST && (
        <details>
          <summary>{more(rows.length - AT_FIRST)}</summary>
          <ol class="bare-list">{rows.slice(AT_FIRST)}</ol>
        </details>
      )}
    </>
  );
}
