import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import { botName, type Connection, goToTable, keysOf, peopleToAct, type Table, tablePath } from "../session";
import { Button, CopyField, Dialog, ErrorNotice, isPocket, list, Notice, t, useAction } from "../shared";
import { useWhereabouts } from "../site";
import { Deadline, useNow } from "./Deadline";
import { HandOver } from "./HandOver";
import { PrivateLinkDialog } from "./links";

export function ConnectionNotice({ connection }: { connection: Connection }) {
  return connection === "away" ? <Notice kind="warning">{t("friends-reconnecting")}</Notice> : null;
}

function Offer({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <Notice>
      <div class="friends-offer">
        <p>{text}</p>
        {children}
      </div>
    </Notice>
  );
}

function TakeBack({ table, seat, bot }: { table: Table; seat: number; bot: string }) {
  const { run, error } = useAction();
  const request = { path: { table_id: table.id, seat }, token: keysOf(table.id).tokens[seat] };
  return (
    <Offer text={t("friends-standin", { name: table.names[seat], bot: botName(bot) })}>
      <Button
        kind="primary"
        onClick={() => run(() => api.delete("/api/tables/{table_id}/seats/{seat}/bot", request))}
      >
        {t("friends-take-back")}
      </Button>
      <ErrorNotice error={error} />
    </Offer>
  );
}

/** This device's seats that a bot plays, each with the way back. */
export function StandIns({ table }: { table: Table }) {
  if (table.state.view.is_over) return null;
  return table.seats.map((seat) => {
    const bot = table.state.table.seats[seat]?.standin;
    return bot && <TakeBack key={seat} table={table} seat={seat} bot={bot} />;
  });
}

function Watching() {
  const [open, setOpen] = useState(false);
  return (
    <Offer text={t("friends-full")}>
      <Button onClick={() => setOpen(true)}>{t("friends-way-back")}</Button>
      {open && (
        <Dialog title={t("friends-way-back-title")} onClose={() => setOpen(false)}>
          <p>{t("friends-way-back-how")}</p>
          <p>{t("friends-way-back-lost")}</p>
        </Dialog>
      )}
    </Offer>
  );
}

/** Offered as the game opens, since a table without a lobby has not shown it to its creator. */
function OwnLink({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {table.state.view.question?.kind === "keep" && (
        <Button kind="quiet" glyph="lock" class="friends-nudge" onClick={() => setOpen(true)}>
          {t("friends-private-keep")}
        </Button>
      )}
      {open && <PrivateLinkDialog id={table.id} token={null} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Offered to the table's creator once a question has been open for the agreed time. */
function Replace({ table, seat, from }: { table: Table; seat: number; from: number }) {
  const [asking, setAsking] = useState(false);
  if (useNow(true) < from) return null;
  return (
    <Offer text={t("friends-absent", { name: table.names[seat] })}>
      <Button onClick={() => setAsking(true)}>{t("friends-seat-bot")}</Button>
      {asking && (
        <HandOver
          visit={table}
          seat={seat}
          token={keysOf(table.id).host}
          why="absent"
          onClose={() => setAsking(false)}
        />
      )}
    </Offer>
  );
}

/** A ready message for whoever is to move next. */
function Nudge({ table, waitingFor }: { table: Table; waitingFor: number[] }) {
  const [open, setOpen] = useState(false);
  const url = useWhereabouts(table.connection).value?.url;
  if (!url || isPocket || waitingFor.length === 0) return null;
  const text = t("friends-nudge-text", {
    names: list(waitingFor.map((seat) => table.names[seat] ?? "")),
    count: waitingFor.length,
    round: table.state.view.round,
    link: url + tablePath(table.id),
  });
  // Dismissing the share sheet rejects, and is no error.
  const share = "share" in navigator && (
    <Button onClick={() => navigator.share({ text }).catch(() => {})}>{t("friends-share")}</Button>
  );
  return (
    <>
      <Button kind="quiet" glyph="link" class="friends-nudge" onClick={() => setOpen(true)}>
        {t("friends-nudge")}
      </Button>
      {open && (
        <Dialog title={t("friends-nudge")} onClose={() => setOpen(false)} actions={share}>
          <CopyField label={t("friends-nudge-label")} text={text} rows={5} />
        </Dialog>
      )}
    </>
  );
}

/** What the table, rather than the game, has to say; usually nothing. */
export function TableNotices({ table }: { table: Table }) {
  const { seats, standin, rematch, guided } = table.state.table;
  const keys = keysOf(table.id);
  const toAct = peopleToAct(table);
  const others = toAct.filter((seat) => !table.seats.includes(seat));
  return (
    <div class="friends-notices">
      <ConnectionNotice connection={table.connection} />
      <StandIns table={table} />
      {table.seats.length === 0 && !keys.host && !table.state.view.is_over && <Watching />}
      {keys.host && !guided && <OwnLink table={table} />}
      {keys.host &&
        !standin &&
        others.map((seat) => {
          const deadline = seats[seat]?.deadline;
          return deadline && <Replace key={seat} table={table} seat={seat} from={deadline + 1} />;
        })}
      {table.seats.length > 0 && (
        <Nudge table={table} waitingFor={others.length === toAct.length ? others : []} />
      )}
      <Deadline table={table} />
      {rematch && (
        <Offer text={t("friends-rematch-waiting")}>
          <Button kind="primary" onClick={() => goToTable(rematch, keys)}>
            {t("friends-rematch-go")}
          </Button>
        </Offer>
      )}
    </div>
  );
}
