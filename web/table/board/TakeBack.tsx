import { Glyph, t } from "../../shared";
import { Spot, useChoice } from "../Spot";

/** The button on a space where the player has just put cubes. */
export function TakeBack({ space, number }: { space: string; number: number }) {
  if (!useChoice(`back ${space}`)) return null;
  return (
    <Spot piece={`back ${space}`} class="space-back" label={t("table-take-back", { space })}>
      <b aria-hidden="true">{number}</b>
      <Glyph name="undo" />
    </Spot>
  );
}
