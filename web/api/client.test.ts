import { expect, expectTypeOf, test } from "vitest";
import { noConnection, refusal, serve } from "../testing/page";
import { api, type Schemas } from "./client";

const path = { table_id: "a/b" };

test("a call carries its path, query, token and body, and gives the reply", async () => {
  const sent = serve(() => ({ level: "auto" }));
  const options = { path, query: { seen: 2 }, token: "secret", body: { notes: "ż" } };
  expect(await api.post("/api/tables/{table_id}/help", options)).toEqual({ level: "auto" });
  expect(sent).toMatchObject([
    { method: "POST", path: "/api/tables/a%2Fb/help?seen=2", body: '{"notes":"ż"}' },
  ]);
  expect(sent[0]?.headers.get("Authorization")).toBe("Bearer secret");
  expect(sent[0]?.headers.get("Content-Type")).toBe("application/json");
});

test("a file goes and comes as it is, and no token means no header", async () => {
  const sent = serve(() => new Response("small"));
  const body = new Blob(["large"], { type: "image/jpeg" });
  const reply = await api.post("/api/decks/photo", { body, parseAs: "blob", token: null });
  expect([sent[0]?.body, await reply.text()]).toEqual(["large", "small"]);
  expect(sent[0]?.headers.get("Content-Type")).toBe("image/jpeg");
  expect(sent[0]?.headers.has("Authorization")).toBe(false);
});

test.each([
  [
    "a refusal",
    () => refusal(409, "stale", { step: 1 }),
    { code: "stale", params: { step: 1 }, status: 409 },
  ],
  ["no connection", noConnection, { code: "server_away", status: 0 }],
  ["a proxy without its server", () => new Response("<html>", { status: 502 }), { code: "server_away" }],
  [
    "a proxy's refusal",
    () => new Response(null, { status: 403 }),
    { code: "server_refused", params: { status: 403 } },
  ],
  ["a hotspot's login page", () => new Response("<html>"), { code: "server_away" }],
  ["an empty reply", () => new Response(""), { code: "server_away" }],
])("%s becomes a problem", async (_, answer, problem) => {
  serve(answer);
  await expect(api.get("/api/site")).rejects.toMatchObject(problem);
});

test("a call that was given up is not blamed on the server", async () => {
  const leaving = new AbortController();
  serve(() => {
    leaving.abort();
    leaving.signal.throwIfAborted();
  });
  await expect(api.get("/api/site", { signal: leaving.signal })).rejects.toMatchObject({
    name: "AbortError",
  });
});

/** Never run: tsc fails if one of these stops being an error. */
export function mistakes() {
  expectTypeOf(api.get("/api/site")).resolves.toEqualTypeOf<Schemas["Whereabouts"]>();
  // @ts-expect-error: no such path
  api.get("/api/sight");
  // @ts-expect-error: no such method
  api.put("/api/site");
  // @ts-expect-error: the path is not filled in
  api.get("/api/tables/{table_id}");
  // @ts-expect-error: no such query
  api.get("/api/tables/{table_id}/steps", { path, query: { before: 1 } });
  // @ts-expect-error: the body is missing
  api.post("/api/tables/{table_id}/preview", { path });
  // @ts-expect-error: no such field
  api.post("/api/tables/{table_id}/preview", { path, body: { moves: [], extra: 1 } });
  // @ts-expect-error: it takes no body
  api.get("/api/site", { body: {} });
  // @ts-expect-error: the reply is no JSON
  api.get("/api/tables/{table_id}/file", { path });
}
