export function startWorker(): Worker {
  return new Worker(new URL("./tables.worker.ts", import.meta.url), { type: "module" });
}
