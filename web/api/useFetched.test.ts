import { expect, test } from "vitest";
import { mountHook, noConnection, pass, refusal, serve } from "../testing/page";
import { api } from "./client";
import { useFetched } from "./useFetched";

const usePuzzle = (code: string | null) =>
  useFetched(code === null ? null : [code], (signal) =>
    api.get("/api/puzzles/{code}", { path: { code: code ?? "" }, signal }),
  );
const slowly = (ms: number, reply: string) => new Promise((done) => setTimeout(done, ms, reply));

test("an answer stays until the next, and a late one for an old question is dropped", async () => {
  const delays: Record<string, number> = { a: 0, b: 900, c: 300 };
  serve(({ path }) => slowly(delays[path.slice(-1)] ?? 0, path.slice(-1)));
  const puzzle = mountHook(usePuzzle, "a");
  await pass(100);
  puzzle.update("b");
  await pass(100);
  puzzle.update("c");
  await pass(100);
  expect(puzzle.now.value).toBe("a");
  await pass(5000);
  expect(puzzle.now).toEqual({ value: "c", last: "c" });
});

test("while the server is away it says so, and heals by itself", async () => {
  let answer = (): unknown => "a";
  serve(() => answer());
  const puzzle = mountHook(usePuzzle, "a");
  await pass(100);
  answer = noConnection;
  puzzle.update("b");
  await pass(3000);
  expect(puzzle.now).toEqual({
    last: "a",
    waiting: true,
    setback: expect.objectContaining({ code: "server_away" }),
  });
  answer = () => "b";
  await pass(5000);
  expect(puzzle.now).toEqual({ value: "b", last: "b" });
});

test("silence counts as waiting", async () => {
  serve(() => slowly(6000, "a"));
  const puzzle = mountHook(usePuzzle, "a");
  await pass(3900);
  expect(puzzle.now).toEqual({});
  await pass(200);
  expect(puzzle.now).toEqual({ waiting: true });
  await pass(2000);
  expect(puzzle.now.value).toBe("a");
});

test("a refusal is final, and null asks and holds nothing", async () => {
  const sent = serve(() => refusal(422, "bad_puzzle"));
  const puzzle = mountHook(usePuzzle, "a");
  await pass(6000);
  expect(puzzle.now).toMatchObject({ error: { code: "bad_puzzle" } });
  puzzle.update(null);
  await pass(100);
  expect([puzzle.now, sent.length]).toEqual([{}, 1]);
});

test("a component that has gone stops asking", async () => {
  const sent = serve(noConnection);
  const puzzle = mountHook(usePuzzle, "a");
  await pass(100);
  puzzle.unmount();
  await pass(6000);
  expect(sent).toHaveLength(1);
});
