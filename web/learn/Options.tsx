import type { ComponentChildren } from "preact";
import { Glyph, t } from "../shared";

interface Props {
  options: readonly string[];
  columns: number;
  right: readonly string[];
  wrong: readonly string[];
  draw: (option: string) => ComponentChildren;
  onPick: (option: string) => void;
}

/** Pictures to choose among, with the verdict on those that have been tried. */
export function Options({ options, columns, right, wrong, draw, onPick }: Props) {
  return (
    <fieldset class="learn-options" style={{ "--columns": columns }} aria-label={t("learn-answers")}>
      {options.map((option) => {
        const verdict = right.includes(option) ? "right" : wrong.includes(option) ? "wrong" : undefined;
        return (
          <button
            key={option}
            type="button"
            class="learn-option"
            data-option={option}
            data-verdict={verdict}
            aria-pressed={verdict === "right"}
            onClick={() => onPick(option)}
          >
            {draw(option)}
            {verdict && <Glyph name={verdict === "right" ? "check" : "close"} />}
          </button>
        );
      })}
    </fieldset>
  );
}
