import { useId } from "preact/hooks";
import { api, type Schemas, useFetched } from "../api";
import { botHint, botName, NAME_LENGTH, RANDOM_STYLE } from "../session";
import { capital, name, Segmented, Select, Switch, t } from "../shared";

export const VARIANTS = ["apprentice", "master"] as const;
export type Variant = (typeof VARIANTS)[number];

/** The bots, their characters and the grant tiles that a new table may have. */
export const useOptions = () => useFetched([], (signal) => api.get("/api/options", { signal }));

interface Field<T> {
  value: T;
  onChange: (value: T) => void;
}

export function NameField({
  label,
  value,
  onChange,
  optional,
  own = true,
}: Field<string> & { label: string; optional?: boolean; own?: boolean }) {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <input
        id={id}
        value={value}
        required={!optional}
        dir="auto"
        autocomplete={own ? "nickname" : "off"}
        // Not maxlength, which counts some scripts' letters twice.
        onInput={({ currentTarget: field }) => {
          const kept = [...field.value].slice(0, NAME_LENGTH).join("");
          if (kept !== field.value) field.value = kept;
          onChange(kept);
        }}
      />
    </div>
  );
}

export function VariantField(field: Field<Variant>) {
  const options = VARIANTS.map((value) => ({ value, label: capital(name("variant", value)) }));
  return (
    <Segmented
      label={t("friends-variant")}
      options={options}
      hint={t(`friends-about-${field.value}`)}
      {...field}
    />
  );
}

export function BotField({ bots, ...field }: Field<string> & { bots: readonly string[] }) {
  const options = bots.map((value) => ({ value, label: botName(value) }));
  return (
    <Segmented label={t("friends-which-bot")} options={options} hint={botHint(field.value)} {...field} />
  );
}

export interface BotChoice {
  bot: string;
  style: string | null;
}

/** A bot for a seat of its own: its strength, and its character if it can have one. */
export function SeatBotFields({
  offered,
  value,
  onChange,
}: Field<BotChoice> & { offered?: Schemas["TableChoices"] }) {
  const { bot, style } = value;
  const isStyled = (each: string) => offered?.styled_bots.includes(each);
  const styles = [RANDOM_STYLE, ...(offered?.styles ?? []), null];
  return (
    <>
      <BotField
        bots={offered?.bots ?? [bot]}
        value={bot}
        onChange={(bot) => onChange({ bot, style: isStyled(bot) ? style : RANDOM_STYLE })}
      />
      {isStyled(bot) && (
        <Select
          label={t("friends-which-style")}
          options={styles.map((value) => ({ value, label: t(`friends-style-${value ?? "none"}`) }))}
          hint={t(`friends-style-${style ?? "none"}.about`)}
          value={style}
          onChange={(style) => onChange({ bot, style })}
        />
      )}
    </>
  );
}

export const HELP_LEVELS = ["pencil", "check", "auto", "advisor"] as const;
export type HelpLevel = (typeof HELP_LEVELS)[number];

export function HelpField(field: Field<HelpLevel>) {
  const options = HELP_LEVELS.map((value) => ({ value, label: t(`notebook-level-${value}`) }));
  return (
    <Segmented
      label={t("friends-help")}
      options={options}
      hint={t(`notebook-level-${field.value}.about`)}
      {...field}
    />
  );
}

export function PublisherField({ value, onChange }: Field<boolean>) {
  return (
    <div class="field">
      <Switch label={t("friends-publisher")} checked={value} onChange={onChange} />
      <p class="hint">{t("about-favor-publisher")}</p>
    </div>
  );
}
