import { beforeEach, vi } from "vitest";
import { loadLanguage } from "../shared/i18n";

beforeEach(async () => {
  localStorage.clear();
  sessionStorage.clear();
  await loadLanguage("en");
  // A missing message or parameter is only logged.
  vi.spyOn(console, "error").mockImplementation((complaint) => {
    throw new Error(complaint);
  });
  return () => void vi.useRealTimers();
});
