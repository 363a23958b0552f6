import { FluentBundle, type FluentFunction, FluentResource, type FluentVariable } from "@fluent/bundle";
import { isPocket } from "./edition";
import { setting } from "./merge";
import { defineStore, watchable } from "./storage";

const catalogs = {
  en: () => import("virtual:catalog/en"),
  pl: () => import("virtual:catalog/pl"),
};

export type Language = keyof typeof catalogs;
export type Params = Record<string, FluentVariable | boolean | null | undefined>;
export const LANGUAGES = Object.keys(catalogs) as Language[];

const chosen = defineStore<string>({ key: "language", version: 1, initial: "", merge: setting });
export const shownLanguage = watchable<Language>("en");
let bundle = new FluentBundle("en");

export const language = shownLanguage.read;

function wanted(): Language {
  const tags = [chosen.read(), ...navigator.languages].map((tag) => tag.toLowerCase().split("-")[0]);
  return tags.find((tag): tag is Language => LANGUAGES.some((known) => known === tag)) ?? "en";
}

const NAME: FluentFunction = ([kind, id], named) =>
  name(String(kind?.valueOf()), String(id?.valueOf()), String(named.case?.valueOf() ?? ""));

export async function loadLanguage(next = wanted()): Promise<void> {
  const source = (await catalogs[next]()).default;
  bundle = new FluentBundle(next, { functions: { NAME }, useIsolating: false });
  bundle.addResource(new FluentResource(source));
  document.documentElement.lang = next;
  shownLanguage.write(next);
}

export async function setLanguage(next: Language): Promise<void> {
  await loadLanguage(next);
  chosen.write(next);
}

export function hasMessage(id: string): boolean {
  return bundle.hasMessage(id);
}

function format(id: string, attribute: string | undefined, params: Params): string {
  const message = bundle.getMessage(id);
  // A message that speaks of the server has a `.pocket` wording too.
  const pattern = message?.attributes[attribute ?? (isPocket ? "pocket" : "")] ?? message?.value;
  if (!pattern) {
    console.error(`The catalog has no message ${id}`);
    return id;
  }
  const variables: Record<string, FluentVariable> = {};
  for (const [key, value] of Object.entries(params)) {
    if (value != null) variables[key] = typeof value === "boolean" ? String(value) : value;
  }
  const errors: Error[] = [];
  const text = bundle.formatPattern(pattern, variables, errors);
  for (const error of errors) console.error(`${id}: ${error.message}`);
  return text;
}

/** A message, or with `id.attribute` one of its attributes. Call it while rendering, so that it follows the language. */
export function t(id: string, params: Params = {}): string {
  const [message = id, attribute] = id.split(".");
  return format(message, attribute, params);
}

/** A thing's name, as `NAME("ingredient", $x, case: "gen")` gives it inside a message. */
export function name(kind: string, id: string, grammaticalCase?: string): string {
  return format(`${kind}-${id.replaceAll("+", "_plus").replaceAll("-", "_minus")}`, grammaticalCase, {});
}

export function capital(text: string): string {
  return text.charAt(0).toLocaleUpperCase(language()) + text.slice(1);
}

/** "a, b and c", or "a, b or c". */
export function list(items: readonly string[], joiner: "and" | "or" = "and"): string {
  const type = joiner === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat(language(), { type }).format(items);
}

/** +2, −1 or 0, with a real minus sign. */
export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount).replace("-", "−");
}
