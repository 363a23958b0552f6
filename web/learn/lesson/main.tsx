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
  Shell,
  siteUrl,
  t,
} from "../../shared";
import { FirstGame } from "../FirstGame";
import { Paragraphs, Prose } from "../Prose";
import { progress, remember } from "../progress";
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

function Exercise({ lesson, task, onNext }: { lesson: Lesson; task: Task; onNext: () => void }) {
  const [found, setFound] = useState<string[]>([]);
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
    if (!remark && !found.includes(option)) setFound([...found, option]);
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
  const [place, setPlace] = useState(() => progress.read().task % all);
  const task = lesson.tasks[place];
  function go(to: number) {
    setPlace(to);
    remember(to < all ? { task: to } : { task: 0, lessonDone: true });
  }
  return (
    <div class="stack lesson">
      <div class="lesson-progress">
        <Button
          kind="quiet"
          glyph="left"
          label={t("lesson-back")}
          disabled={place === 0}
          onClick={() => go(place - 1)}
        />
        <progress max={all} value={place} aria-label={t("learn-lesson")} />
        <span class="hint">{t("lesson-found", { found: Math.min(place + 1, all), all })}</span>
      </div>
      {task ? <Exercise key={place} lesson={lesson} task={task} onNext={() => go(place + 1)} /> : <Diploma />}
    </div>
  );
}

function LessonPage() {
  const { value, error } = useFetched([], (signal) => api.get("/api/lesson", { signal }));
  return (
    <Shell title={t("learn-lesson")} section="learn">
      {value ? <Course lesson={value} /> : error ? <ErrorNotice error={error} /> : <Loading />}
    </Shell>
  );
}

mount(LessonPage);
