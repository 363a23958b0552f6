import { globSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";
import { catalogs, figures, homeScreen, icons, pageHead, stores } from "./build/plugins.ts";
import { unsupportedBrowsers } from "./build/unsupported.ts";
import { offlineReader } from "./reader/offline/plugin.ts";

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
    homeScreen(),
    unsupportedBrowsers(join(pythonPackage, "locales")),
    offlineReader(),
  ],
  build: {
    outDir: join(pythonPackage, "static"),
    emptyOutDir: true,
    // Newer syntax and CSS, such as light-dark(), are rewritten for these. build/unsupported.js turns away the rest.
    target: ["chrome111", "firefox121", "safari16.4", "ios16.4"],
    manifest: "manifest.json",
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { input: pages.sort().map((page) => join(root, page)) },
  },
});
