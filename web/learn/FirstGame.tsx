import { myName, startTable } from "../session";
import { Button, ErrorNotice, t, useAction } from "../shared";

/** Starts the guided game against a novice. */
export function FirstGame({ primary }: { primary?: boolean }) {
  const { run, busy, error } = useAction();
  const start = () =>
    startTable({ variant: "apprentice", seats: [{ name: myName() }, { bot: "novice" }], guided: true });
  return (
    <>
      <Button
        kind={primary ? "primary" : "plain"}
        glyph="play"
        data-start="guided"
        aria-busy={busy}
        onClick={() => run(start)}
      >
        {t("learn-game.start")}
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}
