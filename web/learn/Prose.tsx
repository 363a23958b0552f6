import { Aspect, Coin, Points, Reputation } from "../shared";
import "./prose.css";

const TOKENS: Record<string, typeof Coin> = { gold: Coin, reputation: Reputation, points: Points };

function Picture({ id }: { id: string }) {
  const Token = TOKENS[id];
  const look = { size: 22, class: "learn-inline", silent: true };
  return Token ? <Token {...look} /> : <Aspect id={id} {...look} />;
}

/** Without its marks, to be spoken. */
export const plain = (text: string) => text.replace(/\*|<[a-z]+[+-]?>/g, "");

/** A sentence of the catalog, in which `*a word*` is a new term and `<red+>` or `<gold>` a picture. */
export function Prose({ text }: { text: string }) {
  return (
    <>
      {text.split(/(\*[^*]+\*|<[a-z]+[+-]?>)/).map((part, place) => {
        if (place % 2 === 0) return part;
        const inner = part.slice(1, -1);
        return part.startsWith("*") ? (
          <strong key={place}>{inner}</strong>
        ) : (
          <Picture key={place} id={inner} />
        );
      })}
    </>
  );
}

/** Each line of a message as a paragraph. */
export function Paragraphs({ text }: { text: string }) {
  return (
    <>
      {text.split("\n").map((line) => (
        <p key={line}>
          <Prose text={line} />
        </p>
      ))}
    </>
  );
}
