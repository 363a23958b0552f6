import { defineConfig, mergeConfig } from "vitest/config";
import site from "./vite.config.ts";

// Long, for busy machines: some tests start Python.
const PATIENCE_MS = 300_000;

export default mergeConfig(
  site,
  defineConfig({
    test: {
      environment: "happy-dom",
      setupFiles: "testing/setup.ts",
      testTimeout: PATIENCE_MS,
      hookTimeout: PATIENCE_MS,
      restoreMocks: true,
      unstubGlobals: true,
    },
  }),
);
