// Build step: Python for the browser. Pyodide comes from npm, wheels from PyPI, and the game from src/.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  globSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { PyodideAPI } from "pyodide";
import type { Plugin } from "vite";
import type { PythonFiles } from "../python/files.ts";

const PLATFORM = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"];
// At the versions of requirements/play.txt. Fluent words the errors.
const FLUENT = ["fluent.runtime", "fluent.syntax", "attrs", "babel", "pytz", "typing_extensions"];
const WHEELS = ["msgspec", "filetype", "striprtf", ...FLUENT];
// The first NumPy that has a wheel for this platform.
const NUMPY = "numpy==2.6.0rc1";
// scripts/tools/client.py leaves out the same ones when it decides whether to build again.
const NEEDS_A_COMPUTER = ["arena", "cli", "reader", "server", "static"];

const PYODIDE = dirname(createRequire(import.meta.url).resolve("pyodide/package.json"));
const CACHE = join(import.meta.dirname, "..", "node_modules", ".cache", "python");
const PACKER = readFileSync(join(import.meta.dirname, "pack.py"), "utf8");

export function sha256(...parts: (string | Uint8Array)[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();
}

/** Makes a file only if what it is made of has changed. */
async function cached(name: string, madeOf: (string | Buffer)[], make: () => Promise<Uint8Array>) {
  const version = readFileSync(join(PYODIDE, "package.json"));
  const file = join(CACHE, name, sha256(version, PACKER, ...madeOf).toString("hex"));
  if (!existsSync(file)) {
    const packed = gzipSync(await make(), { level: 9 });
    rmSync(dirname(file), { recursive: true, force: true });
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.part`, packed);
    renameSync(`${file}.part`, file);
  }
  return readFileSync(file);
}

function download(...wanted: string[]): string[] {
  const folder = join(CACHE, "wheels");
  rmSync(folder, { recursive: true, force: true });
  const flags = [
    "--quiet",
    "--quiet",
    "--no-deps",
    "--only-binary=:all:",
    "--disable-pip-version-check",
    ...PLATFORM,
  ];
  const command = ["-m", "pip", "download", ...flags, "--dest", folder, ...wanted];
  execFileSync(process.env.PYTHON ?? "python3", command, { stdio: ["ignore", "ignore", "inherit"] });
  return readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
}

let running: Promise<PyodideAPI> | undefined;

/** Calls a function of pack.py. `files` maps a path there to one here. */
async function pack(job: string, files: [string, string][], given: string[]): Promise<Uint8Array> {
  running ??= import("pyodide").then(({ loadPyodide }) => loadPyodide());
  const python = await running;
  for (const [there, here] of files) {
    python.FS.mkdirTree(there.slice(0, there.lastIndexOf("/")));
    python.FS.writeFile(there, readFileSync(here));
  }
  return python
    .runPython(`${PACKER}\n${job}`)(...given)
    .toJs();
}

function packArchives(job: string, archives: string[]): Promise<Uint8Array> {
  const there = (file: string) => `/archives/${basename(file)}`;
  const files = archives.map((file): [string, string] => [there(file), file]);
  return pack(job, files, archives.map(there));
}

function packGame(folder: string): Promise<Buffer> {
  const names = globSync("**/*", { cwd: folder, exclude: [...NEEDS_A_COMPUTER, "**/__pycache__"] })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort();
  const files = names.map((name): [string, string] => [
    `/game/${name.replaceAll("\\", "/")}`,
    join(folder, name),
  ]);
  const madeOf = files.flatMap(([there, here]) => [there, readFileSync(here)]);
  return cached("game", madeOf, () => pack("game", files, ["/game"]));
}

async function contents(project: string): Promise<Record<keyof PythonFiles, Buffer>> {
  const lock = join(project, "requirements", "play.txt");
  const own = (name: string) => readFileSync(join(PYODIDE, name));
  const standard = join(PYODIDE, "python_stdlib.zip");
  return {
    loader: own("pyodide.mjs"),
    glue: own("pyodide.asm.mjs"),
    wasm: await cached("wasm", [], async () => own("pyodide.asm.wasm")),
    library: await cached("library", [...WHEELS, readFileSync(lock)], () =>
      packArchives("library", [standard, ...download("--constraint", lock, ...WHEELS)]),
    ),
    game: await packGame(join(project, "src", "alchemists")),
    numpy: await cached("numpy", [NUMPY], () => packArchives("packages", download(NUMPY))),
  };
}

/** Adds the files to the site, and defines `PYTHON_FILES` as their list. */
export function python(project: string): Plugin {
  const emitted = new Map<string, Buffer>();
  return {
    name: "python",
    async config() {
      const files = Object.entries(await contents(project)).map(([name, content]) => {
        const hash = sha256(content).toString("hex");
        // Not .gz, which some hosts would unpack on the way.
        const path = `assets/python/${name}-${hash.slice(0, 12)}.${["loader", "glue"].includes(name) ? "js" : "bin"}`;
        emitted.set(path, content);
        return [name, { path, size: content.length, hash }];
      });
      return { define: { PYTHON_FILES: JSON.stringify(Object.fromEntries(files)) } };
    },
    generateBundle() {
      for (const [fileName, source] of emitted) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
