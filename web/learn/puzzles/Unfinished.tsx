import { Button, t, useStore } from "../../shared";
import { progress } from "../progress";

/** The way back to the other puzzles that have been begun. */
export function Unfinished({ shown, onOpen }: { shown?: string; onOpen: (code: string) => void }) {
  const others = useStore(progress).puzzles.filter(({ code, solved }) => !solved && code !== shown);
  if (others.length === 0) return null;
  return (
    <details class="puzzle-unfinished">
      <summary>{t("puzzle-unfinished", { count: others.length })}</summary>
      <div class="stack">
        {others.map(({ code, title }) => (
          <Button key={code} onClick={() => onOpen(code)}>
            {title
              ? `${t(`puzzle-level-${title.difficulty}`)} · ${t("puzzle-question", { ingredient: title.ingredient })}`
              : t("puzzle-unfinished.earlier")}
          </Button>
        ))}
      </div>
    </details>
  );
}
