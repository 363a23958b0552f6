import { useEffect } from "preact/hooks";
import { api, persist, type Schemas } from "../api";
import { useStore, watchable } from "../shared";

type Figures = Schemas["Figures"];

const printed = watchable<Figures | null>(null);
let asked = false;

function load(): void {
  persist(() => api.get("/api/figures"), { essential: true }).then(printed.write);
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
