import { api, persist, type Schemas } from "../api";
import { randomId, t } from "../shared";
import { goToTable, habits, myGrants } from "./device";
import type { NewTable } from "./wire";

export const NAME_LENGTH = 40;

export function myName(): string {
  return habits.read().name.trim() || t("friends-default-name");
}

type Make = (header: { "idempotency-key": string }) => Promise<Schemas["CreatedTable"]>;

/** Has a table made, keeps its tokens on this device and opens it. */
export async function openNewTable(make: Make): Promise<void> {
  const header = { "idempotency-key": randomId() };
  const made = await persist(() => make(header), { attempts: 3 });
  const tokens = made.tokens.flatMap((token, seat) => (token ? [[seat, token]] : []));
  goToTable(made.id, { host: made.host_token, tokens: Object.fromEntries(tokens) });
}

export function startTable(table: NewTable): Promise<void> {
  const body = { grants: myGrants.read(), ...table };
  return openNewTable((header) => api.post("/api/tables", { body, header }));
}

/** Asks the table to draw a character. Any bot may ask for it, and one that can have none stays plain. */
export const RANDOM_STYLE = "random";
