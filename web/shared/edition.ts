/** The pocket edition has no server: `alchemists export` wrote it, and Python runs in this browser. */
export const isPocket = document.querySelector('meta[name="edition"][content="pocket"]') !== null;

/** False in the exported reader, which has no other pages beside it. */
export const isWholeSite = document.documentElement.dataset.server !== "no";

export const hasServer = isWholeSite && !isPocket;
