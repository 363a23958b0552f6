// Scripts are built into assets/, one level below the site's root, wherever that is mounted.
const here = import.meta.url;
const root = new URL("../", here);

/** The address of a page or route, given from the site's root: `siteUrl("table/?id=…")`. */
export function siteUrl(path = ""): string {
  return new URL(path.replace(/^\/+/, ""), root).href;
}
