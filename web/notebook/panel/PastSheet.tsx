import { useLayoutEffect } from "preact/hooks";
import type { Schemas } from "../../api";
import type { Fact } from "../../notes";
import { t } from "../../shared";
import { Grid } from "../sheet/Grid";
import { Triangle } from "../sheet/Triangle";
import { openSheet } from "./glance";
import "../sheet/sheet.css";

type Props = Pick<Schemas["PastPosition"], "marks" | "candidates"> & { facts: readonly Fact[] };

/** A seat's sheet at a moment of a finished game, with all that could be deduced by then. */
export function PastSheet({ facts, marks, candidates }: Props) {
  useLayoutEffect(() => {
    openSheet.write({ facts, marks, deductions: { candidates, typed_mixes: [] } });
    return () => openSheet.write(null);
  }, [facts]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it has no control by which a keyboard could scroll it
    <div class="nb-sheet" tabIndex={0}>
      <div class="nb-sheet-parts">
        <Triangle facts={facts} flat />
        <Grid {...{ marks, candidates }} />
      </div>
      <p class="nb-sheet-foot hint">{t("review-sheet")}</p>
    </div>
  );
}
