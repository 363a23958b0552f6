// Build step: finds every store, so that none can be left out of a person's things.

import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, parseSync, Visitor } from "vite";

const DEFINE = "defineStore";

/** Whether loading this module defines a store. Throws if it has one that loading would not define. */
export function definesStore(file: string, source: string): boolean {
  if (!source.includes(DEFINE)) return false;
  const { program } = parseSync(file, source);
  const onLoading = program.body
    .map((node) => (node.type === "ExportNamedDeclaration" ? node.declaration : node))
    .flatMap((node) => (node?.type === "VariableDeclaration" ? node.declarations : []))
    .map(({ init }) => init);
  const refuse = (why: string) => {
    throw new Error(`${file} ${why}`);
  };
  let found = false;
  new Visitor({
    ImportSpecifier({ imported, local }) {
      if ("name" in imported && imported.name === DEFINE && local.name !== DEFINE)
        refuse(`renames ${DEFINE}`);
    },
    CallExpression(call) {
      if (call.callee.type !== "Identifier" || call.callee.name !== DEFINE) return;
      if (!onLoading.includes(call)) refuse("must define its store as a constant of the module");
      if (file.endsWith("main.tsx")) refuse("starts a page, so its store needs a module of its own");
      found = true;
    },
  }).visit(program);
  return found;
}

/** `virtual:stores` imports every module that defines a store. */
export function stores(root: string): Plugin {
  const name = "virtual:stores";
  return {
    name: "stores",
    resolveId: (id) => (id === name ? `\0${name}` : null),
    load(id) {
      if (id !== `\0${name}`) return null;
      return globSync("*/**/*.{ts,tsx}", { cwd: root, exclude: ["node_modules", "**/*.test.*"] })
        .map((file) => join(root, file))
        .filter((file) => definesStore(file, readFileSync(file, "utf8")))
        .sort()
        .map((file) => `import ${JSON.stringify(file)};`)
        .join("\n");
    },
  };
}
