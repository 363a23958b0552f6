// Getting Python onto this device, with the progress that every page shows.

import { arrival, Problem, siteUrl } from "../shared";
import { addressOf, keepPython, keptPython, PROGRESS, type PythonFile } from "./files";

export async function isKept(files: PythonFile[]): Promise<boolean> {
  const root = siteUrl();
  return (await Promise.all(files.map((file) => keptPython(root, addressOf(root, file))))).every(Boolean);
}

/** One try. The service worker may be at it too, and then the two share the work. */
export async function downloadWithProgress(files: PythonFile[]): Promise<void> {
  const root = siteUrl();
  const loaded = new Map<string, number>();
  for (const file of files) loaded.set(addressOf(root, file), (await isKept([file])) ? file.size : 0);
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const sum = () => [...loaded.values()].reduce((one, other) => one + other);
  if (sum() === total) return arrival.write(null);
  const progress = new BroadcastChannel(PROGRESS);
  progress.onmessage = ({ data: [address, bytes] }) => {
    if (!loaded.has(address)) return;
    loaded.set(address, bytes);
    arrival.write({ loaded: sum(), total, stopped: false });
  };
  arrival.write({ loaded: sum(), total, stopped: arrival.read()?.stopped ?? false });
  try {
    await keepPython(root, files);
    arrival.write(null);
  } catch (error) {
    const isFull = (error as DOMException).name === "QuotaExceededError";
    arrival.write(isFull ? null : { loaded: sum(), total, stopped: true });
    // With no room the game still runs, only not offline, and trying again would only waste data.
    if (!isFull) throw new Problem("server_away");
  } finally {
    progress.close();
  }
}
