import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, persist } from "../api";
import { changeHabits, habits, keysOf, type Visit } from "../session";
import {
  Button,
  capital,
  Dialog,
  duration,
  ErrorNotice,
  flash,
  name,
  randomId,
  Shell,
  t,
  useAction,
} from "../shared";
import { AlertSwitches } from "./alerts";
import { NameField } from "./fields";
import { HandOver } from "./HandOver";
import { Invitation, PrivateLink, PrivateLinkDialog } from "./links";
import { Free, Rename } from "./SeatChanges";
import { SeatList } from "./SeatList";
import { ConnectionNotice } from "./TableNotices";
import { useLostSeats } from "./useLostSeats";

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

type Deed = "link" | "rename" | "free" | "bot";

function Seats({ visit }: { visit: Visit }) {
  const { host, tokens } = keysOf(visit.id);
  const { seats } = visit.state.table;
  const holder = (seat: number) => seats[seat]?.name ?? seats[seat]?.bot;
  const [asked, ask] = useState<{ deed: Deed; seat: number; holder: unknown } | null>(null);
  const onClose = () => ask(null);
  const button = (deed: Deed, seat: number, text: string) => (
    <Button key={deed} onClick={() => ask({ deed, seat, holder: holder(seat) })}>
      {text}
    </Button>
  );
  function action(seat: number) {
    if (seats[seat]?.open) return host && button("bot", seat, t("friends-seat-bot"));
    if (!tokens[seat]) return host && button("free", seat, t("friends-free"));
    return (
      <span class="friends-buttons">
        {button("link", seat, t("friends-private-link"))}
        {button("rename", seat, t("friends-rename"))}
        {button("free", seat, t("friends-leave"))}
      </span>
    );
  }
  // A question about a seat lapses when someone else sits there.
  const lapsed = asked !== null && asked.holder !== holder(asked.seat);
  const beaten = lapsed && asked.deed === "bot" && seats[asked.seat]?.name;
  useLayoutEffect(() => {
    if (lapsed && !beaten) onClose();
  }, [lapsed, beaten]);
  const props = asked && !lapsed && { visit, seat: asked.seat, onClose };
  return (
    <>
      <SeatList visit={visit} action={action} />
      {beaten && (
        <Dialog title={t("friends-just-taken-title")} onClose={onClose}>
          <p>{t("friends-just-taken", { name: visit.names[asked.seat] })}</p>
        </Dialog>
      )}
      {props && asked.deed === "bot" && <HandOver {...props} token={host} why="open" />}
      {props && asked.deed === "rename" && <Rename {...props} />}
      {props && asked.deed === "free" && <Free {...props} />}
      {props && asked.deed === "link" && (
        <PrivateLinkDialog id={visit.id} token={tokens[asked.seat] ?? null} onClose={onClose} />
      )}
    </>
  );
}

export function Lobby({ visit, onSeated }: Props) {
  const { seats, variant, patience, promos, hints } = visit.state.table;
  const open = seats.filter((seat) => seat.open).length;
  const { id, connection } = visit;
  const { host } = keysOf(id);
  const isGuest = visit.seats.length === 0 && !host;
  const lost = useLostSeats(visit);
  useEffect(() => (lost ? flash(t("friends-seat-gone"), { kind: "warning" }) : undefined), [lost]);
  const form = <TakeSeat key={visit.seats.length} visit={visit} onSeated={onSeated} />;
  return (
    <Shell title={t("friends-lobby-title")} section="friends">
      <ConnectionNotice connection={connection} />
      <header class="page-heading">
        <h1>{t(isGuest ? "friends-invited" : "friends-lobby-title")}</h1>
        <p role="status">{t("friends-lobby-waiting", { open })}</p>
      </header>
      <div class="friends-columns">
        <section class="panel stack">
          <h2>{t(isGuest ? "friends-join" : "friends-invite")}</h2>
          {isGuest ? form : <Invitation {...{ id, connection }} />}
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
          {hints && <p class="hint">{t("hint-option-told")}</p>}
          {patience !== null && (
            <p class="hint">{t("friends-patience-told", { time: duration(patience) })}</p>
          )}
          {!isGuest && <AlertSwitches />}
        </section>
        {host && (
          <section class="panel stack friends-own-key">
            <h2>{t("friends-private-title-creator")}</h2>
            <PrivateLink {...{ id, connection }} token={null} />
          </section>
        )}
      </div>
    </Shell>
  );
}
