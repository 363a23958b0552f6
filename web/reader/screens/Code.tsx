import { useState } from "preact/hooks";
import { Button, Notice, t } from "../../shared";
import { isAmbiguous, isFirstScheme, newCode } from "../codes";
import type { Game } from "../game";
import { back, go } from "../route";
import { Solution } from "./Answers";
import { Screen } from "./Screen";

export function Letters({ code }: { code: string }) {
  return (
    <p class="reader-code" role="img" aria-label={[...code].join(" ")} translate={false}>
      {[...code].map((letter, place) => (
        <span key={place}>{letter}</span>
      ))}
    </p>
  );
}

export function Code({ game: { code } }: { game: Game }) {
  return (
    <Screen title={t("reader-code-title")}>
      <section class="panel stack reader-centered">
        <Letters code={code} />
        <p>{t("reader-code-write")}</p>
        {isAmbiguous(code) && <Notice kind="warning">{t("reader-code-ambiguous")}</Notice>}
        <Button kind="primary" class="reader-main" onClick={back}>
          {t("reader-code-done")}
        </Button>
      </section>
      <section class="panel stack">
        <h2>{t("reader-official")}</h2>
        <p class="hint">{t(isFirstScheme(code) ? "reader-official-first" : "reader-official-untried")}</p>
        <Button onClick={() => go("check")}>{t("reader-official-mix")}</Button>
        <Button onClick={() => go("throw-away")}>{t("reader-official-compare")}</Button>
      </section>
    </Screen>
  );
}

/** A code that belongs to no game, so that its answers can be held beside the official app's. */
export function ThrowAway({ golem }: { golem: boolean }) {
  const [code, setCode] = useState(() => newCode(golem));
  return (
    <Screen title={t("reader-throw-away")}>
      <p>{t("reader-throw-away-how")}</p>
      <Letters code={code} />
      <Solution code={code} />
      <Button onClick={() => setCode(newCode(golem))}>{t("reader-throw-away-again")}</Button>
    </Screen>
  );
}
