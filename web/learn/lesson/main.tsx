import { useEffect, useRef, useState } from "preact/hooks";
import { api, useFetched } from "../../api";
import {
  Button,
  Cauldron,
  ErrorNotice,
  LinkButton,
  Loading,
  mount,
  Notice,
  prefersReducedMotion,
  replaceAddress,
  Shell,
  siteUrl,
  t,
  useStore,
} from "../../shared";
import { FirstGame } from "../FirstGame";
import { Paragraphs, Prose } from "../Prose";
import { keepFound, passTask, progress } from "../progress";
import { type Lesson, type Remark, Stage, type Task } from "./Stage";
import "../learn.css";
import "./lesson.css";

/** Each new step is read from its top, by eye and by screen reader. */
function Title({ text }: { text: string }) {
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    title.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <h1 ref={title} tabIndex={-1}>
      {text}
    </h1>
  );
}

interface ExerciseProps {
  lesson: Lesson;
  task: Task;
  place: number;
  onNext: () => void;
}

function Exercise({ lesson, task, place, onNext }: ExerciseProps) {
  const [found, setFound] = useState(() => {
    const kept = progress.read();
    return kept.task === place ? kept.found.filter((each) => task.answers.includes(each)) : [];
  });
  const [miss, setMiss] = useState<{ option: string; remark: Remark } | null>(null);
  const solved = found.length === task.answers.length;
  const [first, second] = task.ingredients;
  const params = { first, second, potion: task.potion };
  const id = `lesson-task-${task.kind}`;

  // On a phone it may appear under the edge of the screen.
  const verdict = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const behavior = prefersReducedMotion() ? "auto" : "smooth";
    if (miss || solved) verdict.current?.scrollIntoView({ block: "nearest", behavior });
  }, [miss, solved]);

  function pick(option: string, remark = task.wrong[option]) {
    if (solved) return;
    setMiss(remark ? { option, remark } : null);
    if (remark || found.includes(option)) return;
    setFound([...found, option]);
    keepFound(place, [...found, option]);
  }

  return (
    <div class="panel learn-bleed lesson-card" data-task={task.kind}>
      <div class="stack lesson-words">
        <Title text={t(id, params)} />
        <Paragraphs text={t(`${id}.text`, params)} />
        <p class="lesson-ask">
          <Prose text={t(`${id}.ask`, params)} />
          {task.answers.length > 2 && (
            <span class="badge">{t("lesson-found", { found: found.length, all: task.answers.length })}</span>
          )}
        </p>
      </div>
      <div class="stack lesson-stage">
        <Stage
          lesson={lesson}
          task={task}
          found={found}
          wrong={miss?.option ?? null}
          solved={solved}
          onPick={pick}
        />
      </div>
      <div ref={verdict} class="stack lesson-verdict" aria-live="polite">
        {miss && (
          <Notice kind="warning">
            <Prose text={t(`lesson-wrong-${miss.remark.code}`, { ...params, ...miss.remark.params })} />
          </Notice>
        )}
        {solved && (
          <>
            <Notice kind="good">
              <Prose text={t(`${id}.done`, params)} />
            </Notice>
            <Button kind="primary" data-next onClick={onNext}>
              {t("lesson-next")}
            </Button>
          </>
        )}
      </div>
    </div>
  );
}

function Diploma() {
  return (
    <div class="panel stack lesson-diploma">
      <Cauldron potion="blue+" size={130} silent />
      <Title text={t("lesson-end")} />
      <Paragraphs text={t("lesson-end.text")} />
      <div class="row">
        <FirstGame primary />
        <LinkButton href={siteUrl("learn/puzzles/")}>{t("learn-puzzles.start")}</LinkButton>
      </div>
    </div>
  );
}

function Course({ lesson }: { lesson: Lesson }) {
  const all = lesson.tasks.length;
  const kept = useStore(progress);
  const furthest = kept.task % all;
  const open = kept.lessonDone ? all : furthest;
  const [place, setPlace] = useState(() => {
    const step = Number(new URLSearchParams(location.search).get("step"));
    return Number.isInteger(step) && step >= 1 && step <= open + 1 ? step - 1 : furthest;
  });
  const task = lesson.tasks[place];
  function go(to: number) {
    setPlace(to);
    replaceAddress(`?step=${to + 1}`);
  }
  function next() {
    passTask(place, all);
    go(place + 1);
  }
  return (
    <div class="stack lesson">
      <div class="lesson-progress">
        <Button
          kind="quiet"
          glyph="left"
          data-repeatable
          label={t("lesson-back")}
          disabled={place === 0}
          onClick={() => go(place - 1)}
        />
        <progress max={all} value={Math.max(place, furthest)} aria-label={t("learn-lesson")} />
        <span class="hint">{t("lesson-found", { found: Math.min(place + 1, all), all })}</span>
        <Button
          kind="quiet"
          glyph="right"
          label={t("lesson-forward")}
          disabled={place >= open}
          onClick={() => go(place + 1)}
        />
      </div>
      {task ? <Exercise key={place} lesson={lesson} task={task} place={place} onNext={next} /> : <Diploma />}
    </div>
  );
}

function LessonPage() {
  const { value, error, setback } = useFetched([], (signal) => api.get("/api/lesson", { signal }));
  return (
    <Shell title={t("learn-lesson")} section="learn">
      <ErrorNotice error={error ?? setback} />
      {value ? <Course lesson={value} /> : !error && <Loading />}
    </Shell>
  );
}

mount(LessonPage);
