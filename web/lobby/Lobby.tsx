import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, persist } from "../api";
import { changeHabits, habits, keysOf, type Visit } from "../session";
import { Button, capital, Dialog, ErrorNotice, flash, name, randomId, Shell, t, useAction } from "../shared";
import { AlertSwitches } from "./alerts";
import { TimeLimit } from "./Deadline";
import { NameField } from "./fields";
import { HandOver } from "./HandOver";
import { Keep, PersonalInvitation, useInvitation } from "./keeping";
import { Invitation, PrivateLink, PrivateLinkDialog } from "./links";
import { Free, Rename } from "./SeatChanges";
import { SeatList } from "./SeatList";
import { ConnectionNotice } from "./TableNotices";
import { useLostSeats } from "./useLostSeats";

interface Props {
  visit: Visit;
  onSeated: (seat: number, token: string) => void;
}

function TakeSeat({ visit, onSeated, invitation }: Props & { invitation: ReturnType<typeof useInvitation> }) {
  const first = visit.seats.length === 0;
  const [typed, setTyped] = useState(invitation?.friend ?? (first ? habits.read().name : ""));
  const { run, busy, error } = useAction();
  async function take() {
    const request = {
      body: { name: typed.trim(), invitation: invitation?.secret },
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
      {invitation && <p>{t("friends-kept-yours", { name: invitation.friend })}</p>}
      <NameField label={t(first ? "friends-your-name" : "friends-name")} value={typed} onChange={setTyped} />
      <ErrorNotice error={error} />
      <Button type="submit" kind="primary" aria-disabled={busy}>
        {t("friends-take-seat")}
      </Button>
    </form>
  );
}

type Deed = "link" | "rename" | "free" | "bot" | "keep";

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
    if (seats[seat]?.open) {
      return (
        host && (
          <span class="friends-buttons">
            {button("keep", seat, t(seats[seat].kept_for ? "friends-kept-invitation" : "friends-keep"))}
            {button("bot", seat, t("friends-seat-bot"))}
          </span>
        )
      );
    }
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
      {props && asked.deed === "keep" && <Keep {...props} />}
      {props && asked.deed === "rename" && <Rename {...props} />}
      {props && asked.deed === "free" && <Free {...props} />}
      {props && asked.deed === "link" && (
        <PrivateLinkDialog id={visit.id} token={tokens[asked.seat] ?? null} onClose={onClose} />
      )}
    </>
  );
}

export function Lobby({ visit, onSeated }: Props) {
  const { seats, variant, promos, title, hints } = visit.state.table;
  const open = seats.filter((seat) => seat.open).length;
  const { id, connection } = visit;
  const { host } = keysOf(id);
  const isGuest = visit.seats.length === 0 && !host;
  const lost = useLostSeats(visit);
  useEffect(() => (lost ? flash(t("friends-seat-gone"), { kind: "warning" }) : undefined), [lost]);
  const invitation = useInvitation(visit);
  const kept = seats.flatMap(({ kept_for }, seat) => (kept_for ? [seat] : []));
  const allKept = kept.length === open;
  const form =
    allKept && !invitation ? (
      <p>{t("friends-all-kept")}</p>
    ) : (
      <TakeSeat key={`${visit.seats.length} ${invitation?.secret}`} {...{ visit, onSeated, invitation }} />
    );
  const heading = t(isGuest ? "friends-invited" : "friends-lobby-title");
  return (
    <Shell title={title ?? t("friends-lobby-title")} section="friends">
      <ConnectionNotice connection={connection} />
      <header class="page-heading">
        <h1 class="friends-title" dir="auto">
          {title ?? heading}
        </h1>
        <p role="status">{t("friends-lobby-waiting", { open })}</p>
      </header>
      <div class="friends-columns">
        <section class="panel stack">
          <h2>{t(isGuest ? "friends-join" : "friends-invite")}</h2>
          {isGuest || invitation ? form : !allKept && <Invitation {...{ id, connection }} />}
          {host && kept.length > 0 && (
            <p class="hint">{t(allKept ? "friends-kept-about" : "friends-kept-hint")}</p>
          )}
          {host && allKept && kept.map((seat) => <PersonalInvitation key={seat} {...{ visit, seat }} />)}
          {!isGuest && !host && allKept && !invitation && <p>{t("error-seats_kept")}</p>}
          {!isGuest && !allKept && !invitation && (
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
          <TimeLimit table={visit.state.table} />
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
