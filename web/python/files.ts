// The files of the browser's Python: each is downloaded once, checked, and kept unpacked.
// Pages, workers and the service worker all come here, and `root` is the site's address.

export interface PythonFile {
  path: string;
  size: number;
  hash: string;
}

export type PythonFiles = Record<"loader" | "glue" | "wasm" | "library" | "game" | "numpy", PythonFile>;

/** Defined by the build. */
declare const PYTHON_FILES: PythonFiles;

export const FILES = PYTHON_FILES;
export const FOR_TABLES = [FILES.loader, FILES.glue, FILES.game, FILES.library, FILES.wasm];
export const FOR_BOTS = [...FOR_TABLES, FILES.numpy];

/** Whoever downloads posts `[address, bytes so far]` here. */
export const PROGRESS = "alchemists.download";
const STALLED_MS = 20_000;

export const addressOf = (root: string, file: PythonFile) => new URL(file.path, root).href;

/** There is none on plain HTTP, or where storage is blocked. */
async function cacheOf(root: string): Promise<Cache | undefined> {
  try {
    return await caches.open(`python ${root}`);
  } catch {
    return undefined;
  }
}

export async function keptPython(root: string, address: string): Promise<Response | undefined> {
  return (await cacheOf(root))?.match(address);
}

/** Of this release or another. */
export async function hasPython(root: string): Promise<boolean> {
  return Boolean((await (await cacheOf(root))?.keys())?.length);
}

export async function dropOtherPython(root: string): Promise<void> {
  const cache = await cacheOf(root);
  const wanted = FOR_BOTS.map((file) => addressOf(root, file));
  for (const { url } of (await cache?.keys()) ?? []) if (!wanted.includes(url)) await cache?.delete(url);
}

async function received(address: string, mode: RequestCache): Promise<Blob> {
  const [progress, stalled] = [new BroadcastChannel(PROGRESS), new AbortController()];
  const watch = () => setTimeout(() => stalled.abort(), STALLED_MS);
  let timer = watch();
  try {
    const response = await fetch(address, { cache: mode, signal: stalled.signal });
    const reader = response.ok ? response.body?.getReader() : undefined;
    const chunks: BlobPart[] = [];
    let bytes = 0;
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      chunks.push(next.value);
      bytes += next.value.length;
      progress.postMessage([address, bytes]);
      clearTimeout(timer);
      timer = watch();
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
    progress.close();
  }
}

async function isWhole(content: Blob, file: PythonFile): Promise<boolean> {
  if (content.size !== file.size) return false;
  // Without it, gzip's own check has to do.
  if (!crypto.subtle) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.hash;
}

async function download(address: string, file: PythonFile, mode: RequestCache): Promise<Response> {
  const content = await received(address, mode);
  if (!(await isWhole(content, file))) throw new Error(`${file.path} did not arrive whole`);
  if (file.path.endsWith(".js"))
    return new Response(content, { headers: { "Content-Type": "text/javascript" } });
  const unpacked = new Response(content.stream().pipeThrough(new DecompressionStream("gzip")));
  return new Response(await unpacked.arrayBuffer());
}

/** A file from the cache, or else from the site. It fails for lack of room only if it `mustKeep`. */
export async function obtain(root: string, file: PythonFile, mustKeep = false): Promise<Response> {
  const [address, cache] = [addressOf(root, file), await cacheOf(root)];
  if (!cache) return download(address, file, "default");
  const fetchOnce = async () => {
    const meanwhile = await cache.match(address);
    if (meanwhile) return meanwhile;
    const response = await download(address, file, "no-store");
    await cache.put(address, response.clone()).catch((error) => mustKeep && Promise.reject(error));
    return response;
  };
  return (await cache.match(address)) ?? navigator.locks.request(address, fetchOnce);
}

/** One at a time, so that a broken download loses at most one file. */
export async function keepPython(root: string, files: PythonFile[]): Promise<void> {
  for (const file of files) await (await obtain(root, file, true)).body?.cancel();
}
