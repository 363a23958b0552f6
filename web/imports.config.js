// The client's import rules, for dependency-cruiser.

/** From the top down. A folder may import only those on later lines. */
const LAYERS = [
  ["home", "friends", "replay", "things"],
  ["table"],
  ["learn", "lobby"],
  ["notebook", "record"],
  ["reader"],
  ["session", "rules", "notes", "site"],
  ["api", "offline"],
  ["python"],
  ["shared"],
];
const FOLDERS = LAYERS.flat().join("|");

const downward = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => ({
    name: "imports-point-down",
    from: { path: `^${folder}/` },
    to: {
      path: `^(${LAYERS.slice(0, depth + 1)
        .flat()
        .join("|")})/`,
      pathNot: `^${folder}/`,
    },
  })),
);

const rules = [
  ...downward,
  {
    name: "only-through-index",
    from: { path: `^(${FOLDERS})/` },
    to: { path: `^(${FOLDERS})/`, pathNot: ["^$1/", "^[^/]+/index\\.ts$", "^python/files\\.ts$"] },
  },
  {
    name: "every-folder-has-a-layer",
    from: { path: "^[^/]+/", pathNot: `^(${FOLDERS}|build|testing)/` },
    to: {},
  },
  {
    name: "wire-only-through-api",
    from: { pathNot: "^api/" },
    to: { path: "^generated/|node_modules/openapi-fetch/" },
  },
  {
    name: "tools-stay-out-of-pages",
    from: { path: `^(${FOLDERS})/`, pathNot: "\\.test\\.tsx?$" },
    to: { path: "^(build|testing)/" },
  },
  { name: "no-cycles", from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } } },
  { name: "resolvable", from: {}, to: { couldNotResolve: true, pathNot: "^virtual:" } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules|^generated/" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
