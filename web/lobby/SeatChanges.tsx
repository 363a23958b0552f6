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

interface Naming {
  title: string;
  confirm: string;
  initial: string;
  save: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ title, confirm, initial, save, onClose }: Naming) {
  const [typed, setTyped] = useState(initial);
  const { run, busy, error } = useAction();
  const form = useId();
  const submit = (
    <Button type="submit" form={form} kind="primary" aria-disabled={busy}>
      {confirm}
    </Button>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={submit}>
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          run(() => persist(() => save(typed.trim()), { attempts: 3 }));
        }}
      >
        <NameField label={t("friends-name")} own={initial !== ""} value={typed} onChange={setTyped} />
      </form>
      <ErrorNotice error={error} />
    </Dialog>
  );
}

export function Rename({ visit, seat, onClose }: Props) {
  async function save(name: string) {
    const request = {
      path: { table_id: visit.id, seat },
      token: keysOf(visit.id).tokens[seat],
      body: { name },
    };
    await api.patch("/api/tables/{table_id}/seats/{seat}", request);
    if (visit.seats.length === 1) changeHabits({ name });
    onClose();
  }
  const texts = { title: t("friends-rename"), confirm: t("friends-rename-confirm") };
  return <NameDialog {...texts} initial={visit.names[seat] ?? ""} {...{ save, onClose }} />;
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
