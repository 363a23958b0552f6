import { useFetched } from "../api";
import { myTables } from "../session";
import { Button, ErrorNotice, hasMessage, LinkButton, name, t, useAction, useStore } from "../shared";
import { costlyKinds, counted, type Game } from "./career";
import { challenges, listChallenges, nextChallenge, startChallenge } from "./challenges";
import { Trend } from "./Trend";
import { resultText, reviewUrl, tenths } from "./words";

const KINDS_SHOWN = 3;

function Training({ kind }: { kind: string }) {
  const { run, busy, error } = useAction();
  const all = useFetched([], listChallenges).value ?? [];
  const fitting = all.filter(({ topic }) => topic === kind).map((each) => each.name);
  const chosen = nextChallenge(fitting, useStore(challenges).solved) ?? fitting[0];
  if (!chosen) return null;
  return (
    <>
      <Button aria-disabled={busy} onClick={() => run(() => startChallenge(chosen))}>
        {t("record-train", { challenge: t(`challenge-${chosen}`) })}
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}

/** What the reviews of these games have found. */
export function Mistakes({ all }: { all: Game[] }) {
  const [games, known] = [counted(all), useStore(myTables)];
  const reviewed = games.filter(({ losses }) => losses);
  const reviewable = games.filter(({ id, losses }) => !losses && Object.hasOwn(known, id));
  const latest = reviewable.at(-1);
  // A file of things may bring a kind that a later release has named.
  const kinds = costlyKinds(games).filter(({ kind }) => hasMessage(`topic-${kind}`));
  const [worst] = kinds;
  return (
    <>
      <section class="panel stack">
        <h2>{t("record-losses")}</h2>
        <p class="hint">
          {t(reviewed.length > 0 ? "record-losses.text" : "record-losses.none")}{" "}
          {games.length < all.length && t("record-losses.apart")}
        </p>
        {reviewed.length > 0 && <Trend games={reviewed} measure={({ losses }) => losses?.cost ?? 0} />}
        {reviewed.length > 0 && latest && (
          <p class="hint">{t("record-losses.missing", { games: reviewable.length })}</p>
        )}
        {latest && (
          <LinkButton glyph="eye" href={reviewUrl(latest)}>
            {t("record-losses.review", { result: resultText(latest) })}
          </LinkButton>
        )}
      </section>
      {worst && (
        <section class="panel stack">
          <h2>{t("record-costliest")}</h2>
          <p class="hint">{t("record-per-game")}</p>
          <ol class="bare-list record-kinds">
            {kinds.slice(0, KINDS_SHOWN).map(({ kind, cost }) => (
              <li key={kind} style={{ "--share": cost / worst.cost }}>
                <span>{name("topic", kind)}</span> <b>{tenths(cost)}</b>
              </li>
            ))}
          </ol>
          <Training kind={worst.kind} />
        </section>
      )}
    </>
  );
}
