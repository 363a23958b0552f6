import { h, render } from "preact";
import { expect, onTestFinished, test, vi } from "vitest";
import { pass } from "../../testing/page";
import { Flashes, flash } from "./Notice";

async function shown() {
  vi.useFakeTimers();
  const root = document.createElement("div");
  render(h(Flashes, null), root);
  onTestFinished(() => render(null, root));
  await pass(100);
  return root;
}

test("a deletion is undone once, however often the button is pressed", async () => {
  const [root, undo] = [await shown(), vi.fn()];
  flash("Removed: toad", { undo });
  await pass();
  expect(root.textContent).toContain("Removed: toad");
  const button = root.querySelector("button");
  button?.click();
  button?.click();
  await pass();
  expect([undo.mock.calls.length, root.textContent]).toEqual([1, ""]);
});

test("a notice goes by itself and takes no later one with it, and a warning stays", async () => {
  const root = await shown();
  flash("first");
  await pass(16_000);
  expect(root.textContent).toBe("");
  const withdraw = flash("second");
  flash("third", { kind: "warning" });
  withdraw();
  await pass(16_000);
  expect(root.textContent).toBe("third");
});
