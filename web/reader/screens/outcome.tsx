// An entry's answer as a picture and in words, for the result screen and the history alike.

import { potionsOfSale } from "../../notes";
import { Aspect, capital, Glyph, GolemReaction, name, Potion, t } from "../../shared";
import type { SharedEntry } from "../game";

export const isMix = (kind: string) => ["student", "drink", "exhibit", "check"].includes(kind);

export function outcomeWords({ kind, about, answer }: SharedEntry): string {
  if (answer === null) return "";
  if (isMix(kind)) return capital(name("potion", answer));
  if (kind === "sell") return capital(name("quality", answer));
  if (kind === "aspect") return capital(t("piece-aspect", { color: about, sign: answer }));
  return t(`reader-says-${kind}-${answer}`);
}

/** The question, as far as it was public. */
export function questionWords({ kind, cards, about }: SharedEntry): string {
  const [first, second] = cards ?? [];
  if (kind === "sell") return t("reader-offered", { potion: about });
  if (kind === "aspect") return t("reader-asked-aspect", { ingredient: first, color: about });
  return kind === "confirm" ? t("reader-asked-confirm", { first, second, potion: about }) : "";
}

/** Silent, since the words stand beside it. */
export function OutcomePicture({ entry, size }: { entry: SharedEntry; size: number }) {
  const { kind, about, answer } = entry;
  if (answer === null) return <Glyph name={kind === "library" ? "lock" : "eye"} size={size * 0.7} />;
  if (isMix(kind)) return <Potion id={answer} size={size} silent />;
  if (kind === "aspect") return <Aspect id={about + answer} size={size} silent />;
  if (kind === "golem") return <GolemReaction answer={answer} size={size} />;
  if (kind === "library") return <Glyph name={answer === "solar" ? "sun" : "moon"} size={size} />;
  if (kind !== "sell") {
    return (
      <span class={`reader-verdict reader-verdict-${answer}`}>
        <Glyph name={answer === "yes" ? "check" : "close"} size={size * 0.8} />
      </span>
    );
  }
  const potions = potionsOfSale(about ?? "", answer);
  return (
    <>
      {potions.map((id) => (
        <Potion key={id} id={id} size={size / (0.3 + 0.7 * potions.length)} silent />
      ))}
    </>
  );
}
