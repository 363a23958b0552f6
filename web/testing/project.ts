// What the client's tests take from the rest of the project.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Schemas } from "../api";

const ROOT = join(import.meta.dirname, "..", "..");

/** The text of a file under tests/. */
export const fixture = (path: string) => readFileSync(join(ROOT, "tests", path), "utf8");

/** Calls a function of tests/browser/oracle.py. PYTHON names the interpreter. */
export function python<T>(name: string, ...args: unknown[]): T {
  const input = JSON.stringify([name, args]);
  const options = { cwd: ROOT, input, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  return JSON.parse(execFileSync(process.env.PYTHON ?? "python", ["-m", "tests.browser.oracle"], options));
}

/** A whole seeded game of random moves, as the server tells it to seat 0. */
export function playedGame(players: number, variant: string) {
  return python<{ steps: Schemas["TableStep"][]; figures: Schemas["Figures"] }>(
    "played_game",
    players,
    variant,
  );
}
