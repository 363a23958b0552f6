import { useState } from "preact/hooks";
import { challengeAt } from "../record";
import { keysOf, type Table } from "../session";
import { Button, Dialog, isPocket, t } from "../shared";
import { Afterwards } from "./Afterwards";
import { AlertSwitches } from "./alerts";
import { TimeLimit } from "./Deadline";
import { HandOver } from "./HandOver";
import { Invitation, PrivateLinkDialog } from "./links";
import { SeatList } from "./SeatList";
import { StandIns } from "./TableNotices";

/** The table's entries in the page's menu. */
export function SeatMenu({ table }: { table: Table }) {
  const [open, setOpen] = useState<"private" | "public" | "bot" | null>(null);
  const close = () => setOpen(null);
  const { id, token, state } = table;
  const { seats } = state.table;
  const over = state.view.is_over;
  return (
    <div class="stack">
      {state.table.title && (
        <h3 class="friends-title" dir="auto">
          {state.table.title}
        </h3>
      )}
      <SeatList visit={table} />
      {!over && <TimeLimit table={state.table} />}
      <StandIns table={table} />
      {state.table.hints && <p class="hint">{t("hint-option-told")}</p>}
      {over && <Afterwards table={table} />}
      <div class="friends-buttons">
        {isPocket && <p class="hint">{t("pocket-no-invitations")}</p>}
        {!isPocket && (token || keysOf(id).host) && (
          <Button glyph="lock" onClick={() => setOpen("private")}>
            {t("friends-private-link")}
          </Button>
        )}
        {!isPocket && (
          <Button glyph="link" onClick={() => setOpen("public")}>
            {t("friends-spectator-link")}
          </Button>
        )}
        {state.seat !== null && !over && !seats[state.seat]?.standin && !challengeAt(state.table) && (
          <Button onClick={() => setOpen("bot")}>{t("friends-hand-over")}</Button>
        )}
      </div>
      {table.seats.length > 0 && !over && <AlertSwitches />}
      {open === "private" && <PrivateLinkDialog id={id} token={token} onClose={close} />}
      {open === "public" && (
        <Dialog title={t("friends-spectator-link")} onClose={close}>
          <p>{t("friends-spectator-about")}</p>
          <Invitation id={id} connection={table.connection} />
        </Dialog>
      )}
      {open === "bot" && state.seat !== null && (
        <HandOver visit={table} seat={state.seat} token={token} why="own" onClose={close} />
      )}
    </div>
  );
}
