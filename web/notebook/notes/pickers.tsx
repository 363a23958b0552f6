import { useState } from "preact/hooks";
import { potionsOfSale, without } from "../../notes";
import {
  Alchemical,
  Aspect,
  Button,
  COLORED_POTIONS,
  capital,
  Ingredient,
  name,
  PieceButton,
  POTIONS,
  Potion,
  type PotionId,
  Segmented,
  t,
} from "../../shared";

const PICTURES = { ingredient: Ingredient, potion: Potion, aspect: Aspect, alchemical: Alchemical };

interface PickerProps<Id> {
  label: string;
  kind: keyof typeof PICTURES;
  ids: readonly Id[];
  /** Given, the pieces are toggles. */
  chosen?: readonly string[];
  onPick: (id: Id) => void;
}

export function Picker<Id extends string>({ label, kind, ids, chosen, onPick }: PickerProps<Id>) {
  const Picture = PICTURES[kind];
  const named = kind !== "alchemical";
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <div class={`nb-picker nb-picker-${kind}`}>
        {ids.map((id) => (
          <PieceButton key={id} data-pick={id} selected={chosen?.includes(id)} onClick={() => onPick(id)}>
            <Picture id={id} size={kind === "aspect" ? 34 : 44} silent={named} />
            {named && <span>{capital(id === "neutral" ? name("quality", id) : name(kind, id))}</span>}
          </PieceButton>
        ))}
      </div>
    </fieldset>
  );
}

export function toggled<Id extends string>(ids: readonly Id[], id: Id): Id[] {
  return ids.includes(id) ? without(ids, [id]) : [...ids, id];
}

// Pluses over minuses, so that each color is a column.
export const BY_SIGN = ["+", "-"].flatMap((sign) => COLORED_POTIONS.filter((id) => id.endsWith(sign)));
const QUALITIES = ["exact", "right_sign", "neutral", "wrong_sign"];

/** What the card reader showed, as the potions that it leaves. Through the Periscope, neutral tells nothing. */
export function ResultPicker({
  periscope,
  onResult,
}: {
  periscope?: boolean;
  onResult: (potions: PotionId[]) => void;
}) {
  const [way, setWay] = useState("potion");
  const [named, setNamed] = useState<PotionId | null>(null);
  const ways = periscope ? ["potion", "sale"] : ["potion", "sale", "debunk"];
  const answers: [string, PotionId[]][] =
    way === "sale"
      ? without(QUALITIES, periscope ? ["neutral"] : []).map((quality) => [
          capital(name("quality", quality)),
          potionsOfSale(named ?? "", quality),
        ])
      : [
          [t("notebook-yes"), named ? [named] : []],
          [t("notebook-no"), without(POTIONS, [named ?? ""])],
        ];
  return (
    <>
      <Segmented
        label={t("notebook-way")}
        hideLabel
        options={ways.map((value) => ({ value, label: t(`notebook-way-${value}`) }))}
        value={way}
        onChange={(next) => {
          setWay(next);
          setNamed(null);
        }}
      />
      <Picker
        label={t(`notebook-ask-${way}`)}
        kind="potion"
        ids={periscope || way === "sale" ? BY_SIGN : [...BY_SIGN, "neutral" as const]}
        chosen={way === "potion" ? undefined : [named ?? ""]}
        onPick={(id) => (way === "potion" ? onResult([id]) : setNamed(id))}
      />
      {way !== "potion" && (
        <fieldset class="field">
          <legend class="field-label">{t("notebook-reader-showed")}</legend>
          <div class="nb-answers">
            {answers.map(([label, potions]) => (
              <Button key={label} disabled={!named} onClick={() => onResult(potions)}>
                {label}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}
