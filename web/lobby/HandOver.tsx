import { useState } from "preact/hooks";
import { api } from "../api";
import type { Visit } from "../session";
import { Confirm, ErrorNotice, Problem, t, useAction } from "../shared";
import { BotField, useOptions } from "./fields";

interface Props {
  visit: Visit;
  seat: number;
  /** The seat's own token, or the host's. */
  token: string | null;
  why: "own" | "absent" | "open";
  onClose: () => void;
}

/** Puts a bot in a seat. */
export function HandOver({ visit, seat, token, why, onClose }: Props) {
  const [bot, setBot] = useState("adept");
  const options = useOptions();
  const { run, error } = useAction();
  const request = { path: { table_id: visit.id, seat }, body: { bot }, token };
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
      {options.value && <BotField bots={options.value.bots} value={bot} onChange={setBot} />}
      <ErrorNotice error={taken ? null : (error ?? options.error)} />
    </Confirm>
  );
}
