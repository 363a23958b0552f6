import { api, persist } from "../api";
import { randomId, t } from "../shared";
import { goToTable, habits, myGrants } from "./device";
import type { NewTable } from "./wire";

export const NAME_LENGTH = 40;

export function myName(): string {
  return habits.read().name.trim() || t("friends-default-name");
}

/** Makes a table, keeps its tokens on this device and opens it. */
export async function startTable(table: NewTable): Promise<void> {
  const body = { grants: myGrants.read(), ...table };
  const header = { "idempotency-key": randomId() };
  const made = await persist(() => api.post("/api/tables", { body, header }), { attempts: 3 });
  const tokens = made.tokens.flatMap((token, seat) => (token ? [[seat, token]] : []));
  goToTable(made.id, { host: made.host_token, tokens: Object.fromEntries(tokens) });
}
