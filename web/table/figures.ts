import { useEffect } from "preact/hooks";
import type { components } from "../generated/api";
import { api, useStore, watchable } from "../shared";

type Figures = components["schemas"]["Figures"];

const RETRY_MS = 2000;
const printed = watchable<Figures | null>(null);
let asked = false;

function load(): void {
  api<Figures>("/api/figures").then(printed.write, () => setTimeout(load, RETRY_MS));
}

/** Fetches the printed figures once. Draw nothing that calls `figures()` until this is true. */
export function useFigures(): boolean {
  useEffect(() => {
    if (!asked) load();
    asked = true;
  }, []);
  return useStore(printed) !== null;
}

export function figures(): Figures {
  const loaded = printed.read();
  if (!loaded) throw new Error("The figures have not arrived");
  return loaded;
}
