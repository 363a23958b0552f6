import createClient from "openapi-fetch";
import type { components, paths } from "../generated/api";
import { type Params, Problem, siteUrl } from "../shared";
import { transport } from "./choice";

export type Schemas = components["schemas"];

type Method = "get" | "post" | "put" | "patch" | "delete";
type PathWith<M extends Method> = {
  [P in keyof paths]: paths[P] extends Record<M, object> ? P : never;
}[keyof paths];
type Content<Message> = Message extends { content: infer ByType } ? ByType[keyof ByType] : never;
type Reply<Route> = Route extends { responses: infer ByStatus }
  ? Content<ByStatus[keyof ByStatus & (200 | 201)]>
  : never;
type Body<Route> = Route extends { requestBody: infer Message }
  ? { body: Content<Message> }
  : { body?: Content<Route[keyof Route & "requestBody"]> };

/** A route's `path`, `query`, `header` and `body`, as the OpenAPI description has them. */
type Options<Route> = Route[keyof Route & "parameters"] &
  Body<Route> &
  (Reply<Route> extends Blob ? { parseAs: "blob" } : unknown) & {
    token?: string | null;
    signal?: AbortSignal;
  };

type Call<M extends Method> = <P extends PathWith<M>>(
  path: P,
  ...options: object extends Options<paths[P][M]> ? [Options<paths[P][M]>?] : [Options<paths[P][M]>]
) => Promise<Reply<paths[P][M]>>;

interface AnyOptions {
  body?: unknown;
  parseAs?: "blob";
  token?: string | null;
  signal?: AbortSignal;
}

type AnyRoutes = Record<string, Record<Method, { requestBody?: { content: { "*/*": unknown } } }>>;

const client = createClient<AnyRoutes>({
  baseUrl: siteUrl(),
  fetch: transport.send,
  bodySerializer: (body: unknown) => (body instanceof Blob ? body : JSON.stringify(body)),
});

function problemIn(reply: unknown, status: number): Problem {
  const error = (reply as { error?: { code?: string; params?: Params; message?: string } } | null)?.error;
  if (error?.code) return new Problem(error.code, error.params, status, error.message);
  // Not our server's words: a proxy stands in for it.
  if (status >= 500) return new Problem("server_away", {}, status);
  return new Problem("server_refused", { status }, status);
}

export async function sendUntyped(method: Method, path: string, options: AnyOptions = {}): Promise<unknown> {
  const { body, parseAs, token, signal, ...params } = options;
  // Null leaves a header out, and a Blob brings its own type.
  const headers = {
    Authorization: token ? `Bearer ${token}` : null,
    ...(body instanceof Blob && { "Content-Type": null }),
  };
  const { data, error, response } = await client
    .request(method, path, { params, body, parseAs, headers, signal })
    .catch((failure) => {
      throw signal?.aborted || failure instanceof Problem ? failure : new Problem("server_away");
    });
  if (!response.ok) throw problemIn(error, response.status);
  // Every route has a reply, so an empty one was cut off.
  if (data === undefined) throw new Problem("server_away");
  return data;
}

const calling = <M extends Method>(method: M) => sendUntyped.bind(null, method) as Call<M>;

/** Every route, typed by the OpenAPI description. A call gives the reply, or throws a `Problem`. */
export const api = {
  get: calling("get"),
  post: calling("post"),
  put: calling("put"),
  patch: calling("patch"),
  delete: calling("delete"),
  follow: transport.follow,
};
