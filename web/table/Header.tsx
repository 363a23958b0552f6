import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { figures } from "../rules";
import type { Table } from "../session";
import { Button, classes, Dialog, ErrorNotice, t, useAction } from "../shared";
import { phaseOf } from "./ask/prompts";
import type { Sharing } from "./play/useSharing";
import { times, type View } from "./wire";

function Undo({ table }: { table: Table }) {
  const { run, error } = useAction();
  const [dismissed, dismiss] = useState<unknown>(null);
  return (
    <>
      <Button
        kind="quiet"
        glyph="undo"
        data-act="undo"
        label={t("table-undo")}
        title={t(table.state.undo === null ? "table-undo-closed" : "table-undo-open")}
        disabled={table.state.undo === null}
        onClick={() => run(table.undo)}
      />
      {error !== null && error !== dismissed && (
        <Dialog title={t("table-undo")} onClose={() => dismiss(error)}>
          <ErrorNotice error={error} />
        </Dialog>
      )}
    </>
  );
}

interface Props {
  table: Table;
  view: View;
  sharing: Sharing;
  tabs: ComponentChildren;
}

export function Header({ table, view, sharing, tabs }: Props) {
  const { numbers, conferences } = figures();
  const playing = view.seat !== null && !view.is_over;
  return (
    <>
      <div class="game-round">
        <span class="game-rounds" aria-hidden="true">
          {times(numbers.rounds ?? 0, (past) => (
            <i
              key={past}
              class={classes(
                past < view.round && "game-reached",
                past + 1 in conferences && "game-conference",
              )}
            />
          ))}
        </span>
        <h1>{t("table-round", { round: view.round, rounds: numbers.rounds })}</h1>
        <p>{t(`table-phase-${phaseOf(view)}`)}</p>
      </div>
      {tabs}
      {playing && sharing.shared && (
        <Button kind="quiet" glyph="lock" label={t("table-cover")} onClick={sharing.cover} />
      )}
      {playing && <Undo table={table} />}
    </>
  );
}
