// Stand-ins for what surrounds the code in a page: a component, the clock and the server.
import { h, render } from "preact";
import { act } from "preact/test-utils";
import { onTestFinished, vi } from "vitest";

/** Runs a hook in a component of its own. `now` is what it last gave. */
export function mountHook<Props, Value>(useIt: (props: Props) => Value, first: NoInfer<Props>) {
  const root = document.createElement("div");
  let value: Value;
  function Probe({ props }: { props: Props }) {
    value = useIt(props);
    return null;
  }
  const update = (props: Props) => void act(() => render(h(Probe, { props }), root));
  const unmount = () => void act(() => render(null, root));
  onTestFinished(unmount);
  update(first);
  return {
    get now() {
      return value;
    },
    update,
    unmount,
  };
}

const TICK_MS = 50;

/** Moves the faked clock on, and lets components draw and run their effects on the way. */
export async function pass(ms = 0): Promise<void> {
  for (let left = ms; left >= 0; left -= TICK_MS) {
    await act(async () => void (await vi.advanceTimersByTimeAsync(Math.min(left, TICK_MS))));
  }
}

export interface Sent {
  method: string;
  /** From `/api/` on, with the query. */
  path: string;
  headers: Headers;
  body: string;
}

/** Fakes the clock, and answers requests with a `Response` or JSON. If `answer` throws, there is no connection. */
export function serve(answer: (sent: Sent) => unknown): Sent[] {
  vi.useFakeTimers();
  // The middle of every wait's spread.
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  const all: Sent[] = [];
  vi.stubGlobal("fetch", async (request: Request) => {
    const { method, url, headers } = request;
    const sent = { method, path: url.slice(url.lastIndexOf("/api/")), headers, body: await request.text() };
    all.push(sent);
    const reply = await answer(sent);
    return reply instanceof Response ? reply : Response.json(reply);
  });
  return all;
}

export function refusal(status: number, code: string, params = {}): Response {
  return Response.json({ error: { code, params, message: code } }, { status });
}

export function noConnection(): never {
  throw new TypeError("Failed to fetch");
}

/** Stands in for `WebSocket`, and gives every socket that is opened. */
export function fakeSockets() {
  const sockets: Socket[] = [];
  class Socket {
    static OPEN = 1;
    readyState = 0;
    sent: string[] = [];
    onopen?: () => void;
    onmessage?: (event: { data: string }) => void;
    onclose?: (event: { code: number }) => void;
    constructor(readonly url: string) {
      sockets.push(this);
    }
    send(text: string) {
      this.sent.push(text);
    }
    close() {
      this.readyState = 3;
    }
    /** The server accepts it, if it has not yet, and sends this. */
    push(message: object) {
      if (this.readyState === 0) {
        this.readyState = Socket.OPEN;
        this.onopen?.();
      }
      this.onmessage?.({ data: JSON.stringify(message) });
    }
    drop(code = 1006) {
      this.close();
      this.onclose?.({ code });
    }
  }
  vi.stubGlobal("WebSocket", Socket);
  return sockets;
}
