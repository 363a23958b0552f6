import { expect, test } from "vitest";
import { mountHook, noConnection, pass, refusal, serve } from "../testing/page";
import { useAnalysis } from "./analysis";

const at = (done: number, status = "running") => ({ id: "id-0", status, analysis: { done } });
const open = () => mountHook((seat: number | null) => useAnalysis("id", seat), 0);

test("results show as they come, and nothing is asked once it is done", async () => {
  const replies = [at(0), at(4), at(9, "done")];
  const sent = serve(() => replies.shift());
  const review = open();
  await pass(1200);
  expect(review.now.state).toEqual(at(4));
  await pass(5000);
  expect([review.now.state, sent.length]).toEqual([at(9, "done"), 3]);
});

test("it waits for a busy server, outlasts a restart, and starts again what was stopped or lost", async () => {
  const lost = refusal(404, "no_such_analysis");
  const replies = [refusal(429, "reviews_busy"), at(2), null, at(3, "stopped"), at(4), lost, at(9, "done")];
  const sent = serve(() => replies.shift() ?? noConnection());
  const review = open();
  await pass(200);
  expect(review.now.setback).toMatchObject({ code: "reviews_busy" });
  await pass(1400);
  expect(review.now).toMatchObject({ state: at(2), setback: { code: "server_away" } });
  await pass(4000);
  expect(sent.map(({ method }) => method).join(" ")).toBe("POST POST GET GET POST GET POST");
  expect([review.now.state, review.now.setback]).toEqual([at(9, "done"), undefined]);
});

test("one that keeps stopping at the same place is given up until the player asks", async () => {
  const sent = serve(({ method }) => at(3, method === "GET" ? "stopped" : "running"));
  const review = open();
  await pass(6000);
  expect(review.now).toMatchObject({ state: { analysis: { done: 3 } }, error: { code: "review_stopped" } });
  review.now.retry();
  await pass(300);
  expect([review.now.error, sent.length]).toEqual([undefined, 5]);
});

test("one seat's findings are never shown as another's", async () => {
  serve(({ path }) => (path.endsWith("seat=0") ? at(9, "done") : noConnection()));
  const review = open();
  await pass(200);
  expect(review.now.state).toEqual(at(9, "done"));
  review.update(1);
  expect(review.now.state).toBeUndefined();
  await pass(200);
  expect(review.now.state).toBeUndefined();
});
