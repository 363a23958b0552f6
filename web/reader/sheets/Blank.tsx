import { useState } from "preact/hooks";
import { ALCHEMICALS, Alchemical, Segmented, t } from "../../shared";
import { Screen } from "../screens/Screen";
import { Pyramid } from "./Pyramid";
import { Columns, PrintButton } from "./Sheet";

const ROWS = ALCHEMICALS.map((id) => () => <Alchemical id={id} silent />);

/** A results triangle over a deduction grid, to be filled in with a pencil. */
export function BlankSheets() {
  const [count, setCount] = useState(1);
  return (
    <Screen title={t("reader-tool-sheets")}>
      <div class="stack reader-unprinted">
        <Segmented
          label={t("reader-sheets-per-page")}
          options={[1, 4].map((value) => ({ value, label: t("reader-sheets-count", { count: value }) }))}
          value={count}
          onChange={setCount}
        />
        <PrintButton />
      </div>
      <div
        class={`reader-paper reader-blanks reader-blanks-${count}`}
        role="img"
        aria-label={t("reader-sheets-picture")}
      >
        {Array.from({ length: count }, (_, place) => (
          <div key={place} class="reader-blank">
            <p>{t("reader-sheets-name")}</p>
            <Pyramid rise={50} />
            <Columns rows={ROWS} />
          </div>
        ))}
      </div>
    </Screen>
  );
}
