import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Plugin } from "vite";

/** Modules named `virtual:KIND/NAME`, whose default export is a string made at build time. */
function virtualText(kind: string, make: (name: string, watch: (file: string) => void) => string): Plugin {
  const prefix = `virtual:${kind}/`;
  return {
    name: kind,
    resolveId: (id) => (id.startsWith(prefix) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${prefix}`)) return null;
      const text = make(id.slice(prefix.length + 1), (file) => this.addWatchFile(file));
      return `export default ${JSON.stringify(text)}`;
    },
  };
}

/** `virtual:icon/frog` is that icon's path on a 512 grid. The whole set is far too big to ship. */
export function icons(): Plugin {
  const set: Record<string, { body: string }> = createRequire(import.meta.url)(
    "@iconify-json/game-icons/icons.json",
  ).icons;
  return virtualText("icon", (name) => {
    const body = set[name]?.body;
    if (!body) throw new Error(`game-icons has no icon named ${name}`);
    // The leading M0 0 keeps a relative first move right when several paths are joined.
    return [...body.matchAll(/ d="([^"]+)"/g)].map((match) => `M0 0${match[1]}`).join("");
  });
}

/** `virtual:catalog/pl` is all of that language's Fluent files, without comments. */
export function catalogs(folder: string): Plugin {
  return virtualText("catalog", (language, watch) => {
    const names = readdirSync(join(folder, language)).filter((name) => name.endsWith(".ftl"));
    const files = names.sort().map((name) => join(folder, language, name));
    files.forEach(watch);
    const source = files.map((file) => readFileSync(file, "utf8")).join("\n");
    const bare = source.replaceAll("\r\n", "\n").replace(/^#.*\n/gm, "");
    // Polish typesetting leaves no one-letter word at the end of a line.
    return language === "pl" ? bare.replace(/(?<=[ („][aiouwz]) (?=\S)/gi, "\u00a0") : bare;
  });
}

/** `virtual:figure/STUDENT_FEE` is that constant of the engine, for a page that cannot ask the server. */
export function figures(file: string): Plugin {
  return virtualText("figure", (name, watch) => {
    watch(file);
    const figure = readFileSync(file, "utf8").match(new RegExp(`^${name} = (\\d+)\\s*(#.*)?$`, "m"))?.[1];
    if (!figure) throw new Error(`${file} does not set ${name} to a number`);
    return figure;
  });
}

/** What every page's head has in common. */
export function pageHead(): Plugin {
  const meta = (name: string, content: string) => ({ tag: "meta", attrs: { name, content } });
  const tags = [
    meta("viewport", "width=device-width, initial-scale=1"),
    meta("referrer", "no-referrer"),
    meta("theme-color", "#2b1a2f"),
    // `alchemists export` changes the edition, and the offline step names the release.
    meta("edition", "server"),
    meta("release", "RELEASE"),
    { tag: "link", attrs: { rel: "icon", href: "/shared/theme/favicon.svg" } },
  ];
  // The reader can be installed as an app of its own.
  const appLinks = (page: string) => {
    const root = page === "/reader/index.html" ? "" : "../".repeat(page.split("/").length - 2);
    return Object.entries({ manifest: "app.webmanifest", "apple-touch-icon": "icon-192.png" }).map(
      ([rel, file]) => ({ tag: "link", attrs: { rel, href: root + file, "vite-ignore": true } }),
    );
  };
  return {
    name: "page-head",
    transformIndexHtml: {
      order: "pre",
      handler: (_, { path }) => [...tags, ...appLinks(path)].map((tag) => ({ ...tag, injectTo: "head" })),
    },
  };
}
