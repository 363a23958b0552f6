// A question is a plain function from what has been picked so far to what the screen shows.
import type { ComponentChildren } from "preact";
import { INGREDIENTS } from "../../shared";
import type { Choice, Choices } from "../Spot";
import type { HandView, Option, Player, Question, View } from "../wire";

/** What the player has tapped, and may still change. */
export interface Picks {
  move?: string;
  piece?: string;
  ingredient?: string;
  alchemical?: string;
  color?: string;
  potion?: string;
  guarantee?: string;
  seal?: string;
  pair?: string[];
  /** How many of each favor are played along. */
  favors?: Record<string, number>;
}

export interface Asking {
  view: View;
  names: readonly string[];
  question: Question;
  seat: number;
  player: Player;
  hand: HandView;
  options: Option[];
  picks: Picks;
  pick(changes: Picks): void;
  /** Moves that the server has previewed, and that `view` and `options` take into account. */
  draft: string[];
  redraft(change: (draft: string[]) => string[]): void;
}

export interface Prompt {
  title: string;
  hint?: string;
  /** The `data-area` in which the pieces are, if not in the prompt or the hand. */
  area?: string;
  choices?: Choices;
  body?: ComponentChildren;
  /** Several things to pick, which make it a dialog. */
  tall?: boolean;
  /** The answer, once it is whole and legal. */
  moves?: string[];
  confirm: string;
  /** The answer is legal but empty, so its button should not invite a tap. */
  idle?: boolean;
  /** The space to explain, where the question has none of its own. */
  space?: string;
}

export function optionFor({ options }: Asking, ...words: (string | undefined)[]): Option | undefined {
  return options.find(({ move }) => move === words.join(" "));
}

/** The option's move and those that finish it, if all are there and it is legal. */
export function answer(option: Option | undefined, ...rest: (string | undefined)[]): string[] | undefined {
  if (!option || option.blocked || rest.includes(undefined)) return undefined;
  return [option.move, ...(rest as string[])];
}

export function choicesOf<T>(
  things: readonly T[],
  each: (thing: T, place: number) => [string, Choice],
): Choices {
  return Object.fromEntries(things.map(each));
}

/** A choice that sets one pick, with the price or the refusal of the move that it leads to. */
export function picking(ask: Asking, key: keyof Picks, value: string, option?: Option): Choice {
  return {
    choose: () => ask.pick({ [key]: value }),
    selected: ask.picks[key] === value,
    blocked: option?.blocked,
    effect: option?.effect,
  };
}

/** Choices for two different ingredients. A third takes the place of the older one. */
export function pairChoices(ask: Asking, kind: string, ingredients: readonly string[]): Choices {
  const pair = ask.picks.pair ?? [];
  return choicesOf(ingredients, (card) => {
    const selected = pair.includes(card);
    const next = selected ? pair.filter((other) => other !== card) : [...pair.slice(-1), card];
    return [`${kind} ${card}`, { selected, choose: () => ask.pick({ pair: next }) }];
  });
}

/** The picked pair as the notation writes it. */
export function pairOf({ picks }: Asking): string | undefined {
  return picks.pair?.length === 2
    ? INGREDIENTS.filter((card) => picks.pair?.includes(card)).join(" ")
    : undefined;
}

export function mixOf(ask: Asking): string | undefined {
  const pair = pairOf(ask);
  return pair && `mix ${pair}`;
}

/** A word for each favor that is played along. */
export function favorWords({ picks }: Asking, ...favors: string[]): string[] {
  return favors.flatMap((favor) => Array<string>(picks.favors?.[favor] ?? 0).fill(favor));
}

export function isRefusal({ move }: Option): boolean {
  return move === "decline" || move === "pass";
}
