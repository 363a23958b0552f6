// Lines of the notes file in their clean spelling, which is how facts are stored and sent.
// Only the server reads what people type.

import { ALCHEMICALS, POTIONS } from "../shared";

export type Fact =
  | { kind: "mix"; ingredients: string[]; potions: string[] }
  | { kind: "has"; ingredients: string[]; aspects: string[] }
  | { kind: "is"; ingredients: string[]; alchemicals: string[] }
  | { kind: "light"; ingredients: string[]; solar: boolean };

export interface Note {
  fact: Fact;
  assumed?: boolean;
  off?: boolean;
  comment?: string;
}

export type MarkKind = "out" | "maybe" | "sure";
/** Per ingredient and alchemical. */
export type Marks = Record<string, Record<string, MarkKind>>;

export function without(every: readonly string[], some: readonly string[]): string[] {
  return every.filter((each) => !some.includes(each));
}

/** The shorter way to say it: what it may be, or what it is not. */
export function shorter(chosen: readonly string[], every: readonly string[]) {
  const others = without(every, chosen);
  const denied = others.length > 0 && (others.length < chosen.length || chosen.length === 0);
  return { denied, named: denied ? others : without(every, others) };
}

function wordsOf(line: string): string[] {
  return (line.split("#")[0] ?? "").split(/[ ,]+/).filter((word) => word && word !== "or");
}

export function commentOf(line: string): string {
  return line.includes("#") ? line.slice(line.indexOf("#") + 1).trim() : "";
}

function factOf([first = "", verb, ...rest]: string[]): Fact | null {
  const ingredients = [first];
  if (verb === "+") {
    const [second = "", sign, ...named] = rest;
    const potions = sign === "=" ? named : without(POTIONS, named);
    return { kind: "mix", ingredients: [first, second], potions };
  }
  if (verb === "has") return { kind: "has", ingredients, aspects: rest };
  if (verb !== "is") return null;
  if (rest[0] === "solar" || rest[0] === "lunar")
    return { kind: "light", ingredients, solar: rest[0] === "solar" };
  return { kind: "is", ingredients, alchemicals: rest[0] === "not" ? without(ALCHEMICALS, rest) : rest };
}

/** Null for a line that holds no fact. */
export function readNote(line: string): Note | null {
  const words = wordsOf(line);
  const fact = factOf(without(words, ["off", "suppose"]));
  return (
    fact && { fact, assumed: words.includes("suppose"), off: words.includes("off"), comment: commentOf(line) }
  );
}

function writeFact(fact: Fact): string {
  const subject = fact.ingredients.join(" + ");
  if (fact.kind === "light") return `${subject} is ${fact.solar ? "solar" : "lunar"}`;
  if (fact.kind === "has") return `${subject} has ${fact.aspects.join(" or ")}`;
  const mix = fact.kind === "mix";
  const { denied, named } = mix ? shorter(fact.potions, POTIONS) : shorter(fact.alchemicals, ALCHEMICALS);
  const [yes, no] = mix ? ["=", "!="] : ["is", "is not"];
  return `${subject} ${denied ? no : yes} ${named.join(" or ")}`;
}

export function writeNote({ fact, assumed, off, comment }: Note): string {
  return `${off ? "off " : ""}${assumed ? "suppose " : ""}${writeFact(fact)}${comment ? `  # ${comment}` : ""}`;
}

/** What a mix may have been, given the quality that its sale showed. */
export function potionsOfSale(offered: string, quality: string): string[] {
  if (quality === "exact") return [offered];
  if (quality === "neutral") return ["neutral"];
  const sameSign = (potion: string) => potion.at(-1) === offered.at(-1);
  return without(POTIONS, [offered, "neutral"]).filter(
    (potion) => sameSign(potion) === (quality === "right_sign"),
  );
}

export function pairKey(ingredients: readonly string[]): string {
  return [...ingredients].sort().join(" ");
}

/** Per `pairKey`, the potions that the noted results leave. */
export function resultsOf(lines: readonly string[]): Map<string, string[]> {
  const results = new Map<string, string[]>();
  for (const note of lines.map(readNote)) {
    if (note?.fact.kind !== "mix" || note.off || note.assumed) continue;
    const key = pairKey(note.fact.ingredients);
    const before = results.get(key) ?? note.fact.potions;
    results.set(key, without(before, without(POTIONS, note.fact.potions)));
  }
  return results;
}

function opensWith(line: string, ...words: string[]): boolean {
  const found = wordsOf(line);
  return words.every((word, place) => found[place] === word);
}

export function handOf(lines: readonly string[]): string[] {
  return lines.filter((line) => opensWith(line, "hand")).flatMap((line) => wordsOf(line).slice(1));
}

export function withHand(lines: readonly string[], hand: readonly string[]): string[] {
  const rest = lines.filter((line) => !opensWith(line, "hand"));
  return hand.length ? [...rest, `hand ${hand.join(", ")}`] : rest;
}

/** Per ingredient, its published alchemical. */
export function theoriesOf(lines: readonly string[]): Record<string, string> {
  const theories = lines.filter((line) => opensWith(line, "theory"));
  return Object.fromEntries(theories.map((line) => wordsOf(line).slice(1)));
}

export function withTheory(
  lines: readonly string[],
  ingredient: string,
  alchemical: string | null,
): string[] {
  const rest = lines.filter((line) => !opensWith(line, "theory", ingredient));
  return alchemical ? [...rest, `theory ${ingredient} ${alchemical}`] : rest;
}

export function withMark(marks: Marks, ingredient: string, alchemical: string, kind: MarkKind | null): Marks {
  const { [alchemical]: _, ...others } = marks[ingredient] ?? {};
  return { ...marks, [ingredient]: kind ? { ...others, [alchemical]: kind } : others };
}

export function markLines(marks: Marks): string[] {
  return Object.entries(marks).flatMap(([ingredient, column]) =>
    Object.entries(column).map(([alchemical, kind]) => `mark ${ingredient} ${alchemical} ${kind}`),
  );
}
