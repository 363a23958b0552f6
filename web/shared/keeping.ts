// Whether the browser will keep what is stored, and asking it to.
import { countStored, onStored, watchable } from "./storage";

/** Null where the browser cannot be asked, as at a plain LAN address. */
export const isKept = watchable<boolean | null>(null);

export const holdsWork = () => Object.keys(countStored()).length > 0;

/** Firefox puts the question to the person. The others decide in silence. */
export const asksAloud = () => navigator.userAgent.includes("Firefox/");

/** Safari and every browser on an iPhone or iPad, but not an app on the home screen. */
export function forgetsInAWeek(): boolean {
  const agent = navigator.userAgent;
  const webKit = agent.includes("AppleWebKit") && !/Chrom|Android/.test(agent);
  return webKit && /Macintosh|iPhone|iPad/.test(agent) && !matchMedia("(display-mode: standalone)").matches;
}

export async function askToKeep(): Promise<boolean> {
  const kept = await navigator.storage.persist().catch(() => false);
  isKept.write(kept);
  return kept;
}

/** Asks as soon as the person has made something, unless that would put an unexplained question to them. */
export async function keepWork(): Promise<void> {
  if (!navigator.storage?.persist) return;
  isKept.write(await navigator.storage.persisted().catch(() => null));
  if (isKept.read() !== false || asksAloud()) return;
  const stop = onStored(askOnce);
  function askOnce() {
    if (!holdsWork()) return;
    stop();
    askToKeep();
  }
  askOnce();
}
