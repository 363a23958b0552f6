import target from "virtual:icon/archery-target";
import { useEffect, useState } from "preact/hooks";
import { challengeAt, noteChallenge, startChallenge } from "../../record";
import type { Table } from "../../session";
import { Button, Dialog, ErrorNotice, Glyph, Icon, Notice, t, useAction } from "../../shared";
import { Paragraphs } from "../Prose";
import "./goal.css";

/** A text of the challenge that stays folded until it is wanted. */
export function Folded({ label, text }: { label: string; text: string }) {
  return (
    <details class="challenge-folded">
      <summary>{label}</summary>
      <Paragraphs text={text} />
    </details>
  );
}

function Briefing({ table, name, onClose }: { table: Table; name: string; onClose: () => void }) {
  const { run, busy, error } = useAction();
  const restart = () => startChallenge(name, table.id);
  const actions = (
    <>
      {table.state.last_move > 0 && (
        <Button glyph="undo" aria-disabled={busy} onClick={() => run(restart)}>
          {t("challenges-restart")}
        </Button>
      )}
      <Button kind="primary" data-act="begin" onClick={onClose}>
        {t("challenges-play")}
      </Button>
    </>
  );
  return (
    <Dialog title={t(`challenge-${name}`)} onClose={onClose} actions={actions}>
      <p>{t(`challenge-${name}-story`)}</p>
      <Notice>
        <strong>
          {t("challenges-goal")}: {t(`challenge-${name}-goal`)}
        </strong>
      </Notice>
      <Folded label={t("challenges-nudge")} text={t(`challenge-${name}-nudge`)} />
      <p class="hint">{t("challenges-terms")}</p>
      <ErrorNotice error={error} />
    </Dialog>
  );
}

/** At a challenge's table: its goal, always in sight, and its story before the first move. */
export function Goal({ table }: { table: Table }) {
  const { table: info, last_move, seat } = table.state;
  const name = challengeAt(info);
  const [briefing, setBriefing] = useState(seat !== null && last_move === 0);
  useEffect(() => {
    if (seat !== null) noteChallenge(info);
  }, [info.ending]);
  if (!name || info.ending) return null;
  return (
    <>
      <button type="button" class="challenge-goal" aria-haspopup="dialog" onClick={() => setBriefing(true)}>
        <Icon path={target} size={22} />
        <span>
          <b>{t("challenges-goal")}:</b> {t(`challenge-${name}-goal`)}
        </span>
        <Glyph name="help" />
      </button>
      {briefing && <Briefing {...{ table, name }} onClose={() => setBriefing(false)} />}
    </>
  );
}
