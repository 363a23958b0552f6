import { useState } from "preact/hooks";
import { hasMessage, type Params, t } from "./i18n";

// Scripts are built into assets/, one level below the site's root, wherever that is mounted.
const here = import.meta.url;
const root = new URL("../", here);

/** The address of a page or route, given from the site's root: `siteUrl("table/?id=…")`. */
export function siteUrl(path = ""): string {
  return new URL(path.replace(/^\/+/, ""), root).href;
}

/** Bad input or a refusal, from the server or the page itself. Its sentence is `error-CODE` in the catalog. */
export class Problem extends Error {
  constructor(
    readonly code: string,
    readonly params: Params = {},
    /** The HTTP status; 0 if there was no answer. */
    readonly status = 0,
    message = code,
  ) {
    super(message);
  }
}

/** Whether the server could not be reached or is restarting, so that trying again later makes sense. */
export function isAway(error: unknown): boolean {
  return error instanceof Problem && (error.code === "server_away" || error.status === 503);
}

/** Any caught error as a sentence in the current language. */
export function describe(error: unknown): string {
  if (!(error instanceof Problem)) return t("shell-unexpected", { detail: String(error) });
  return hasMessage(`error-${error.code}`) ? t(`error-${error.code}`, error.params) : error.message;
}

export interface ApiOptions {
  /** POST if there is a body, else GET. */
  method?: string;
  /** Sent as JSON, unless it is a Blob or FormData. */
  body?: unknown;
  token?: string | null;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

async function problemIn(response: Response): Promise<Problem> {
  const error = (await response.json().catch(() => null))?.error;
  if (error?.code) return new Problem(error.code, error.params, response.status, error.message);
  // Not our server's words: a proxy stands in for it.
  if (response.status >= 500) return new Problem("server_away", {}, response.status);
  return new Problem("server_refused", { status: response.status }, response.status);
}

/** The response to a request that succeeded. Throws a `Problem` otherwise. */
export async function request(path: string, options: ApiOptions = {}): Promise<Response> {
  const { body, token, signal } = options;
  const headers = { ...options.headers };
  const raw = body === undefined || body instanceof Blob || body instanceof FormData;
  if (!raw) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  const method = options.method ?? (body === undefined ? "GET" : "POST");
  let response: Response;
  try {
    response = await fetch(siteUrl(path), {
      method,
      headers,
      signal,
      body: raw ? body : JSON.stringify(body),
    });
  } catch (error) {
    throw signal?.aborted ? error : new Problem("server_away");
  }
  if (!response.ok) throw await problemIn(response);
  return response;
}

/** Calls a JSON route: `api<Table>("/api/tables/…", { token })`. */
export async function api<T>(path: string, options: ApiOptions = {}): Promise<T> {
  const response = await request(path, options);
  if (response.status === 204) return undefined as T;
  return response.json().catch((error) => {
    throw options.signal?.aborted ? error : new Problem("server_away");
  });
}

/** Runs one piece of work at a time for a button, so that a double click acts once, and keeps its error. */
export function useAction() {
  const [lock] = useState({ held: false });
  const [state, setState] = useState<{ busy: boolean; error: unknown }>({ busy: false, error: null });
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (lock.held) return;
    lock.held = true;
    setState({ busy: true, error: null });
    let error: unknown = null;
    try {
      await work();
    } catch (caught) {
      error = caught;
    }
    lock.held = false;
    setState({ busy: false, error });
  }
  return { ...state, run };
}
