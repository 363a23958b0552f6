import { Aspect } from "../shared";

/** A sentence of the catalog, in which `*a word*` is a new term and `<red+>` is that aspect's picture. */
export function Prose({ text }: { text: string }) {
  return (
    <>
      {text.split(/(\*[^*]+\*|<[a-z]+[+-]?>)/).map((part, place) => {
        if (place % 2 === 0) return part;
        const inner = part.slice(1, -1);
        return part.startsWith("*") ? (
          <strong key={place}>{inner}</strong>
        ) : (
          <Aspect key={place} id={inner} size={22} class="learn-inline" silent />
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
