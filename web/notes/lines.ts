// Lines of the notes file in their clean spelling, which is how a player's own notes are stored and sent.
// No other module reads or writes them, and only the server reads what people type.

import { ALCHEMICALS, type AlchemicalId, type IngredientId, POTIONS, type PotionId } from "../shared";
import { type Fact, golemTest, type Note, reactionOf, shorter, without } from "./facts";

export type MarkKind = "out" | "maybe" | "sure";
/** Per ingredient and alchemical. */
export type Marks = Record<string, Record<string, MarkKind>>;

function wordsOf(line: string): string[] {
  return (line.split("#")[0] ?? "").split(/[ ,]+/).filter((word) => word && word !== "or");
}

export function commentOf(line: string): string {
  return line.includes("#") ? line.slice(line.indexOf("#") + 1).trim() : "";
}

function golemFactOf([subject, verb, next = "", , answer]: string[]): Fact {
  const first = subject as IngredientId;
  if (verb !== "+") return golemTest(first, next);
  return { fact: "animation", first, second: next as IngredientId, success: answer === "yes" };
}

function factOf([subject, verb = "", ...rest]: string[]): Fact | null {
  if (subject === "golem") return golemFactOf([verb, ...rest]);
  const ingredient = subject as IngredientId;
  if (verb === "+") {
    const [second, sign, ...named] = rest;
    const potions = sign === "=" ? (named as PotionId[]) : without(POTIONS, named);
    return { fact: "makes", first: ingredient, second: second as IngredientId, potions };
  }
  if (verb === "has") return { fact: "has", ingredient, aspects: rest as PotionId[] };
  if (verb !== "is") return null;
  if (rest[0] === "solar" || rest[0] === "lunar")
    return { fact: "shines", ingredient, solar: rest[0] === "solar" };
  const alchemicals = rest[0] === "not" ? without(ALCHEMICALS, rest) : (rest as AlchemicalId[]);
  return { fact: "is", ingredient, alchemicals };
}

/** Null for a line that holds no fact. */
export function readNote(line: string): Note | null {
  const words = wordsOf(line);
  const fact = factOf(without(words, ["off", "suppose", "weighted"]));
  const [assumed, on] = [words.includes("suppose"), !words.includes("off")];
  return fact && { fact, assumed, on, weighted: words.includes("weighted"), comment: commentOf(line) };
}

/** The facts that are neither supposed nor switched off. */
export function factsOf(lines: readonly string[]): Fact[] {
  return lines.map(readNote).flatMap((note) => (note?.on && !note.assumed ? [note.fact] : []));
}

function oneOf(chosen: readonly string[], every: readonly string[], yes: string, no: string): string {
  const { denied, named } = shorter(chosen, every);
  return `${denied ? no : yes} ${named.join(" or ")}`;
}

function writeFact(fact: Fact): string {
  switch (fact.fact) {
    case "makes":
      return `${fact.first} + ${fact.second} ${oneOf(fact.potions, POTIONS, "=", "!=")}`;
    case "has":
      return `${fact.ingredient} has ${fact.aspects.join(" or ")}`;
    case "is":
      return `${fact.ingredient} ${oneOf(fact.alchemicals, ALCHEMICALS, "is", "is not")}`;
    case "shines":
      return `${fact.ingredient} is ${fact.solar ? "solar" : "lunar"}`;
    case "golem_test":
      return `golem ${fact.ingredient} = ${reactionOf(fact)}`;
    case "animation":
      return `golem ${fact.first} + ${fact.second} = ${fact.success ? "yes" : "no"}`;
  }
}

export function writeNote({ fact, assumed, on, weighted, comment }: Note): string {
  const said = `${writeFact(fact)}${weighted && fact.fact === "has" ? " weighted" : ""}`;
  return `${on ? "" : "off "}${assumed ? "suppose " : ""}${said}${comment ? `  # ${comment}` : ""}`;
}

function opensWith(line: string, ...words: string[]): boolean {
  const found = wordsOf(line);
  return words.every((word, place) => found[place] === word);
}

/** Whether any note is about the golem, even one that is supposed or switched off. */
export function hasGolemNotes(lines: readonly string[]): boolean {
  return lines.some((line) => wordsOf(line).includes("golem"));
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
  odds: readonly number[] = [],
): string[] {
  const rest = lines.filter((line) => !opensWith(line, "theory", ingredient));
  const comment = lines
    .filter((line) => opensWith(line, "theory", ingredient, alchemical ?? ""))
    .flatMap((line) => commentOf(line) || [])
    .join("; ");
  const said = ["theory", ingredient, alchemical, ...(odds.length ? ["odds", ...odds] : [])].join(" ");
  return alchemical ? [...rest, comment ? `${said}  # ${comment}` : said] : rest;
}

/** Those of the last line that gives this theory any, or none. */
export function oddsOf(lines: readonly string[], ingredient: string, alchemical: string): number[] {
  const weighing = lines.filter((line) => opensWith(line, "theory", ingredient, alchemical, "odds"));
  return wordsOf(weighing.at(-1) ?? "")
    .slice(4)
    .map(Number);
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
