// Starts Pyodide inside a worker.

import { parseTar } from "nanotar";
import type { PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { addressOf, FILES, obtain, type PythonFile } from "./files";

const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

/** The site's address. Workers are built into assets/. */
const here = import.meta.url;
export const root = new URL("../", here).href;

function unpack(disk: PyodideAPI["FS"], archive: ArrayBuffer): void {
  for (const { name, data } of parseTar(archive)) {
    disk.mkdirTree(`/${name.slice(0, name.lastIndexOf("/"))}`);
    disk.writeFile(`/${name}`, data ?? new Uint8Array(), { canOwn: true } as object);
  }
}

const script = (file: PythonFile) => import(/* @vite-ignore */ addressOf(root, file));

/** Rejects if a file cannot be had, and may then be tried again. */
export async function gather(...more: PythonFile[]): Promise<ArrayBuffer[]> {
  const buffers = [];
  // In turn, like the service worker. A script that fails to import stays failed, so those are checked too.
  for (const file of [FILES.loader, FILES.glue, FILES.wasm, FILES.game, FILES.library, ...more]) {
    const response = await obtain(root, file);
    if (!file.path.endsWith(".js")) buffers.push(response.arrayBuffer());
  }
  return Promise.all(buffers);
}

export async function startPython([wasm, ...archives]: ArrayBuffer[]): Promise<PyodideAPI> {
  const [loader, glue] = await Promise.all([script(FILES.loader), script(FILES.glue)]);
  // Pyodide asks for its two large files by name. After this, the worker reaches no network at all.
  self.fetch = async (address) => {
    const content = String(address).endsWith(".wasm") ? wasm : EMPTY_ZIP;
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  };
  const python = await (loader as typeof import("pyodide")).loadPyodide({
    indexURL: root,
    packageBaseUrl: root,
    env: { PYTHONPATH: `/lib/python${info.python.split(".", 2).join(".")}` },
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule: glue.default,
    async fsInit(disk) {
      for (const archive of archives) unpack(disk, archive);
    },
  });
  wasm = undefined;
  // For a debugger, and for tests.
  return Object.assign(self, { python }).python;
}
