import padlockOpen from "virtual:icon/padlock-open";
import { Alchemical, Aspect, Button, capital, Icon, INGREDIENTS, Ingredient, name, t } from "../../shared";
import { readCode } from "../codes";
import { answersSeen, type Game, recordLook } from "../game";
import { useSecret } from "../locking";
import { wakesGolem } from "../questions";
import { back, go } from "../route";
import { Screen } from "./Screen";

export function Solution({ code }: { code: string }) {
  const secret = readCode(code);
  const [first, second] = INGREDIENTS.filter((card) => wakesGolem(secret, card));
  return (
    <>
      <ul class="reader-solution bare-list">
        {INGREDIENTS.map((card) => (
          <li key={card} class="panel">
            <Ingredient id={card} size={52} silent />
            <b>{capital(name("ingredient", card))}</b>
            <Alchemical id={secret.solution[card]} size={68} />
          </li>
        ))}
      </ul>
      {secret.golem && (
        <section class="panel stack">
          {Object.entries(secret.golem).map(([part, { color, big }]) => (
            <p key={part} class="reader-line">
              <Aspect id={color} big={big} size={32} silent />
              {t(`reader-trigger-${part}`, { color, big })}
            </p>
          ))}
          <p>{t("reader-animating-pair", { first, second })}</p>
        </section>
      )}
    </>
  );
}

export function Answers({ game }: { game: Game }) {
  const [shown, setShown] = useSecret(false, answersSeen(game));
  function show() {
    if (!answersSeen(game)) recordLook(game, "answers");
    setShown(true);
  }
  return (
    <Screen title={t("reader-tool-answers")}>
      {shown ? (
        <>
          <Solution code={game.code} />
          <Button kind="primary" onClick={() => go("history")}>
            {t("reader-answers-history")}
          </Button>
        </>
      ) : (
        <section class="panel stack reader-centered">
          <Icon path={padlockOpen} size={88} />
          <h2>{t("reader-answers-ask")}</h2>
          <p>{t("reader-answers-warning")}</p>
          <Button kind="primary" class="reader-main" onClick={back}>
            {t("reader-answers-not-yet")}
          </Button>
          <Button kind="danger" onClick={show}>
            {t("reader-answers-show")}
          </Button>
        </section>
      )}
    </Screen>
  );
}
