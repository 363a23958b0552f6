import { useState } from "preact/hooks";
import { api } from "../api";
import { RANDOM_STYLE, type Visit } from "../session";
import { Confirm, ErrorNotice, Problem, t, useAction } from "../shared";
import { type BotChoice, BotField, SeatBotFields, useOptions } from "./fields";

interface Props {
  visit: Visit;
  seat: number;
  /** The seat's own token, or the host's. */
  token: string | null;
  why: "own" | "absent" | "open";
  onClose: () => void;
}

/** Puts a bot in a seat. One that stands in for a person has no character. */
export function HandOver({ visit, seat, token, why, onClose }: Props) {
  const [choice, choose] = useState<BotChoice>({ bot: "adept", style: why === "open" ? RANDOM_STYLE : null });
  const options = useOptions();
  const { run, error } = useAction();
  const request = { path: { table_id: visit.id, seat }, body: choice, token };
  const confirm = () => run(() => api.put("/api/tables/{table_id}/seats/{seat}/bot", request).then(onClose));
  // A friend may take an open seat a moment before the table tells, and the server then speaks of their time.
  const taken =
    why === "open" && error instanceof Problem && ["not_absent", "nobody_replaceable"].includes(error.code);
  return (
    <Confirm
      title={t("friends-hand-over-title")}
      confirm={t("friends-hand-over-confirm")}
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>{t(`friends-hand-over-${why}`, { name: visit.names[seat] })}</p>
      {options.value &&
        (why === "open" ? (
          <SeatBotFields offered={options.value} value={choice} onChange={choose} />
        ) : (
          <BotField
            bots={options.value.bots}
            value={choice.bot}
            onChange={(bot) => choose({ bot, style: null })}
          />
        ))}
      <ErrorNotice error={taken ? null : (error ?? options.error)} />
    </Confirm>
  );
}
