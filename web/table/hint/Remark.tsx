import type { ComponentChildren } from "preact";
import "./hint.css";

interface Props {
  label: string;
  controls?: ComponentChildren;
  children: ComponentChildren;
}

/** A few words in the place of the coach's tip, and in its looks. */
export function Remark({ label, controls, children }: Props) {
  return (
    <aside class="coach remark" aria-label={label}>
      <p>{children}</p>
      {controls && <div class="coach-controls">{controls}</div>}
    </aside>
  );
}
