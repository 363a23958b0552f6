import { api, type Schemas } from "../api";
import { Button, defineStore, ErrorNotice, replaceAddress, t, useAction, useStore } from "../shared";
import { switched } from "./whereabouts";

/** The server gives it only to the browser that it opens, and makes a new one at each start. */
export const computerKey = defineStore({ key: "computer", version: 1, initial: "", merge: "stays" });

export function takeComputerKey(): void {
  const key = new URLSearchParams(location.hash.slice(1)).get("computer");
  if (!key) return;
  computerKey.write(key);
  replaceAddress(location.pathname + location.search);
}

/** For the person at the computer, the switch. Anyone else who lacks a link is told where it is. */
export function AllowPhones({ site }: { site: Schemas["Whereabouts"] }) {
  const token = useStore(computerKey);
  const { run, busy, error } = useAction();
  const allow = site.reach === "loopback";
  if (!site.switchable || !token) return allow ? <p>{t("phones-elsewhere")}</p> : null;
  async function turn() {
    await api.put("/api/site/phones", { token, body: { allow } });
    switched.write(switched.read() + 1);
  }
  return (
    <div class="stack allow-phones">
      <p class="hint">{t(allow ? "phones-about" : "phones-firewall")}</p>
      <Button kind={allow ? "primary" : undefined} aria-disabled={busy} onClick={() => run(turn)}>
        {t(allow ? "phones-allow" : "phones-stop")}
      </Button>
      <ErrorNotice error={error} />
    </div>
  );
}
