import { expect, test } from "vitest";
import { sift } from "./search";

const book = document.createElement("div");
book.innerHTML = `
  <section><h2>Seals</h2><p>A <b>hedge</b> is safe.</p><p>A star is a bet.</p></section>
  <section><h2>Złoto</h2><ul><li>Użyj asekuracji.</li><li><b>Periscope</b><i>3</i>Restart</li></ul></section>`;

test.each([
  ["Hedges", ["A hedge is safe."]],
  ["  bet,  STAR (", ["A star is a bet."]],
  ["star", ["A star is a bet."]],
  ["seal", ["A hedge is safe.", "A star is a bet."]],
  ["uzyj asekuracja", ["Użyj asekuracji."]],
  ["zloto restart", ["Periscope3Restart"]],
  ["dragon", []],
  ["", ["A hedge is safe.", "A star is a bet.", "Użyj asekuracji.", "Periscope3Restart"]],
])("%j leaves %j", (query, left) => {
  expect(sift(book, query)).toBe(left.length);
  const shown = [...book.querySelectorAll("p, li")].filter((passage) => !passage.closest("[hidden]"));
  expect(shown.map((passage) => passage.textContent)).toEqual(left);
});
