import { defineConfig } from "vitest/config";
import { shippedContent } from "./scripts/build/shipped-content.ts";

export default defineConfig({
  plugins: [shippedContent],
  test: {
    maxWorkers: "100%",
    // Loading the game afresh for each file would take longer than most of the tests do.
    isolate: false,
    unstubGlobals: true,
    restoreMocks: true,
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/seed.ts"],
    testTimeout: 120_000,
  },
});
