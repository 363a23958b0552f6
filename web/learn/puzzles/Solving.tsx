import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Schemas, useFetched } from "../../api";
import { Grid, NoteView, Pictured, Steps } from "../../notebook";
import { noted, withMark } from "../../notes";
import { noteSolved } from "../../record";
import {
  ALCHEMICALS,
  Alchemical,
  Button,
  CopyField,
  capital,
  Dialog,
  ErrorNotice,
  INGREDIENTS,
  Ingredient,
  Loading,
  Notice,
  t,
  useStore,
} from "../../shared";
import { whereabouts } from "../../site";
import { Options } from "../Options";
import { changeWork, progress, type Work, workOn } from "../progress";
import "./puzzles.css";

export type Puzzle = Schemas["PuzzleSheet"];

/** A server on this computer alone has no address to give, but the code opens on any other. */
function Share({ code, onClose }: { code: string; onClose: () => void }) {
  const { value: site, error, setback } = useFetched([], whereabouts);
  const path = `learn/puzzles/?p=${code}`;
  return (
    <Dialog title={t("puzzle-share")} onClose={onClose}>
      <ErrorNotice error={error ?? setback} />
      {!site && !error && <Loading />}
      {site && (
        <>
          <p>{t(`puzzle-reach-${site.reach}`)}</p>
          <CopyField label={t("puzzle-link")} text={`${site.url ?? "/"}${path}`} rows={2} />
        </>
      )}
    </Dialog>
  );
}

/** `afterwards` is offered once it is solved. */
export function Solving({ puzzle, afterwards }: { puzzle: Puzzle; afterwards: ComponentChildren }) {
  const { code, ingredient, difficulty, answer, hints } = puzzle;
  useStore(progress);
  const work = workOn(code);
  const { solved } = work;
  const [guess, setGuess] = useState<string | null>(null);
  const [sharing, setSharing] = useState(false);
  // Reading the reasoning afterwards does not count as taking hints.
  const [reasoning, setReasoning] = useState(false);
  const [asked, setAsked] = useState(0);
  const given = reasoning ? hints : hints.slice(0, work.hints);
  const against = !solved && guess && puzzle.against[guess];
  const lastLeft = work.wrong.length === ALCHEMICALS.length - 1;

  // A new hint is read together with the cells that it crosses out.
  const [sheet, hintBox, verdict] = [
    useRef<HTMLElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
  ];
  useEffect(() => {
    const newest = hintBox.current?.querySelector<HTMLElement>(":scope > ol > li:last-child");
    hintBox.current?.scrollTo(0, reasoning ? 0 : (newest?.offsetTop ?? 0));
    if (asked) sheet.current?.scrollIntoView({ block: "end" });
  }, [asked]);
  useEffect(() => {
    if (guess) verdict.current?.scrollIntoView({ block: "nearest" });
  }, [guess]);

  useEffect(() => {
    if (solved) noteSolved(code, { difficulty, hints: work.hints, wrong: work.wrong.length });
  }, [solved]);

  function change(part: (work: Work) => Partial<Work>) {
    changeWork(code, (old) => ({ title: { ingredient, difficulty }, ...part(old) }));
  }

  function hint() {
    if (solved) setReasoning(true);
    else change((old) => ({ hints: old.hints + 1 }));
    setAsked(asked + 1);
  }

  function tryOut(alchemical: string) {
    if (solved) return;
    setGuess(alchemical);
    change(({ wrong }) =>
      alchemical === answer ? { solved: true } : { wrong: [...new Set([...wrong, alchemical])] },
    );
  }

  // A supposition only pretends to cross its cells out.
  const shown = given.filter((step) => step.rule !== "suppose").flatMap((step) => step.cells);
  const left = (id: string) => ALCHEMICALS.filter((each) => !shown.some(([i, a]) => i === id && a === each));
  const cross = (id: string, alchemical: string) =>
    change(({ marks }) => ({
      marks: withMark(marks, id, alchemical, marks[id]?.[alchemical] ? null : "out"),
    }));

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
      <section ref={sheet} class="panel stack learn-bleed puzzle-grid">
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
        <div ref={hintBox} aria-live="polite" class="puzzle-hints" tabIndex={given.length ? 0 : undefined}>
          {given.length > 0 && <Steps steps={given} />}
        </div>
        <div class="row">
          <Button glyph="help" data-hint disabled={given.length === hints.length} onClick={hint}>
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
          wrong={work.wrong}
          draw={(id) => <Alchemical id={id} size={48} />}
          onPick={tryOut}
        />
        <div ref={verdict} class="stack puzzle-verdict" aria-live="polite">
          {against && (
            <Notice kind="warning">
              <strong>{t("puzzle-wrong")}</strong>
              <Steps steps={against} />
            </Notice>
          )}
          {solved && (
            <>
              <Notice kind={lastLeft ? "info" : "good"}>
                <strong>
                  {lastLeft
                    ? t("puzzle-last-left")
                    : t("puzzle-solved", { hints: work.hints, wrong: work.wrong.length })}
                </strong>{" "}
                <Pictured text={capital(t("puzzle-answer", { ingredient, answer }))} />
              </Notice>
              {afterwards}
            </>
          )}
        </div>
      </section>
      {sharing && <Share code={code} onClose={() => setSharing(false)} />}
    </div>
  );
}
