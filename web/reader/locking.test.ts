import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import { mountHook } from "../testing/page";
import { useSecret } from "./locking";

test("a secret is forgotten on locking, and one that arrives meanwhile is never shown", () => {
  const hidden = vi.spyOn(document, "hidden", "get");
  function lock(locked: boolean) {
    hidden.mockReturnValue(locked);
    act(() => void document.dispatchEvent(new Event("visibilitychange")));
  }
  const secret = mountHook(() => useSecret(""), null);
  const shownAfter = (card: string) => {
    act(() => secret.now[1](card));
    return secret.now[0];
  };
  expect(shownAfter("toad")).toBe("toad");
  lock(true);
  expect([secret.now[0], shownAfter("fern")]).toEqual(["", ""]);
  lock(false);
  expect([secret.now[0], shownAfter("flower")]).toEqual(["", "flower"]);
});
