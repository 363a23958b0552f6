import { useState } from "preact/hooks";
import {
  Button,
  Dialog,
  download,
  ErrorNotice,
  LinkButton,
  request,
  SeatMarker,
  siteUrl,
  t,
  useAction,
} from "../shared";
import { AlertSwitches } from "./alerts";
import { goToTable, keysOf } from "./device";
import { HandOver } from "./HandOver";
import { seatTerms } from "./Lobby";
import { Invitation, PrivateLinkDialog } from "./links";
import { botName } from "./names";
import { type Table, tableRoute } from "./useTable";

export async function downloadGame(id: string): Promise<void> {
  download(`game-${id.slice(0, 6)}.alchemists`, await (await request(tableRoute(id, "file"))).blob());
}

/** What a finished table offers. */
export function Afterwards({ table }: { table: Table }) {
  const { run, error } = useAction();
  const keys = keysOf(table.id);
  const token = Object.values(keys.tokens)[0] ?? keys.host;
  async function rematch() {
    const made = await table.call<{ id: string }>("rematch", { method: "POST", token });
    goToTable(made.id, keys);
  }
  return (
    <div class="stack">
      <div class="friends-buttons">
        {token && (
          <Button kind="primary" onClick={() => run(rematch)}>
            {t("friends-rematch")}
          </Button>
        )}
        <LinkButton glyph="eye" href={siteUrl(`replay/?id=${table.id}`)}>
          {t("friends-replay")}
        </LinkButton>
        <Button glyph="download" onClick={() => run(() => downloadGame(table.id))}>
          {t("friends-download")}
        </Button>
      </div>
      <ErrorNotice error={error} />
    </div>
  );
}

/** The table's entries in the page's menu. */
export function SeatMenu({ table }: { table: Table }) {
  const [open, setOpen] = useState<"private" | "public" | "bot" | null>(null);
  const close = () => setOpen(null);
  const { id, token, state } = table;
  const { seats, variant } = state.table;
  const over = state.view.is_over;
  return (
    <div class="stack">
      <ol class="bare-list friends-seats">
        {seats.map((seat, number) => (
          <li key={number}>
            <SeatMarker seat={number} />
            <div>
              <bdi>{table.names[number]}</bdi>
              <p class="hint">{seatTerms(seat, variant)}</p>
            </div>
            {seat.standin && (
              <span class="badge">{t("friends-played-by", { bot: botName(seat.standin) })}</span>
            )}
          </li>
        ))}
      </ol>
      {over && <Afterwards table={table} />}
      <div class="friends-buttons">
        {token && (
          <Button glyph="lock" onClick={() => setOpen("private")}>
            {t("friends-private-link")}
          </Button>
        )}
        <Button glyph="link" onClick={() => setOpen("public")}>
          {t("friends-spectator-link")}
        </Button>
        {state.seat !== null && !over && !seats[state.seat]?.standin && (
          <Button onClick={() => setOpen("bot")}>{t("friends-hand-over")}</Button>
        )}
      </div>
      {table.seats.length > 0 && !over && <AlertSwitches />}
      {open === "private" && token && <PrivateLinkDialog id={id} token={token} onClose={close} />}
      {open === "public" && (
        <Dialog title={t("friends-spectator-link")} onClose={close}>
          <p>{t("friends-spectator-about")}</p>
          <Invitation id={id} />
        </Dialog>
      )}
      {open === "bot" && state.seat !== null && (
        <HandOver visit={table} seat={state.seat} token={token} why="own" onClose={close} />
      )}
    </div>
  );
}
