import { useEffect, useState } from "preact/hooks";
import { api, type Schemas, useFetched } from "../api";
import { hasServer, siteUrl, useStore, watchable } from "../shared";

const THIS_COMPUTER = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/;

/** Counts the times that this page has let phones in or shut them out. */
export const switched = watchable(0);

/** Where other devices find this site. */
export async function whereabouts(signal?: AbortSignal): Promise<Schemas["Whereabouts"]> {
  const isNear = THIS_COMPUTER.test(location.hostname);
  const asOpened = { reach: "public", url: siteUrl(), switchable: false } as const;
  if (!hasServer) return isNear ? { ...asOpened, reach: "loopback", url: null } : asOpened;
  const told = await api.get("/api/site", { signal });
  // Behind a tunnel the server takes itself for a private one, but this page's address is known to work.
  return told.reach !== "public" && location.protocol === "https:" && !isNear ? asOpened : told;
}

/** A restart may change them, so it asks again when the page is back in front or `connection` changes. */
export function useWhereabouts(connection?: unknown) {
  const [returns, setReturns] = useState(0);
  useEffect(() => {
    const returned = () => setReturns((count) => count + 1);
    addEventListener("focus", returned);
    return () => removeEventListener("focus", returned);
  }, []);
  const { last: value, error } = useFetched([returns, connection, useStore(switched)], whereabouts);
  return { value, error };
}
