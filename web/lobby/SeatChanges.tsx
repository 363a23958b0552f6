// What can be done to a seat until the game starts.
import { useId, useState } from "preact/hooks";
import { api, persist } from "../api";
import { changeHabits, forgetToken, keysOf, type Visit } from "../session";
import { Button, Confirm, Dialog, ErrorNotice, Problem, t, useAction } from "../shared";
import { NameField } from "./fields";

interface Props {
  visit: Visit;
  seat: number;
  onClose: () => void;
}

export function Rename({ visit, seat, onClose }: Props) {
  const [typed, setTyped] = useState(visit.names[seat] ?? "");
  const { run, busy, error } = useAction();
  const form = useId();
  async function rename() {
    const body = { name: typed.trim() };
    const request = { path: { table_id: visit.id, seat }, token: keysOf(visit.id).tokens[seat], body };
    await persist(() => api.patch("/api/tables/{table_id}/seats/{seat}", request), { attempts: 3 });
    if (visit.seats.length === 1) changeHabits(body);
    onClose();
  }
  const save = (
    <Button type="submit" form={form} kind="primary" aria-disabled={busy}>
      {t("friends-rename-confirm")}
    </Button>
  );
  return (
    <Dialog title={t("friends-rename")} onClose={onClose} actions={save}>
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          run(rename);
        }}
      >
        <NameField label={t("friends-name")} value={typed} onChange={setTyped} />
      </form>
      <ErrorNotice error={error} />
    </Dialog>
  );
}

/** Leaves a seat of this device, or as the table's creator frees any other. */
export function Free({ visit, seat, onClose }: Props) {
  const { run, error } = useAction();
  const { host, tokens } = keysOf(visit.id);
  const own = tokens[seat];
  // Never repeated by itself: by then the seat may be someone else's.
  async function free() {
    const request = { path: { table_id: visit.id, seat }, token: own ?? host };
    await api.delete("/api/tables/{table_id}/seats/{seat}", request).catch((problem) => {
      if (!(own && problem instanceof Problem && problem.code === "unknown_token")) throw problem;
    });
    if (own) forgetToken(visit.id, own);
    onClose();
  }
  return (
    <Confirm
      danger
      title={t(own ? "friends-leave-title" : "friends-free-title")}
      confirm={t(own ? "friends-leave-confirm" : "friends-free")}
      onConfirm={() => run(free)}
      onClose={onClose}
    >
      <p>{t("friends-free-about", { name: visit.names[seat] })}</p>
      <ErrorNotice error={error} />
    </Confirm>
  );
}
