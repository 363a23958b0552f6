import { api } from "../api";
import { AfterGame } from "../record";
import { goToTable, keysOf, type Table } from "../session";
import { Button, download, ErrorNotice, LinkButton, siteUrl, t, useAction } from "../shared";

export async function downloadGame(id: string): Promise<void> {
  const file = await api.get("/api/tables/{table_id}/file", { path: { table_id: id }, parseAs: "blob" });
  download(`game-${id.slice(0, 6)}.alchemists`, file);
}

/** What a finished table offers. */
export function Afterwards({ table }: { table: Table }) {
  const { run, error } = useAction();
  const keys = keysOf(table.id);
  const token = Object.values(keys.tokens)[0] ?? keys.host;
  async function rematch() {
    const made = await api.post("/api/tables/{table_id}/rematch", { ...table.asSeat, token });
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
        <LinkButton
          glyph="eye"
          href={siteUrl(`replay/?id=${table.id}${table.seats.length > 0 ? "#tab=review" : ""}`)}
        >
          {t("friends-replay")}
        </LinkButton>
        <AfterGame table={table} />
        <Button glyph="download" onClick={() => run(() => downloadGame(table.id))}>
          {t("friends-download")}
        </Button>
      </div>
      <ErrorNotice error={error} />
    </div>
  );
}
