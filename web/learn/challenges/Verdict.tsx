import { useState } from "preact/hooks";
import { useFetched } from "../../api";
import { challengeAt, challenges, listChallenges, nextChallenge, startChallenge } from "../../record";
import type { Table } from "../../session";
import {
  Button,
  Dialog,
  ErrorNotice,
  LinkButton,
  Notice,
  siteUrl,
  t,
  useAction,
  useStore,
} from "../../shared";
import { Paragraphs } from "../Prose";
import { Folded } from "./Goal";

/** What the table of a challenge offers once it has ended. The lesson comes first, unless it would spoil a retry. */
export function Verdict({ table }: { table: Table }) {
  const { ending } = table.state.table;
  const name = challengeAt(table.state.table) ?? "";
  const [explaining, explain] = useState(true);
  const { run, busy, error } = useAction();
  const all = useFetched([], listChallenges).value?.map((each) => each.name) ?? [];
  const next = nextChallenge(all, useStore(challenges).solved, name);
  const solved = ending === "solved";

  const start = (act: "again" | "next", which: string) => (
    <Button
      kind={solved === (act === "next") ? "primary" : "plain"}
      data-act={act}
      aria-disabled={busy}
      onClick={() => run(() => startChallenge(which, table.id))}
    >
      {t(`challenges-${act}`)}
    </Button>
  );
  const toAll = <LinkButton href={siteUrl("learn/challenges/")}>{t("challenges-all")}</LinkButton>;
  const onward = (
    <>
      {(solved || !next) && toAll}
      {next && start("next", next)}
      {!solved && start("again", name)}
    </>
  );
  const lesson = t(`challenge-${name}-lesson`);
  return (
    <div class="stack" data-ending={ending}>
      <div class="friends-buttons">
        <Button glyph="help" aria-haspopup="dialog" onClick={() => explain(true)}>
          {t("challenges-why")}
        </Button>
        {onward}
      </div>
      {!explaining && <ErrorNotice error={error} />}
      {explaining && (
        <Dialog title={t(`challenges-ending-${ending}`)} onClose={() => explain(false)} actions={onward}>
          <Notice kind={solved ? "good" : "warning"}>
            <strong>{t(`challenge-${name}-goal`)}</strong>
            {!solved && <p>{t(`challenges-ending-${ending}.text`)}</p>}
          </Notice>
          <Paragraphs text={solved ? lesson : t(`challenge-${name}-nudge`)} />
          {!solved && <Folded label={t("challenges-reveal")} text={lesson} />}
          <ErrorNotice error={error} />
        </Dialog>
      )}
    </div>
  );
}
