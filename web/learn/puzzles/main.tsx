import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, useFetched } from "../../api";
import { Button, ErrorNotice, Loading, mount, Segmented, Shell, siteUrl, t } from "../../shared";
import { progress } from "../progress";
import { Solving } from "./Solving";
import "../learn.css";
import "./puzzles.css";

const DIFFICULTIES = ["easy", "medium", "hard"] as const;
type Difficulty = (typeof DIFFICULTIES)[number];

const linked = () => new URLSearchParams(location.search).get("p");

/** The puzzle in the address, else the one last worked on, else a new one. */
function usePuzzle() {
  const opening = () => ({ code: linked() ?? progress.read().puzzle?.code });
  const [wanted, want] = useState<{ code?: string; difficulty?: Difficulty }>(opening);
  const { code, difficulty } = wanted;
  const {
    last: puzzle,
    error,
    setback,
  } = useFetched([wanted], (signal) =>
    code
      ? api.get("/api/puzzles/{code}", { path: { code }, signal })
      : api.get("/api/puzzles", { query: { difficulty }, signal }),
  );

  useLayoutEffect(() => {
    if (puzzle && linked() !== puzzle.code)
      history[linked() ? "pushState" : "replaceState"](null, "", `?p=${puzzle.code}`);
  }, [puzzle]);
  useEffect(() => {
    const reopen = () => want(opening());
    addEventListener("popstate", reopen);
    return () => removeEventListener("popstate", reopen);
  }, []);

  return { puzzle, error: error ?? setback, deal: (difficulty: Difficulty) => want({ difficulty }) };
}

function Puzzles() {
  const { puzzle, error, deal } = usePuzzle();
  const difficulty = puzzle?.difficulty ?? "easy";
  return (
    <Shell title={t("learn-puzzles")} section="learn">
      <div class="stack puzzle-page">
        <div class="puzzle-head">
          <h1>{t("learn-puzzles")}</h1>
          <Segmented
            label={t("puzzle-difficulty")}
            hideLabel
            options={DIFFICULTIES.map((value) => ({ value, label: t(`puzzle-level-${value}`) }))}
            value={difficulty}
            onChange={deal}
          />
          <Button glyph="redo" data-deal onClick={() => deal(difficulty)}>
            {t("puzzle-new")}
          </Button>
        </div>
        <ErrorNotice error={error} />
        {puzzle && <Solving key={puzzle.code} puzzle={puzzle} onAnother={() => deal(difficulty)} />}
        {!puzzle && !error && <Loading />}
        <p class="hint">
          {t("puzzle-newcomer")} <a href={siteUrl("learn/lesson/")}>{t("learn-lesson.start")}</a>
        </p>
      </div>
    </Shell>
  );
}

mount(Puzzles);
