import { useFetched } from "../../api";
import { challenges, gather, listChallenges, nextChallenge, startChallenge } from "../../record";
import { classes, ErrorNotice, Glyph, Loading, mount, Shell, t, useAction, useStore } from "../../shared";
import "../learn.css";
import "./challenges.css";

function Challenges() {
  const { value, error, setback } = useFetched([], listChallenges);
  useFetched([], gather);
  const starting = useAction();
  const { solved, missed } = useStore(challenges);
  const all = value?.map(({ name }) => name) ?? [];
  const next = nextChallenge(all, solved);
  const stateOf = (name: string) => (solved.includes(name) ? "solved" : missed.includes(name) && "missed");
  const count = { solved: all.filter((name) => solved.includes(name)).length, all: all.length };
  return (
    <Shell title={t("challenges-title")} section="learn">
      <div class="stack learn-hub">
        <h1>{t("challenges-title")}</h1>
        <p class="learn-lead">{t("challenges-title.text")}</p>
        <ErrorNotice error={starting.error ?? error ?? setback} />
        {value ? <p>{t("challenges-count", count)}</p> : !error && <Loading />}
        <ol class="bare-list challenge-list">
          {all.map((name, place) => {
            const state = stateOf(name);
            return (
              <li key={name}>
                <button
                  type="button"
                  class={classes("panel", name === next && "challenge-next")}
                  data-challenge={name}
                  data-state={state || undefined}
                  aria-disabled={starting.busy}
                  onClick={() => starting.run(() => startChallenge(name))}
                >
                  <i aria-hidden="true">{state === "solved" ? <Glyph name="check" /> : place + 1}</i>
                  <strong>
                    {t(`challenge-${name}`)}{" "}
                    {state && <span class="badge">{t(`challenges-state-${state}`)}</span>}
                  </strong>
                  <span class="hint">{t(`challenge-${name}-goal`)}</span>
                </button>
              </li>
            );
          })}
        </ol>
      </div>
    </Shell>
  );
}

mount(Challenges);
