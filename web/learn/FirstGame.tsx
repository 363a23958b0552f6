import { useState } from "preact/hooks";
import { myName, mySummaries, startTable, type TableSummary, tablePath } from "../session";
import { Button, Dialog, ErrorNotice, LinkButton, siteUrl, t, useAction } from "../shared";

const start = () =>
  startTable({ variant: "apprentice", seats: [{ name: myName() }, { bot: "novice" }], guided: true });

async function runningGuided(): Promise<TableSummary | undefined> {
  return (await mySummaries())
    .filter(({ table, seats }) => table?.guided && table.status === "playing" && seats.length > 0)
    .sort((one, other) => other.moved_at - one.moved_at)[0];
}

/** Starts the guided game against a novice, or offers to go on with the one that is running. */
export function FirstGame({ primary }: { primary?: boolean }) {
  const { run, busy, error } = useAction();
  const [running, setRunning] = useState<TableSummary>();
  async function play() {
    const found = await runningGuided();
    if (found) setRunning(found);
    else await start();
  }
  return (
    <>
      <Button
        kind={primary ? "primary" : "plain"}
        glyph="play"
        data-start="guided"
        aria-busy={busy}
        onClick={() => run(play)}
      >
        {t("learn-game.start")}
      </Button>
      {!running && <ErrorNotice error={error} />}
      {running && (
        <Dialog
          title={t("learn-running")}
          onClose={() => setRunning(undefined)}
          actions={
            <>
              <Button aria-busy={busy} onClick={() => run(start)}>
                {t("learn-running.anew")}
              </Button>
              <LinkButton kind="primary" href={siteUrl(tablePath(running.id))}>
                {t("learn-running.resume")}
              </LinkButton>
            </>
          }
        >
          <p>{t("learn-running.text", { round: running.round })}</p>
          <ErrorNotice error={error} />
        </Dialog>
      )}
    </>
  );
}
