// The reader's arithmetic, as in alchemists.reader. codes.test.ts holds the two to the same answers.

import { type Fact, golemTest, potionsOfSale, without } from "../notes";
import { aspectsOf, type IngredientId, POTIONS, type PotionId } from "../shared";
import type { Secret, Trigger } from "./codes";

export const QUALITIES = ["exact", "right_sign", "neutral", "wrong_sign"];

/** For each question: how many cards it takes, and whether they are named aloud. */
export const QUESTIONS = {
  student: { cards: 2, aloud: false },
  drink: { cards: 2, aloud: false },
  exhibit: { cards: 2, aloud: false },
  check: { cards: 2, aloud: false },
  sell: { cards: 2, aloud: false },
  aspect: { cards: 1, aloud: true },
  confirm: { cards: 2, aloud: true },
  library: { cards: 1, aloud: false },
  golem: { cards: 1, aloud: false },
  animate: { cards: 2, aloud: false },
};

export type QuestionKind = keyof typeof QUESTIONS;

export interface Question {
  kind: QuestionKind;
  cards: IngredientId[];
  /** The potion offered or asked about, or the color of a debunk. */
  about: string | null;
}

export const isQuestion = (kind: string): kind is QuestionKind => Object.hasOwn(QUESTIONS, kind);

function react(first: string, second: string): string {
  const others = aspectsOf(second);
  const shared = aspectsOf(first).find(
    ({ sign, big }, n) => sign === others[n]?.sign && big !== others[n].big,
  );
  return shared ? shared.color + shared.sign : "neutral";
}

function qualityOf(made: string, offered: string): string {
  if (made === offered) return "exact";
  if (made === "neutral") return "neutral";
  return made.at(-1) === offered.at(-1) ? "right_sign" : "wrong_sign";
}

const aspectIn = (alchemical: string, color: string | null) =>
  aspectsOf(alchemical).find((aspect) => aspect.color === color);

/** Whether this is one of the two ingredients that together animate the golem. */
export function wakesGolem({ solution, golem }: Secret, card: IngredientId): boolean {
  const fits = ({ color, big }: Trigger) => aspectIn(solution[card], color)?.sign === (big ? "+" : "-");
  return golem !== null && fits(golem.ears) && fits(golem.chest);
}

export function answerTo(secret: Secret, { kind, cards, about }: Question): string {
  const [first = "", second = ""] = cards.map((card) => secret.solution[card]);
  const reacts = (part?: Trigger) => part && aspectIn(first, part.color)?.big === part.big;
  switch (kind) {
    case "sell":
      return qualityOf(react(first, second), about ?? "");
    case "aspect":
      return aspectIn(first, about)?.sign ?? "";
    case "confirm":
      return react(first, second) === about ? "yes" : "no";
    case "library":
      return first.replaceAll("+", "").length % 2 === 0 ? "solar" : "lunar";
    case "golem":
      if (reacts(secret.golem?.ears)) return reacts(secret.golem?.chest) ? "both" : "ears";
      return reacts(secret.golem?.chest) ? "chest" : "neither";
    case "animate":
      return cards.every((card) => wakesGolem(secret, card)) ? "yes" : "no";
    case "student":
    case "drink":
    case "exhibit":
    case "check":
      return react(first, second);
  }
}

/** What an answer says. */
export function factFrom({ kind, cards: [first, second], about }: Question, answer: string): Fact | null {
  if (!first) return null;
  const only = (potion: string | null) => POTIONS.filter((each) => each === potion);
  const makes = (potions: PotionId[]): Fact | null =>
    second ? { fact: "makes", first, second, potions } : null;
  switch (kind) {
    case "student":
    case "drink":
    case "exhibit":
    case "check":
      return makes(only(answer));
    case "sell":
      return makes(potionsOfSale(about ?? "", answer));
    case "aspect":
      return { fact: "has", ingredient: first, aspects: only(about + answer) };
    case "confirm":
      return makes(answer === "yes" ? only(about) : without(POTIONS, only(about)));
    case "library":
      return { fact: "shines", ingredient: first, solar: answer === "solar" };
    case "golem":
      return golemTest(first, answer);
    case "animate":
      return second ? { fact: "animation", first, second, success: answer === "yes" } : null;
  }
}
