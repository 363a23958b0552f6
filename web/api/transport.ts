import type { components } from "../generated/api";
import type { Problem } from "../shared";

export interface TableListener {
  onState(state: components["schemas"]["TableState"]): void;
  /** The seat's own marks and notes: after its first state of a started game, and whenever they change. */
  onMarks?(marks: components["schemas"]["Marks"]): void;
  onAway(): void;
  /** Final: nothing follows it. */
  onRefused(problem: Problem): void;
}

/** How the page reaches whatever runs the Python. Nothing else in the client knows. */
export interface Transport {
  /** Rejects if there is no answer. */
  send(request: Request): Promise<Response>;
  /** Tells of a table's every state, as the token's seat sees it, until the returned function is called. */
  follow(id: string, token: string | null, listener: TableListener): () => void;
}
