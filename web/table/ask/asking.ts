// A question is a plain function from what has been picked so far to what the screen shows.
import type { ComponentChildren } from "preact";
import { INGREDIENTS } from "../../shared";
import type { Choice, Choices } from "../Spot";
import type { HandView, Move, MoveOf, Notated, Option, Player, Question, View } from "../wire";

/** What the player has tapped, and may still change. */
export interface Picks {
  /** The notation of one of the options. */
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
  /** The mixes or seals that can finish an offer, an exhibit or a theory. */
  secondHalves: Notated[];
  /** By ingredient, the seals that can finish a revision of its theory. */
  reseals: Record<string, Notated[]>;
  picks: Picks;
  pick(changes: Picks): void;
  /** Moves that the server has previewed, and that `view` and `options` take into account. */
  draft: Notated[];
  /** The server drops whatever the change leaves illegal, such as an Associate without a cube. */
  redraft(change: (draft: Notated[]) => Notated[]): void;
}

export interface Prompt {
  title: string;
  hint?: string;
  /** The `data-area` in which the pieces are, if not in the prompt or the hand. */
  area?: string;
  choices?: Choices;
  body?: ComponentChildren;
  /** Its pieces once more, shown in place of the board where there is no room for both. */
  instead?: ComponentChildren;
  /** Several things to pick, which make it a dialog. */
  tall?: boolean;
  /** The answer, once it is whole and legal. */
  moves?: Notated[];
  confirm: string;
  /** The answer is legal but empty, so its button should not invite a tap. */
  idle?: boolean;
  /** The space to explain, where the question has none of its own. */
  space?: string;
}

/** Every part of a move. One that has not been picked yet is undefined, and matches nothing. */
type Parts<Type> = {
  [Part in Exclude<keyof MoveOf<Type>, "type">]: MoveOf<Type>[Part] extends number
    ? number
    : string | undefined;
};

type Typed<Given, Type> = Omit<Given, "typed_move"> & { typed_move: MoveOf<Type> };

export function ofType<Given extends Notated, Type extends Move["type"]>(
  moves: readonly Given[],
  type: Type,
) {
  return moves.filter(({ typed_move }) => typed_move.type === type) as unknown as Typed<Given, Type>[];
}

export function withParts<Given extends Notated, Type extends Move["type"]>(
  moves: readonly Given[],
  type: Type,
  parts: Parts<Type>,
): Given | undefined {
  const wanted = Object.entries({ type, ...parts });
  return moves.find(({ typed_move }) =>
    wanted.every(([part, value]) => Reflect.get(typed_move, part) === value),
  );
}

export function optionFor<Type extends Move["type"]>(ask: Asking, type: Type, parts: Parts<Type>) {
  return withParts(ask.options, type, parts);
}

/** The one of these options that `pickingMove` has picked. */
export function pickedAmong<Given extends Option>({ picks }: Asking, options: readonly Given[]) {
  return options.find(({ move }) => move === picks.move);
}

/** The option and the moves that finish it, if all are there and it is legal. */
export function answer(option: Option | undefined, ...rest: (Notated | undefined)[]): Notated[] | undefined {
  return option && !option.blocked && rest.every((move) => move !== undefined)
    ? [option, ...rest]
    : undefined;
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

export function pickingMove(ask: Asking, option: Option): Choice {
  return picking(ask, "move", option.move, option);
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

/** The picked pair in sheet order, as moves have it. */
export function pairOf({ picks }: Asking) {
  const [first, second] = INGREDIENTS.filter((card) => picks.pair?.includes(card));
  return { first, second };
}

/** How many of this favor are played along. */
export function played({ picks }: Asking, favor: string): number {
  return picks.favors?.[favor] ?? 0;
}

export function isRefusal({ typed_move: { type } }: Option): boolean {
  return type === "decline" || type === "pass";
}
