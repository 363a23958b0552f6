import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  type Cells,
  cellsBetween,
  eachCell,
  type Fact,
  type MarkKind,
  type Marks,
  resultsOf,
} from "../../notes";
import {
  Alchemical,
  type AlchemicalId,
  Button,
  Dialog,
  Ingredient,
  type IngredientId,
  Segmented,
  Steady,
  t,
} from "../../shared";
import type { Help, Why } from "../help";
import { offerUndo } from "../notes/undoing";
import { Grid, Pencil } from "./Grid";
import { Reasons } from "./Reasons";
import { Triangle } from "./Triangle";
import "./sheet.css";

/** Without an alchemical, it asks why the ingredient is the one that is left. */
export type AskWhy = (
  cell: { ingredient: IngredientId; alchemical?: AlchemicalId },
  signal: AbortSignal,
) => Promise<Why>;

/** The pen and the cell asked about. The page keeps them, since tabs and layouts draw the sheet anew. */
export function useSheet() {
  const [pen, setPen] = useState<MarkKind>("out");
  const [asked, setAsked] = useState<Asked | null>(null);
  return { pen, setPen, asked, setAsked };
}

interface Props extends ReturnType<typeof useSheet> {
  facts: readonly Fact[];
  marks: Marks;
  help?: Help;
  onCells: (cells: Cells) => void;
  /** It must do the same whenever it is called, since the triangle keeps an earlier one. */
  onPair?: (first: IngredientId, second: IngredientId) => void;
  askWhy: AskWhy;
  /** Goes in the empty corner beside the triangle's tip. */
  corner?: ComponentChildren;
  solarOrder?: boolean;
  /** Goes under the pens. */
  foot?: ComponentChildren;
}

interface Asked {
  ingredient: IngredientId;
  alchemical: AlchemicalId;
  sure: boolean;
}

function pens() {
  return (["out", "maybe", "sure"] as const).map((value) => ({
    value,
    label: (
      <>
        <Pencil kind={value} />
        {t(`notebook-pen-${value}`)}
      </>
    ),
  }));
}

/** The marks that do not follow from the evidence. The help may be of a moment ago. */
export function slipsIn(marks: Marks, help?: Help) {
  return help?.checks?.slips.filter((slip) => marks[slip.ingredient]?.[slip.alchemical] === slip.kind);
}

/** The triangle over the grid. A tap marks an open cell with the chosen pen, and explains a deduced one. */
export function Sheet({ facts, marks, help, onCells, onPair, askWhy, corner, ...rest }: Props) {
  const { pen, setPen, asked, setAsked, solarOrder, foot } = rest;
  const deductions = help?.deductions;
  const marked = eachCell(marks).length;
  const noted = resultsOf(facts);
  const inferred = [...resultsOf(deductions?.typed_mixes ?? []).keys()].some(
    (key) => noted.get(key)?.length !== 1,
  );
  const assuming = JSON.stringify(deductions?.candidates) !== JSON.stringify(deductions?.without_assumptions);

  function onMark(ingredient: IngredientId, alchemical: AlchemicalId, kind: MarkKind | null) {
    onCells({ [ingredient]: { [alchemical]: kind } });
  }

  function clear() {
    onCells(cellsBetween(marks, {}));
    offerUndo(t("notebook-cleared", { count: marked }), () => onCells(marks));
  }

  function tap(ingredient: IngredientId, alchemical: AlchemicalId) {
    const left: readonly string[] | undefined = deductions?.candidates[ingredient];
    const possible = left?.includes(alchemical) ?? true;
    if (!possible || left?.length === 1) setAsked({ ingredient, alchemical, sure: possible });
    else onMark(ingredient, alchemical, marks[ingredient]?.[alchemical] === pen ? null : pen);
  }

  return (
    <div class="nb-sheet">
      <div class="nb-sheet-parts">
        <Steady on={[facts, deductions?.typed_mixes]}>
          <Triangle facts={facts} deduced={deductions?.typed_mixes} onPair={onPair} flat={!onPair} />
        </Steady>
        <div class="nb-corner">{corner}</div>
        <Grid
          marks={marks}
          candidates={deductions?.candidates}
          withoutAssumptions={deductions?.without_assumptions}
          counts={help?.odds?.counts}
          chances={help?.odds?.chances}
          isWeighted={help?.odds?.is_weighted}
          solarOrder={solarOrder}
          slips={slipsIn(marks, help) ?? []}
          onCell={tap}
        />
      </div>
      <div class="nb-sheet-foot">
        <Segmented label={t("notebook-pen")} hideLabel options={pens()} value={pen} onChange={setPen} />
        <p class="hint">
          {help?.odds && <strong>{t("notebook-worlds", { count: help.odds.worlds })} </strong>}
          {t(deductions ? "notebook-sheet-hint-auto" : "notebook-sheet-hint")}
          {inferred && ` ${t("notebook-sheet-hint-dashed")}`}
          {assuming && ` ${t("notebook-sheet-hint-striped")}`}
        </p>
        {help?.odds?.is_weighted && <p class="hint nb-weighted">{t("notebook-sheet-hint-weighted")}</p>}
        {foot}
        {marked > 0 && (
          <Button kind="quiet" glyph="trash" onClick={clear}>
            {t("notebook-clear")}
          </Button>
        )}
      </div>
      {asked && (
        <Dialog
          title={t(asked.sure ? "notebook-why-sure" : "notebook-why-out")}
          onClose={() => setAsked(null)}
        >
          <p class="nb-claim">
            <Ingredient id={asked.ingredient} size={56} />
            {asked.sure ? "=" : "≠"}
            <Alchemical id={asked.alchemical} size={56} />
          </p>
          <Reasons
            question={[asked]}
            ask={(signal) => {
              const { ingredient, alchemical, sure } = asked;
              return askWhy(sure ? { ingredient } : { ingredient, alchemical }, signal);
            }}
          />
          <Segmented<MarkKind | null>
            label={t("notebook-own-mark")}
            options={[
              { value: null, label: t("notebook-pen-none") },
              ...pens().map(({ value }) => ({ value, label: t(`notebook-pen-${value}`) })),
            ]}
            value={marks[asked.ingredient]?.[asked.alchemical] ?? null}
            onChange={(kind) => onMark(asked.ingredient, asked.alchemical, kind)}
          />
        </Dialog>
      )}
    </div>
  );
}
