import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { classes, Explain, PieceButton, t } from "../shared";
import type { Effect, Refusal } from "./wire";

/** What a tap on a piece does for the open question. */
export interface Choice {
  choose(): void;
  selected?: boolean;
  /** Quick taps all count, as each moves one more cube. */
  repeatable?: boolean;
  blocked?: Refusal | null;
  effect?: Effect;
}

/** By piece: "order 3", "hand toad", "space sell". */
export type Choices = Record<string, Choice>;

export const OpenChoices = createContext<Choices>({});

export function useChoice(piece: string): Choice | undefined {
  return useContext(OpenChoices)[piece];
}

/** Whether the open question is about pieces of this kind, such as "row". */
export function useChoosing(kind: string): boolean {
  return Object.keys(useContext(OpenChoices)).some((piece) => piece.startsWith(`${kind} `));
}

export function whyNot(refusal: Refusal): string {
  return t(`error-${refusal.code}`, refusal.params);
}

interface Props {
  piece: string;
  title?: string;
  text?: ComponentChildren;
  /** The spoken name, where the pictures inside are silent. */
  label?: string;
  class?: string;
  children: ComponentChildren;
}

/** A piece on the table. A tap chooses it if the question is about it, and otherwise explains it. */
export function Spot({ piece, title, text, label, class: extra, children }: Props) {
  const choice = useChoice(piece);
  const choose = choice && !choice.blocked ? choice.choose : undefined;
  const common = {
    class: classes("spot", extra),
    selected: choose && choice?.selected,
    "aria-disabled": choice?.blocked ? true : undefined,
    "data-piece": piece,
    "data-repeatable": choice?.repeatable,
    "data-choice": choice && (choose ? "open" : "blocked"),
    children: (
      <>
        {label && <span class="visually-hidden">{label}</span>}
        {children}
      </>
    ),
  };
  if (!text && !choice?.blocked) return <PieceButton {...common} onClick={choose} />;
  const note = (
    <>
      {choice?.blocked && <span class="spot-why">{whyNot(choice.blocked)}</span>}
      {text}
    </>
  );
  return <Explain {...common} title={title} text={note} onChoose={choose} />;
}
