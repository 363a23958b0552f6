import { about } from "../../rules";
import { classes, Favor, Glyph, t } from "../../shared";
import { Spot, useChoice } from "../Spot";

/** The buttons of a space on which the player has just put cubes. */
export function Handles({ space, number }: { space: string; number: number }) {
  const [back, associate] = [useChoice(`back ${space}`), useChoice(`associate ${space}`)];
  if (!back && !associate) return null;
  return (
    <div class={classes("space-handles", associate && "space-handles-two")}>
      {back && (
        <Spot piece={`back ${space}`} class="space-handle space-back" label={t("table-take-back", { space })}>
          <b aria-hidden="true">{number}</b>
          <Glyph name="undo" />
        </Spot>
      )}
      {associate && (
        <Spot
          piece={`associate ${space}`}
          class="space-handle space-associate"
          label={t("table-send-associate", { space })}
          text={about("favor-associate")}
        >
          <Favor id="associate" silent />
        </Spot>
      )}
    </div>
  );
}
