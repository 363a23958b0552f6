import { render } from "preact";
import { expect, test } from "vitest";
import { Tables } from "./Tables";
import type { Listed } from "./useSummaries";

function shown(summaries: object[]): HTMLElement {
  const root = document.createElement("div");
  render(<Tables summaries={summaries as Listed[]} stale={false} />, root);
  return root;
}

test("a past game with a rematch still says who won", () => {
  const seats = [{ name: "Ada" }, { name: "Bo" }];
  const table = { status: "over", variant: "master", seats, rematch: "next", created_at: 0 };
  const past = shown([{ id: "first", table, winners: [1] }, { id: "next" }]).querySelector("details");
  expect(past?.textContent).toMatch(/Bo wins.*A rematch has begun/);
});

test("a game that the server has not spoken of can be opened, and is not called lost", () => {
  const root = shown([{ id: "unheard" }, { id: "lost", problem: "no_such_table" }]);
  expect([...root.querySelectorAll("a")].map(({ href }) => href.split("?")[1])).toEqual(["id=unheard"]);
  expect(root.querySelector("details")?.textContent).toContain("no longer has this table");
});
