import { useEffect, useState } from "preact/hooks";
import { api, Button, ErrorNotice, Loading, mount, Segmented, Shell, siteUrl, t } from "../../shared";
import { progress } from "../progress";
import { type Puzzle, Solving } from "./Solving";
import "../learn.css";
import "./puzzles.css";

const DIFFICULTIES = ["easy", "medium", "hard"];
const linked = () => new URLSearchParams(location.search).get("p");

/** The puzzle in the address, else the one last worked on, else a new one. */
function usePuzzle() {
  const opening = (code = linked() ?? progress.read().puzzle?.code) => ({
    path: code ? `/${encodeURIComponent(code)}` : "",
  });
  const [wanted, want] = useState(opening);
  const [puzzle, setPuzzle] = useState<Puzzle | null>(null);
  const [error, setError] = useState<unknown>(null);

  useEffect(() => {
    const request = new AbortController();
    setError(null);
    api<Puzzle>(`/api/puzzles${wanted.path}`, { signal: request.signal }).then(
      (made) => {
        setPuzzle(made);
        if (linked() !== made.code)
          history[linked() ? "pushState" : "replaceState"](null, "", `?p=${made.code}`);
      },
      (caught) => request.signal.aborted || setError(caught),
    );
    const reopen = () => want(opening());
    addEventListener("popstate", reopen, { signal: request.signal });
    return () => request.abort();
  }, [wanted]);

  return { puzzle, error, deal: (difficulty: string) => want({ path: `?difficulty=${difficulty}` }) };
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
