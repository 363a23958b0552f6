// Searching the reference as it stands on the page, so that every table and card is found with no index to keep.

// Shorter words are taken as they are typed.
const SHORTEST_INFLECTED = 5;
const ENDING = /(ami|ach|ow|om|em|es|s|[aeiouy]+)$/;

/** Without case and accents, which few people type on a phone. */
const folded = (text: string) =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");

/** The beginnings of the words sought, so that "hedges" finds "hedge" and "asekuracja" finds "asekuracji". */
function stemsOf(query: string): string[] {
  const words = folded(query).match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => (word.length < SHORTEST_INFLECTED ? word : word.replace(ENDING, "")));
}

/** Text by text, as neighboring cells and badges have no space between them. */
function wordsIn(node: Node): string {
  return node.hasChildNodes() ? [...node.childNodes].map(wordsIn).join(" ") : (node.textContent ?? "");
}

/** Hides each passage of the book's chapters that lacks a word of the query, and counts those that are left. */
export function sift(book: Element, query: string): number {
  const patterns = stemsOf(query).map((stem) => new RegExp(`(^|[^\\p{L}])${stem}`, "u"));
  let found = 0;
  for (const chapter of book.querySelectorAll("section")) {
    const [title, ...blocks] = [...chapter.children];
    const keep = (passage: Element) => {
      const text = folded(`${title?.textContent} ${wordsIn(passage)}`);
      const kept = patterns.every((pattern) => pattern.test(text));
      found += Number(kept);
      return show(passage, kept);
    };
    const kept = blocks.map((block) =>
      block.matches("ul, ol") ? show(block, [...block.children].map(keep).includes(true)) : keep(block),
    );
    show(chapter, kept.includes(true));
  }
  return found;
}

function show(part: Element, shown: boolean): boolean {
  part.toggleAttribute("hidden", !shown);
  return shown;
}
