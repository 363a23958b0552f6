import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, persist } from "../api";
import { forgetToken, fragmentOf, keysOf, rememberKeys, type Table, useTable } from "../session";
import {
  Button,
  ErrorNotice,
  LinkButton,
  Loading,
  Problem,
  replaceAddress,
  Shell,
  siteUrl,
  t,
} from "../shared";
import { Lobby } from "./Lobby";
import { PrivateLinkDialog } from "./links";
import { usePushKeptUp } from "./push";
import { ConnectionNotice } from "./TableNotices";

interface Props {
  Game: ComponentType<{ table: Table }>;
}

/** Moves a private link's keys into the device's store, and out of the address bar, where they might be shared. */
async function takeKeysFromAddress(id: string): Promise<void> {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (!fragment.has("seat") && !fragment.has("host")) return;
  const tokens: Record<string, string> = {};
  for (const token of fragment.getAll("seat")) {
    // A mangled link may hold letters that no header can carry.
    if (!/^[!-~]+$/.test(token)) throw new Problem("unknown_token");
    const { seat } = await persist(() =>
      api.get("/api/tables/{table_id}", { path: { table_id: id }, token }),
    );
    if (seat !== null) tokens[seat] = token;
  }
  keepKeys(id, { host: fragment.get("host"), tokens });
}

function keepKeys(id: string, keys: Parameters<typeof rememberKeys>[1]): void {
  const fragment = rememberKeys(id, keys) ? "" : fragmentOf(keysOf(id));
  replaceAddress(location.pathname + location.search + fragment);
}

function Waiting({ children }: { children?: ComponentChildren }) {
  return (
    <Shell width="narrow">
      {children}
      <Loading />
    </Shell>
  );
}

function Refused({ error, onWatch }: { error: unknown; onWatch: () => void }) {
  const badToken = error instanceof Problem && error.code === "unknown_token";
  return (
    <Shell width="narrow">
      <div class="panel stack">
        <h1>{t(badToken ? "friends-bad-link" : "friends-no-table")}</h1>
        {badToken ? <p>{t("friends-bad-link-advice")}</p> : <ErrorNotice error={error} />}
        <div class="row">
          {badToken && <Button onClick={onWatch}>{t("friends-go-on-without")}</Button>}
          <LinkButton href={siteUrl()}>{t("friends-go-home")}</LinkButton>
        </div>
      </div>
    </Shell>
  );
}

function Seated({ id, Game }: Props & { id: string }) {
  const { visit, connection, token, refusal } = useTable(id);
  // Kept here, since taking the last seat also ends the lobby.
  const [newToken, setNewToken] = useState<string | null>(null);
  // In a lobby, that is a seat which was left or freed, and the lobby says so.
  const unseated = refusal?.code === "unknown_token" && visit?.state.view === null;
  useLayoutEffect(() => {
    if (unseated && token) forgetToken(id, token);
  }, [unseated, token]);
  if (refusal && !unseated)
    return <Refused error={refusal} onWatch={() => token && forgetToken(id, token)} />;
  if (!visit) {
    return (
      <Waiting>
        <ConnectionNotice connection={connection} />
      </Waiting>
    );
  }
  function seated(seat: number, given: string) {
    keepKeys(id, { tokens: { [seat]: given } });
    setNewToken(given);
  }
  return (
    <>
      {visit.state.view ? <Game table={visit as Table} /> : <Lobby visit={visit} onSeated={seated} />}
      {newToken && Object.values(keysOf(id).tokens).includes(newToken) && (
        <PrivateLinkDialog id={id} token={newToken} onClose={() => setNewToken(null)} />
      )}
    </>
  );
}

/** The table that the address names: its lobby at first, then `Game`. */
export function AtTable({ Game }: Props) {
  const id = new URLSearchParams(location.search).get("id") ?? "";
  const [arrival, setArrival] = useState<{ error: unknown } | null>(null);
  usePushKeptUp();
  useEffect(() => {
    const arrive = () =>
      takeKeysFromAddress(id).then(
        () => setArrival({ error: /^[\w-]+$/.test(id) ? null : new Problem("no_such_table") }),
        (error) => setArrival({ error }),
      );
    arrive();
    // A private link pasted over the table's own address changes only the fragment.
    addEventListener("hashchange", arrive);
    return () => removeEventListener("hashchange", arrive);
  }, [id]);
  if (!arrival) return <Waiting />;
  if (!arrival.error) return <Seated id={id} Game={Game} />;
  return <Refused error={arrival.error} onWatch={() => location.replace(location.search)} />;
}
