import { Button, download, ErrorNotice, LinkButton, request, siteUrl, t, useAction } from "../shared";
import { goToTable, keysOf } from "./device";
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
