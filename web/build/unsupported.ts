import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Plugin } from "vite";

function sentence(locales: string, language: string): string {
  const bundle = new FluentBundle(language);
  bundle.addResource(new FluentResource(readFileSync(join(locales, language, "shell.ftl"), "utf8")));
  const pattern = bundle.getMessage("shell-unsupported")?.value;
  if (!pattern) throw new Error(`The catalog of ${language} has nothing to tell an unsupported browser`);
  return bundle.formatPattern(pattern);
}

/** Starts each page with `unsupported.js`: no module, and a file, as the content security policy wants. */
export function unsupportedBrowsers(locales: string): Plugin {
  const languages = readdirSync(locales).filter((name) => /^[a-z]{2}$/.test(name));
  const sentences = Object.fromEntries(languages.map((language) => [language, sentence(locales, language)]));
  const script = readFileSync(join(import.meta.dirname, "unsupported.js"), "utf8");
  const source = `(function (SENTENCES) {\n${script}})(${JSON.stringify(sentences)});\n`;
  const fileName = `assets/unsupported-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.js`;
  return {
    name: "unsupported-browsers",
    apply: "build",
    buildStart() {
      this.emitFile({ type: "asset", fileName, source });
    },
    transformIndexHtml: {
      order: "post",
      handler(html, { path }) {
        const address = posix.relative(posix.dirname(path), `/${fileName}`);
        return html.replace("<script", `<script defer src="${address}"></script>\n    <script`);
      },
    },
  };
}
