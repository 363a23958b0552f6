import { useState } from "preact/hooks";
import { api, persist } from "../api";
import { changeHabits, habits, keysOf, type Visit } from "../session";
import { Button, capital, duration, ErrorNotice, name, randomId, Shell, t, useAction } from "../shared";
import { AlertSwitches } from "./alerts";
import { NameField } from "./fields";
import { HandOver } from "./HandOver";
import { Invitation, PrivateLinkDialog } from "./links";
import { SeatList } from "./SeatList";
import { ConnectionNotice } from "./TableNotices";

interface Props {
  visit: Visit;
  onSeated: (seat: number, token: string) => void;
}

function TakeSeat({ visit, onSeated }: Props) {
  const first = visit.seats.length === 0;
  const [typed, setTyped] = useState(first ? habits.read().name : "");
  const { run, busy, error } = useAction();
  async function take() {
    const request = {
      body: { name: typed.trim() },
      path: { table_id: visit.id },
      header: { "idempotency-key": randomId() },
    };
    const { seat, token } = await persist(() => api.post("/api/tables/{table_id}/seats", request));
    if (first) changeHabits({ name: typed.trim() });
    onSeated(seat, token);
  }
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(take);
      }}
    >
      <NameField label={t(first ? "friends-your-name" : "friends-name")} value={typed} onChange={setTyped} />
      <ErrorNotice error={error} />
      <Button type="submit" kind="primary" aria-disabled={busy}>
        {t("friends-take-seat")}
      </Button>
    </form>
  );
}

function Seats({ visit }: { visit: Visit }) {
  const { host, tokens } = keysOf(visit.id);
  const [forBot, setForBot] = useState<number | null>(null);
  const [linkOf, setLinkOf] = useState<string | null>(null);
  function action(seat: number) {
    const token = tokens[seat];
    if (token) return <Button onClick={() => setLinkOf(token)}>{t("friends-private-link")}</Button>;
    const mayFill = host && visit.state.table.seats[seat]?.open;
    return mayFill && <Button onClick={() => setForBot(seat)}>{t("friends-seat-bot")}</Button>;
  }
  return (
    <>
      <SeatList visit={visit} action={action} />
      {forBot !== null && (
        <HandOver visit={visit} seat={forBot} token={host} why="open" onClose={() => setForBot(null)} />
      )}
      {linkOf && <PrivateLinkDialog id={visit.id} token={linkOf} onClose={() => setLinkOf(null)} />}
    </>
  );
}

export function Lobby({ visit, onSeated }: Props) {
  const { seats, variant, patience, promos } = visit.state.table;
  const open = seats.filter((seat) => seat.open).length;
  const isGuest = visit.seats.length === 0 && !keysOf(visit.id).host;
  const form = <TakeSeat key={visit.seats.length} visit={visit} onSeated={onSeated} />;
  return (
    <Shell title={t("friends-lobby-title")} section="friends">
      <ConnectionNotice connection={visit.connection} />
      <header class="page-heading">
        <h1>{t(isGuest ? "friends-invited" : "friends-lobby-title")}</h1>
        <p role="status">{t("friends-lobby-waiting", { open })}</p>
      </header>
      <div class="friends-columns">
        <section class="panel stack">
          <h2>{t(isGuest ? "friends-join" : "friends-invite")}</h2>
          {isGuest ? form : <Invitation id={visit.id} />}
          {!isGuest && (
            <details>
              <summary>{t("friends-add-here")}</summary>
              {form}
            </details>
          )}
        </section>
        <section class="panel stack">
          <h2>{capital(name("variant", variant))}</h2>
          <Seats visit={visit} />
          {promos.includes("publisher") && (
            <p class="hint" data-promo="publisher">
              <b>{t("friends-publisher-told")}</b> {t("about-favor-publisher")}
            </p>
          )}
          {patience !== null && (
            <p class="hint">{t("friends-patience-told", { time: duration(patience) })}</p>
          )}
          {!isGuest && <AlertSwitches />}
        </section>
      </div>
    </Shell>
  );
}
