import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, keepPythonInReserve, useFetched } from "../../api";
import {
  Button,
  ErrorNotice,
  Loading,
  mount,
  pushAddress,
  replaceAddress,
  Segmented,
  Shell,
  siteUrl,
  t,
} from "../../shared";
import { progress } from "../progress";
import { Solving } from "./Solving";
import { Unfinished } from "./Unfinished";
import "../learn.css";
import "./puzzles.css";

const DIFFICULTIES = ["easy", "medium", "hard"] as const;
type Difficulty = (typeof DIFFICULTIES)[number];

const linked = () => new URLSearchParams(location.search).get("p");

interface Wanted {
  code?: string;
  difficulty?: Difficulty;
}

/** The puzzle in the address, else the one last worked on if it is unsolved, else a new one. */
function opening(): Wanted {
  const [latest] = progress.read().puzzles;
  return { code: linked() ?? (latest?.solved ? undefined : latest?.code) };
}

function usePuzzle() {
  const [wanted, want] = useState(opening);
  const { code, difficulty } = wanted;
  const { last, error, setback, waiting } = useFetched([wanted], async (signal) => ({
    wanted,
    puzzle: await (code
      ? api.get("/api/puzzles/{code}", { path: { code }, signal })
      : api.get("/api/puzzles", { query: { difficulty }, signal })),
  }));
  const puzzle = last?.puzzle;
  const loading = last?.wanted !== wanted && !error;

  useLayoutEffect(() => void scrollTo(0, 0), [wanted]);
  useLayoutEffect(() => {
    if (puzzle && linked() !== puzzle.code) (linked() ? pushAddress : replaceAddress)(`?p=${puzzle.code}`);
  }, [puzzle]);
  useEffect(() => {
    // A dialog that closes goes back too, to the same puzzle.
    const reopen = () => linked() !== puzzle?.code && want(opening());
    addEventListener("popstate", reopen);
    return () => removeEventListener("popstate", reopen);
  }, [puzzle]);

  return {
    // The old puzzle comes back if the new one is overdue, since it needs no server.
    puzzle: loading && !waiting ? undefined : puzzle,
    difficulty: (loading && difficulty) || puzzle?.difficulty || "easy",
    loading,
    error: error ?? setback,
    want,
  };
}

function Puzzles() {
  const { puzzle, difficulty, loading, error, want } = usePuzzle();
  const deal = (difficulty: Difficulty) => want({ difficulty });
  const another = (
    <Button kind="primary" onClick={() => deal(difficulty)}>
      {t("puzzle-new")}
    </Button>
  );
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
        {loading && <Loading />}
        {puzzle && <Solving key={puzzle.code} puzzle={puzzle} afterwards={another} />}
        {(puzzle || error) && <Unfinished shown={puzzle?.code} onOpen={(code) => want({ code })} />}
        <p class="hint">
          {t("puzzle-newcomer")} <a href={siteUrl("learn/lesson/")}>{t("learn-lesson.start")}</a>
        </p>
      </div>
    </Shell>
  );
}

keepPythonInReserve();
mount(Puzzles);
