import { Alchemical, t } from "../../shared";
import type { Step } from "../help";
import "./steps.css";

/** A sentence in which each alchemical, written as its three signs, is drawn as its picture. */
export function Pictured({ text }: { text: string }) {
  const parts = text.replace(/([+-]{3}), (?=[+-]{3})/g, "$1 ").split(/([+-]{3}[.,:)]*)/);
  return (
    <>
      {parts.map((part, place) =>
        place % 2 ? (
          <span key={place} class="nb-inline">
            <Alchemical id={part.slice(0, 3)} size={30} />
            {part.slice(3)}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}

/** The steps of an explanation. The cases of a split are folded, to be opened one at a time. */
export function Steps({ steps }: { steps: readonly Step[] }) {
  return (
    <ol class="nb-steps">
      {steps.map((step, place) => {
        const sentence = <Pictured text={t(`why-${step.rule}`, step.params)} />;
        const inner = step.steps.length > 0 && <Steps steps={step.steps} />;
        return (
          <li key={place} data-rule={step.rule}>
            {["case", "case_trigger"].includes(step.rule) ? (
              <details open={place === 0}>
                <summary>{sentence}</summary>
                {inner}
              </details>
            ) : (
              <>
                <p>{sentence}</p>
                {inner}
              </>
            )}
          </li>
        );
      })}
    </ol>
  );
}
