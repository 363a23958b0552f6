import type { ComponentChildren } from "preact";
import {
  Alchemical,
  Cauldron,
  Cube,
  Glyph,
  IngredientCard,
  LinkButton,
  mount,
  Potion,
  Seal,
  Shell,
  Space,
  siteUrl,
  t,
  useStore,
} from "../shared";
import { FirstGame } from "./FirstGame";
import { progress } from "./progress";
import "./learn.css";

interface DoorProps {
  id: string;
  picture: ComponentChildren;
  done?: boolean;
  children: ComponentChildren;
}

function Door({ id, picture, done, children }: DoorProps) {
  return (
    <li class="panel learn-door">
      <div class="learn-picture" aria-hidden="true">
        {picture}
      </div>
      <div class="stack">
        <h2>
          {t(id)}{" "}
          {done && (
            <span class="badge">
              <Glyph name="check" /> {t("learn-done")}
            </span>
          )}
        </h2>
        <p>{t(`${id}.text`)}</p>
        <div class="row">{children}</div>
      </div>
    </li>
  );
}

function Learn() {
  const { lessonDone, task } = useStore(progress);
  const pieces = (
    <>
      <IngredientCard id="toad" size={60} />
      <Seal seat={0} kind="gold" size={46} />
      <Cube seat={0} size={30} />
    </>
  );
  return (
    <Shell title={t("learn-title")} section="learn">
      <div class="stack learn-hub">
        <h1>{t("learn-title")}</h1>
        <p class="learn-lead">{t("learn-lead")}</p>
        <ol class="bare-list learn-doors">
          <Door id="learn-lesson" done={lessonDone} picture={<Cauldron potion="red+" size={96} />}>
            <LinkButton kind={lessonDone ? "plain" : "primary"} href={siteUrl("learn/lesson/")}>
              {t(task ? "learn-lesson.resume" : "learn-lesson.start")}
            </LinkButton>
          </Door>
          <Door id="learn-game" picture={pieces}>
            <FirstGame primary={lessonDone} />
          </Door>
          <Door id="learn-puzzles" picture={<Alchemical id="+-+" size={84} />}>
            <LinkButton href={siteUrl("learn/puzzles/")}>{t("learn-puzzles.start")}</LinkButton>
          </Door>
          <Door id="challenges-title" picture={<Space id="debunk" size={84} />}>
            <LinkButton href={siteUrl("learn/challenges/")}>{t("challenges-title.start")}</LinkButton>
          </Door>
          <Door id="daily-title" picture={<Potion id="green+" size={84} />}>
            <LinkButton href={siteUrl("learn/daily/")}>{t("daily-title.start")}</LinkButton>
          </Door>
          <Door id="learn-rules" picture={<Space id="publish" size={84} />}>
            <LinkButton href={siteUrl("learn/rules/")}>{t("learn-rules.start")}</LinkButton>
          </Door>
        </ol>
      </div>
    </Shell>
  );
}

mount(Learn);
