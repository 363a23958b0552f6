import type { Schemas } from "../api";
import {
  type BotChoice,
  HelpField,
  type HelpLevel,
  NameField,
  SeatBotFields,
  VARIANTS,
  type Variant,
} from "../lobby";
import { type NewTable, RANDOM_STYLE } from "../session";
import { Button, capital, isPocket, name, SeatMarker, Segmented, Select, t } from "../shared";

const KINDS = ["here", "open", "bot"] as const;
/** The seat that a friend gets unless told otherwise. */
export const FRIEND: SeatDraft["kind"] = isPocket ? "here" : "open";
const OFFERED = KINDS.filter((kind) => kind !== "open" || !isPocket);
const HANDICAPS = ["hand", "conference", "debunk"] as const;

/** A seat in the form. It keeps every field, so that changing its kind and back loses nothing. */
export interface SeatDraft extends BotChoice {
  kind: (typeof KINDS)[number];
  name: string;
  /** For whom an open seat is kept. */
  friend: string;
  help: HelpLevel;
  handicap: Partial<Record<(typeof HANDICAPS)[number], Variant>>;
}

export function newSeat(kind: SeatDraft["kind"], typed = ""): SeatDraft {
  return { kind, name: typed, friend: "", bot: "adept", style: RANDOM_STYLE, help: "auto", handicap: {} };
}

export function seatRequest({
  kind,
  name,
  friend,
  bot,
  style,
  help,
  handicap,
}: SeatDraft): NewTable["seats"][number] {
  if (kind === "bot") return { bot, style, handicap };
  if (kind === "open") return { open: true, kept_for: friend.trim() || null, help, handicap };
  return { name: name.trim(), help, handicap };
}

interface Props {
  number: number;
  seat: SeatDraft;
  offered?: Schemas["TableChoices"];
  onChange: (seat: SeatDraft) => void;
  onRemove?: () => void;
}

export function SeatEditor({ number, seat, offered, onChange, onRemove }: Props) {
  const change = (part: Partial<SeatDraft>) => onChange({ ...seat, ...part });
  const title = t("friends-seat-number", { number: number + 1 });
  const rules = [
    { value: undefined, label: t("friends-as-table") },
    ...VARIANTS.map((value) => ({ value, label: capital(name("variant", value)) })),
  ];
  return (
    <section class={`panel friends-seat-editor seat-${number}`} aria-label={title}>
      <header>
        <SeatMarker seat={number} size={32} silent />
        <h2>{title}</h2>
        {onRemove && (
          <Button kind="quiet" glyph="close" label={t("friends-remove-seat")} onClick={onRemove} />
        )}
      </header>
      <Segmented
        label={t("friends-who")}
        hideLabel
        options={OFFERED.map((value) => ({ value, label: t(`friends-kind-${value}`) }))}
        value={seat.kind}
        onChange={(kind) => change({ kind })}
      />
      {seat.kind === "here" && (
        <NameField
          label={t("friends-name")}
          value={seat.name}
          onChange={(typed) => change({ name: typed })}
        />
      )}
      {seat.kind === "open" && (
        <>
          <NameField
            optional
            own={false}
            label={t("friends-keep-for")}
            value={seat.friend}
            onChange={(friend) => change({ friend })}
          />
          <p class="hint">{t(seat.friend.trim() ? "friends-keep-hint" : "friends-open-hint")}</p>
        </>
      )}
      {seat.kind === "bot" && <SeatBotFields offered={offered} value={seat} onChange={change} />}
      <details>
        <summary>{t(seat.kind === "bot" ? "friends-handicaps" : "friends-help-and-handicaps")}</summary>
        <div class="stack">
          {seat.kind !== "bot" && <HelpField value={seat.help} onChange={(help) => change({ help })} />}
          {HANDICAPS.map((part) => (
            <Select
              key={part}
              label={t(`friends-handicap-${part}`)}
              options={rules}
              value={seat.handicap[part]}
              onChange={(rule) => change({ handicap: { ...seat.handicap, [part]: rule } })}
            />
          ))}
        </div>
      </details>
    </section>
  );
}
