// Build step: the service worker of the whole site, and that of the reader alone for `reader export`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import type { Release } from "../offline/release.ts";
import { sha256 } from "./python.ts";

const FOLDER = join(import.meta.dirname, "..", "offline");
const ICONS = ["icon-192.png", "icon-512.png"];
const OWN_FILES = [...ICONS, "site.webmanifest", "reader.webmanifest"];
const READER = "reader/index.html";

/** Adds a file to `found`, with all that it loads. */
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

async function workerCode(define: Record<string, string>): Promise<string> {
  const [built] = (await build({
    configFile: false,
    logLevel: "warn",
    define: { ...define, "process.env.NODE_ENV": '"production"' },
    build: { write: false, lib: { entry: join(FOLDER, "worker.ts"), formats: ["iife"], name: "worker" } },
  })) as Rolldown.RolldownOutput[];
  if (!built) throw new Error("The service worker was not built");
  return built.output[0].code;
}

export function offline(): Plugin {
  let define: Record<string, string> = {};
  return {
    name: "offline",
    apply: "build",
    enforce: "post",
    configResolved(config) {
      define = config.define ?? {};
    },
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const emit = (fileName: string, source: string | Uint8Array) =>
          this.emitFile({ type: "asset", fileName, source });
        const content = (name: string) => {
          const file = bundle[name];
          return (file?.type === "asset" ? file.source : file?.code) ?? "";
        };
        const names = Object.keys(bundle).sort();
        const pages = names.filter((name) => name.endsWith(".html"));
        const assets = names.filter((name) => /^assets\/(?!python\/)/.test(name));
        const own = Object.fromEntries(OWN_FILES.map((name) => [name, readFileSync(join(FOLDER, name))]));
        const id = sha256(...names, ...pages.map(content), ...Object.values(own))
          .toString("hex")
          .slice(0, 16);
        for (const page of pages) {
          const file = bundle[page];
          if (file?.type === "asset") file.source = String(file.source).replace("RELEASE", id);
        }

        // An installed app is known by these addresses, so they carry no hash.
        const appFiles = ["app.webmanifest", ...ICONS];
        for (const [folder, manifest] of Object.entries({ "": "site", "reader/": "reader" })) {
          for (const name of appFiles) emit(folder + name, own[name] ?? own[`${manifest}.webmanifest`] ?? "");
        }

        const code = await workerCode(define);
        const worker = (release: Release) => `const RELEASE = ${JSON.stringify(release)};\n${code}`;
        const checked = (files: string[], up: string) =>
          Object.fromEntries(
            files.map((name) => [up + name, `sha256-${sha256(content(name)).toString("base64")}`]),
          );
        const addresses = pages.map((page) => `./${page.replace(/index\.html$/, "")}`);
        emit(
          "sw.js",
          worker({ id, edition: "server", pages: addresses, appFiles, assets: checked(assets, "") }),
        );

        const found = new Set<string>();
        for (const [name] of String(content(READER)).matchAll(/assets\/[^"]+/g)) needs(bundle, name, found);
        const ofReader = checked([...found].sort(), "../");
        emit("reader/sw.js", worker({ id, edition: "reader", pages: ["./"], appFiles, assets: ofReader }));
        emit("reader/reader-files.json", JSON.stringify([...appFiles, ...Object.keys(ofReader)]));
      },
    },
  };
}
