import { Favor, name, Space, t } from "../../shared";
import { spacesOn } from "../board/seen";
import { type Choices, Spot } from "../Spot";
import type { View } from "../wire";

/** A button for each space that an Associate could be sent to, numbered as in the town. */
export function Associate({ view, choices }: { view: View; choices: Choices }) {
  return (
    <div class="prompt-favor prompt-associate">
      <Favor id="associate" size={28} silent />
      <span>
        <b>{name("favor", "associate")}:</b> {t("table-along-associate")}
      </span>
      {spacesOn(view).map(
        ([space], place) =>
          choices[`associate ${space}`] && (
            <Spot
              key={space}
              piece={`associate ${space}`}
              label={t("table-send-associate", { space })}
              text={name("space", space)}
            >
              <b aria-hidden="true">{place + 1}</b>
              <Space id={space} size={26} silent />
            </Spot>
          ),
      )}
    </div>
  );
}
