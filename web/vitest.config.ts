import { defineConfig, mergeConfig } from "vitest/config";
import site from "./vite.config.ts";

// Long, for busy machines: some tests start Python.
const PATIENCE_MS = 300_000;

export default mergeConfig(
  site,
  defineConfig({
    test: {
      environment: "happy-dom",
      // Each file still gets a world of its own, but Node and happy-dom start only once.
      pool: "vmThreads",
      setupFiles: "testing/setup.ts",
      testTimeout: PATIENCE_MS,
      hookTimeout: PATIENCE_MS,
      restoreMocks: true,
      unstubGlobals: true,
    },
  }),
);
