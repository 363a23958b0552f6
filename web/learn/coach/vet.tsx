import { render } from "preact";
import { api, type Schemas } from "../../api";
import type { Table } from "../../session";
import { Button, capital, Dialog, Notice, shownLanguage, t, useStore } from "../../shared";
import { Prose } from "../Prose";
import { coachingAt } from "./memory";
import "./coach.css";

type Blunder = Schemas["Blunder"];

// The rules themselves ask for this warning, so it is given with no coach too.
const ALWAYS = "hopeless_debunk";
const PATIENCE_MS = 10_000;
let vetting = false;

function Warning({ blunders, answer }: { blunders: Blunder[]; answer: (goOn: boolean) => void }) {
  // It is drawn outside the page, so it follows the language by itself.
  useStore(shownLanguage);
  const actions = (
    <>
      <Button kind="primary" data-reconsider onClick={() => answer(false)}>
        {t("coach-reconsider")}
      </Button>
      <Button data-anyway onClick={() => answer(true)}>
        {t("coach-anyway")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("coach-warning")} class="coach-warning" actions={actions} onClose={() => answer(false)}>
      {blunders.map(({ code, params }, place) => (
        <Notice key={place} kind="warning">
          <span data-blunder={code}>
            <Prose text={capital(t(`blunder-${code}`, params))} />
          </span>
        </Notice>
      ))}
    </Dialog>
  );
}

function confirm(blunders: Blunder[]): Promise<boolean> {
  return new Promise((resolve) => {
    const root = document.body.appendChild(document.createElement("div"));
    function answer(goOn: boolean) {
      render(null, root);
      root.remove();
      resolve(goOn);
    }
    render(<Warning blunders={blunders} answer={answer} />, root);
  });
}

/** Whether to go on with these moves. It asks the player only if they look like a plain blunder. */
export async function vet(table: Table, answer: Schemas["NotatedMove"][]): Promise<boolean> {
  const { on } = coachingAt(table);
  const debunks = answer.some(
    ({ typed_move: { type } }) => type === "debunk_aspect" || type === "debunk_mix",
  );
  if (!on && !debunks) return true;
  // The second half of a double click.
  if (vetting) return false;
  vetting = true;
  try {
    const moves = answer.map(({ move }) => move);
    const options = { ...table.asSeat, body: { moves }, signal: AbortSignal.timeout(PATIENCE_MS) };
    // Advice that cannot be had must not hold up the game.
    const told = await api.post("/api/tables/{table_id}/warnings", options).catch(() => null);
    const blunders = told?.warnings.filter(({ code }) => on || code === ALWAYS) ?? [];
    return blunders.length === 0 || (await confirm(blunders));
  } finally {
    vetting = false;
  }
}
