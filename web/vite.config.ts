import { globSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";
import { offline } from "./build/offline.ts";
import { catalogs, figures, icons, pageHead } from "./build/plugins.ts";
import { python } from "./build/python.ts";
import { stores } from "./build/stores.ts";
import { unsupportedBrowsers } from "./build/unsupported.ts";

const root = import.meta.dirname;
const pythonPackage = join(root, "..", "src", "alchemists");
const pages = globSync("**/index.html", { cwd: root, exclude: ["node_modules"] });

export default defineConfig({
  root,
  base: "./",
  appType: "mpa",
  plugins: [
    icons(),
    stores(root),
    catalogs(join(pythonPackage, "locales")),
    figures(join(pythonPackage, "game", "components.py")),
    pageHead(),
    unsupportedBrowsers(join(pythonPackage, "locales")),
    python(join(root, "..")),
    offline(),
  ],
  worker: { format: "es" },
  build: {
    outDir: join(pythonPackage, "static"),
    emptyOutDir: true,
    manifest: "manifest.json",
    // Newer syntax and CSS, such as light-dark(), are rewritten for these. build/unsupported.js turns away the rest.
    target: ["chrome111", "firefox121", "safari16.4", "ios16.4"],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      input: pages.sort().map((page) => join(root, page)),
      checks: { bundlerTimings: false },
    },
  },
});
