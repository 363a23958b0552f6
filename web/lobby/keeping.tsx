// A seat that is kept for a friend, whose own invitation alone takes it.
import { useEffect, useState } from "preact/hooks";
import { api, useFetched } from "../api";
import { keysOf, type Visit } from "../session";
import { Button, Dialog, ErrorNotice, Loading, t, useAction } from "../shared";
import { Invitation } from "./links";
import { NameDialog } from "./SeatChanges";

const KEPT = "/api/tables/{table_id}/seats/{seat}/kept";

interface Props {
  visit: Visit;
  seat: number;
  onClose: () => void;
}

/** The invitation in this page's address, as long as its seat is kept. */
export function useInvitation({ state }: Visit) {
  const [, redraw] = useState({});
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("hashchange", () => redraw({}), listening);
    return () => listening.abort();
  }, []);
  const [seat, secret] = new URLSearchParams(location.hash.slice(1)).get("invitation")?.split(".") ?? [];
  const friend = state.table.seats[Number(seat)]?.kept_for;
  return friend && secret ? { friend, secret } : null;
}

/** For the table's creator, to send to that friend alone. */
export function PersonalInvitation({ visit, seat }: Omit<Props, "onClose">) {
  const { id, connection } = visit;
  const name = visit.state.table.seats[seat]?.kept_for;
  const { value, error } = useFetched([seat, name], (signal) =>
    api.get("/api/tables/{table_id}/invitations", { path: { table_id: id }, token: keysOf(id).host, signal }),
  );
  const secret = value?.invitations[seat];
  if (!secret) return error ? <ErrorNotice error={error} /> : <Loading />;
  const personal = { label: t("friends-kept-link", { name }), fragment: `#invitation=${seat}.${secret}` };
  return <Invitation {...{ id, connection, personal }} />;
}

/** Asks for the friend's name, and then gives their invitation. */
export function Keep({ visit, seat, onClose }: Props) {
  const { run, error } = useAction();
  const name = visit.state.table.seats[seat]?.kept_for;
  const request = { path: { table_id: visit.id, seat }, token: keysOf(visit.id).host };
  if (!name) {
    return (
      <NameDialog
        title={t("friends-keep")}
        confirm={t("friends-keep-confirm")}
        initial=""
        save={(name) => api.put(KEPT, { ...request, body: { name } })}
        onClose={onClose}
      />
    );
  }
  const release = (
    <Button onClick={() => run(() => api.delete(KEPT, request).then(onClose))}>{t("friends-release")}</Button>
  );
  return (
    <Dialog title={t("friends-kept", { name })} onClose={onClose} actions={release}>
      <p>{t("friends-kept-about")}</p>
      <PersonalInvitation {...{ visit, seat }} />
      <ErrorNotice error={error} />
    </Dialog>
  );
}
