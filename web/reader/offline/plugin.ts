// Build step: finds every file that the reader page needs, for its service worker and for `reader export`.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin, Rolldown } from "vite";

/** An installed app is known by these addresses, so they carry no hash. */
const APP_FILES = ["app.webmanifest", "icon-192.png", "icon-512.png"];

const source = (name: string) => readFileSync(new URL(name, import.meta.url));

function needs(bundle: Rolldown.OutputBundle, name: string, found: Set<string>): void {
  const file = bundle[name];
  if (!file || found.has(name)) return;
  found.add(name);
  if (file.type !== "chunk") return;
  const { importedCss = [], importedAssets = [] } = file.viteMetadata ?? {};
  for (const other of [...file.imports, ...file.dynamicImports, ...importedCss, ...importedAssets]) {
    needs(bundle, other, found);
  }
}

export function offlineReader(): Plugin {
  return {
    name: "offline-reader",
    apply: "build",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const page = bundle["reader/index.html"];
        if (page?.type !== "asset") return;
        const html = String(page.source);
        const found = new Set<string>();
        for (const [name] of html.matchAll(/assets\/[^"]+/g)) needs(bundle, name, found);

        const files = [...APP_FILES, ...[...found].sort().map((name) => `../${name}`)];
        const hash = createHash("sha256").update(html).update(files.join());
        const emit = (name: string, content: string | Uint8Array) =>
          this.emitFile({ type: "asset", fileName: `reader/${name}`, source: content });
        for (const name of APP_FILES) {
          hash.update(source(name));
          emit(name, source(name));
        }
        const head = `const FILES = ${JSON.stringify(files)};\nconst VERSION = "${hash.digest("hex")}";\n`;
        emit("sw.js", head + source("worker.js"));
        emit("reader-files.json", JSON.stringify(files));
      },
    },
  };
}
