// An answer in words and pictures, and the reasons for or against it.
import type { ComponentChildren } from "preact";
import type { Schemas } from "../../api";
import {
  Alchemical,
  Artifact,
  capital,
  Favor,
  Ingredient,
  name,
  type Params,
  Potion,
  Seal,
  SPACES,
  Space,
  t,
} from "../../shared";
import { type Move, type Notated, tally, times } from "../wire";
import "./hint.css";

const SMALL = { size: 24, silent: true };

function pictures(move: Move, seat: number): ComponentChildren {
  return [
    "ingredient" in move && <Ingredient key="one" id={move.ingredient} {...SMALL} />,
    "first" in move && [move.first, move.second].map((id) => <Ingredient key={id} id={id} {...SMALL} />),
    "alchemical" in move && <Alchemical key="claim" id={move.alchemical} size={30} />,
    "potion" in move && <Potion key="potion" id={move.potion} {...SMALL} />,
    "artifact" in move && <Artifact key="artifact" id={move.artifact} {...SMALL} />,
    "favor" in move && <Favor key="favor" id={move.favor} {...SMALL} />,
    move.type === "assistant" && <Favor key="assistant" id="assistant" {...SMALL} />,
    "space" in move && <Space key="space" id={move.space} {...SMALL} />,
    move.type === "put_seal" && <Seal key="seal" seat={seat} kind={move.kind} {...SMALL} />,
  ];
}

function favorsAlong(move: Move): string[] {
  return Object.entries(move).flatMap(([part, count]) =>
    ["sages", "barmaids", "merchants", "shopkeepers"].includes(part)
      ? times(Number(count), () => name("favor", part.slice(0, -1)))
      : [],
  );
}

function words(move: Move): string {
  return [t(`move-${move.type}`, move as Params), ...favorsAlong(move)].join(" + ");
}

/** Each different move with how often it is made. `done` says something only when it stands alone. */
function counted(answer: readonly Notated[]): [Move, number][] {
  const told = answer.filter(({ typed_move }) => typed_move.type !== "done" || answer.length === 1);
  // Cubes may be placed in any order. In the board's, two declarations are easy to compare.
  const place = ({ typed_move: move }: Notated) => ("space" in move ? SPACES.indexOf(move.space) : -1);
  return tally(told.sort((a, b) => place(a) - place(b)).map(({ move }) => move)).flatMap(
    ([notation, count]) => {
      const found = told.find(({ move }) => move === notation);
      return found ? [[found.typed_move, count]] : [];
    },
  );
}

const howOften = (count: number) => (count > 1 ? `\u00a0×${count}` : "");

export function answerInWords(answer: readonly Notated[]): string {
  const parts = counted(answer).map(([move, count]) => words(move) + howOften(count));
  return capital(parts.join(", "));
}

export function Answer({ moves, seat }: { moves: readonly Notated[]; seat: number }) {
  return (
    <span class="answer">
      {counted(moves).map(([move, count], place) => (
        <span key={place}>
          <span class="answer-pieces">{pictures(move, seat)}</span>
          {capital(words(move)) + howOften(count)}
        </span>
      ))}
    </span>
  );
}

type Reason = Schemas["Judgment"]["reasons"][number];

export const reasonText = ({ code, params }: Reason) => t(`reason-${code}`, params);

export function Reasons({ reasons }: { reasons: readonly Reason[] }) {
  return (
    <ul class="answer-reasons">
      {reasons.map((reason, place) => (
        <li key={place}>{reasonText(reason)}</li>
      ))}
    </ul>
  );
}
