import { useState } from "preact/hooks";
import { api, type Schemas, useFetched } from "../../api";
import { Grid, NoteView, Pictured, Steps } from "../../notebook";
import { noted, withMark } from "../../notes";
import {
  ALCHEMICALS,
  Alchemical,
  Button,
  CopyField,
  capital,
  Dialog,
  INGREDIENTS,
  Ingredient,
  Notice,
  t,
} from "../../shared";
import { Options } from "../Options";
import { progress, remember } from "../progress";

export type Puzzle = Schemas["PuzzleSheet"];

/** A server on this computer alone has no address to give, but the code opens on any other. */
function Share({ code, onClose }: { code: string; onClose: () => void }) {
  const site = useFetched([], (signal) => api.get("/api/site", { signal })).value;
  const path = `learn/puzzles/?p=${code}`;
  return (
    <Dialog title={t("puzzle-share")} onClose={onClose}>
      {site && (
        <>
          <p>{t(`puzzle-reach-${site.reach}`)}</p>
          <CopyField label={t("puzzle-link")} text={`${site.url ?? "/"}${path}`} rows={2} />
        </>
      )}
    </Dialog>
  );
}

export function Solving({ puzzle, onAnother }: { puzzle: Puzzle; onAnother: () => void }) {
  const { code, ingredient, answer, hints } = puzzle;
  const kept = progress.read().puzzle;
  const [work, setWork] = useState(kept?.code === code ? kept : { code, marks: {}, hints: 0 });
  const [guess, setGuess] = useState<string | null>(null);
  const [sharing, setSharing] = useState(false);
  const solved = guess === answer;
  const given = hints.slice(0, work.hints);
  const against = guess && puzzle.against[guess];

  function change(part: Partial<typeof work>) {
    setWork({ ...work, ...part });
    if (!solved) remember({ puzzle: { ...work, ...part } });
  }

  function tryOut(alchemical: string) {
    if (solved) return;
    setGuess(alchemical);
    if (alchemical === answer) remember({ puzzle: null });
  }

  // A supposition only pretends to cross its cells out.
  const shown = given.filter((step) => step.rule !== "suppose").flatMap((step) => step.cells);
  const left = (id: string) => ALCHEMICALS.filter((each) => !shown.some(([i, a]) => i === id && a === each));
  const cross = (id: string, alchemical: string) =>
    change({ marks: withMark(work.marks, id, alchemical, work.marks[id]?.[alchemical] ? null : "out") });

  return (
    <div class="puzzle-desk" data-puzzle={code}>
      <section class="panel stack puzzle-clues">
        <h2 class="puzzle-question">
          <Ingredient id={ingredient} size={48} silent />
          {t("puzzle-question", { ingredient })}
        </h2>
        <ul class="bare-list" aria-label={t("puzzle-clues")}>
          {puzzle.typed_notes.map((fact, place) => (
            <li key={place}>
              <NoteView note={noted(fact)} />
            </li>
          ))}
        </ul>
        <p class="hint">{t(`puzzle-level-${puzzle.difficulty}.text`)}</p>
      </section>
      <section class="panel stack learn-bleed puzzle-grid">
        <p class="hint">{t("puzzle-scratch")}</p>
        <div class="learn-sheet">
          <Grid
            marks={work.marks}
            candidates={
              given.length ? Object.fromEntries(INGREDIENTS.map((id) => [id, left(id)])) : undefined
            }
            onCell={cross}
          />
        </div>
        <div aria-live="polite" class="puzzle-hints">
          {given.length > 0 && <Steps steps={given} />}
        </div>
        <div class="row">
          <Button
            glyph="help"
            data-hint
            disabled={given.length === hints.length}
            onClick={() => change({ hints: solved ? hints.length : given.length + 1 })}
          >
            {solved ? t("puzzle-reasoning") : t("puzzle-hint", { left: hints.length - given.length })}
          </Button>
          <Button kind="quiet" glyph="link" data-share onClick={() => setSharing(true)}>
            {t("puzzle-share")}
          </Button>
        </div>
      </section>
      <section class="panel stack puzzle-answer">
        <h2>{t("puzzle-your-answer")}</h2>
        <Options
          options={ALCHEMICALS}
          columns={4}
          right={solved ? [answer] : []}
          wrong={guess}
          draw={(id) => <Alchemical id={id} size={48} />}
          onPick={tryOut}
        />
        <div class="stack" aria-live="polite">
          {against && (
            <Notice kind="warning">
              <strong>{t("puzzle-wrong")}</strong>
              <Steps steps={against} />
            </Notice>
          )}
          {solved && (
            <>
              <Notice kind="good">
                <strong>{t("puzzle-solved", { hints: given.length })}</strong>{" "}
                <Pictured text={capital(t("puzzle-answer", { ingredient, answer }))} />
              </Notice>
              <Button kind="primary" onClick={onAnother}>
                {t("puzzle-new")}
              </Button>
            </>
          )}
        </div>
      </section>
      {sharing && <Share code={code} onClose={() => setSharing(false)} />}
    </div>
  );
}
