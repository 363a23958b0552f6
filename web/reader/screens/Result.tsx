import insanityLoss from "virtual:figure/INSANITY_LOSS";
import studentFee from "virtual:figure/STUDENT_FEE";
import { useEffect } from "preact/hooks";
import { potionsOfSale } from "../../notes";
import {
  announce,
  Button,
  capital,
  flash,
  Glyph,
  list,
  Notice,
  name,
  t,
  useStore,
  watchable,
} from "../../shared";
import { type Game, inPublic, type SharedEntry, strike } from "../game";
import { useOnLock } from "../locking";
import { isQuestion, QUALITIES } from "../questions";
import { back, replaceWith } from "../route";
import { Desk } from "./Desk";
import { isMix, OutcomePicture, outcomeWords, questionWords } from "./outcome";
import { Screen } from "./Screen";

/** The entry whose asker still holds the phone. Only they may see the library's answer. */
export const justAsked = watchable<string | null>(null);

/** What the answer means at the table, for those who do not have the rules by heart. */
function reminder({ kind, about, answer }: SharedEntry): string {
  const negative = answer?.endsWith("-");
  if (kind === "student" && negative) return t("reader-then-student", { fee: Number(studentFee) });
  if (kind === "drink" && negative)
    return t(`reader-then-drink-${answer?.slice(0, -1)}`, { loss: Number(insanityLoss) });
  if (kind === "library") return t(answer ? "reader-then-library" : "reader-library-gone");
  if (kind !== "sell") return "";
  const potions = potionsOfSale(about ?? "", answer ?? "").map((id) => name("potion", id));
  return potions.length > 1 ? t("reader-sale-was", { potions: list(potions, "or") }) : "";
}

function Guarantees({ quality }: { quality: string }) {
  return (
    <div class="reader-guarantees">
      <p class="hint">{t("reader-guarantees-met")}</p>
      <ul class="bare-list">
        {QUALITIES.slice(QUALITIES.indexOf(quality)).map((step) => (
          <li key={step} class="badge">
            <Glyph name="check" size={16} />
            {name("quality", step)}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Shown({ game, entry }: { game: Game; entry: SharedEntry }) {
  const { kind, answer } = entry;
  const words = outcomeWords(entry);
  const isColored = isMix(kind) && answer !== "neutral";
  useEffect(() => {
    if (kind !== "library") announce(words);
  }, [kind, words]);
  function askAgain() {
    strike(game.id, entry.id, true);
    const number = game.entries.findIndex(({ id }) => id === entry.id) + 1;
    flash(t("reader-struck-now", { number }), { undo: () => strike(game.id, entry.id, false) });
    replaceWith(kind);
  }
  return (
    <Screen title={t(`reader-kind-${kind}`)}>
      {entry.struck && <Notice kind="warning">{t("reader-struck")}</Notice>}
      <section class="panel reader-result">
        {questionWords(entry) && <p class="reader-question">{questionWords(entry)}</p>}
        <div class="reader-picture">
          <OutcomePicture entry={entry} size={210} />
        </div>
        {words && <h2>{words}</h2>}
        {isColored && (
          <p class="reader-question">
            {capital(t("piece-aspect", { color: answer?.slice(0, -1), sign: answer?.at(-1) }))}
          </p>
        )}
        {reminder(entry) && <p>{reminder(entry)}</p>}
        {kind === "sell" && <Guarantees quality={answer ?? ""} />}
      </section>
      <Button kind="primary" class="reader-main" onClick={back}>
        {t("reader-done")}
      </Button>
      <Button kind="quiet" glyph="undo" onClick={askAgain}>
        {t("reader-ask-again")}
      </Button>
    </Screen>
  );
}

/** This phone's last answer, to be held up to the table. */
export function Result({ game }: { game: Game }) {
  const fresh = useStore(justAsked);
  const forget = () => justAsked.write(null);
  useOnLock(forget);
  useEffect(() => forget, []);
  const entry = game.entries.findLast(({ mine, kind }) => mine && isQuestion(kind));
  if (!entry) return <Desk game={game} />;
  return (
    <Shown game={game} entry={{ ...inPublic(entry), ...(entry.id === fresh && { answer: entry.answer }) }} />
  );
}
