import type { ComponentType, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { language } from "../i18n";

/** Draws its child anew only when the language changes, or the plain data in `on`. */
export function Steady({ on, children }: { on: unknown; children: VNode }) {
  return useMemo(() => children, [JSON.stringify(on), language()]);
}

/** The same for a component whose props are all plain data. */
export function steady<Props extends object>(Part: ComponentType<Props>) {
  return (props: Props) => Steady({ on: props, children: <Part {...props} /> });
}
