import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    maxWorkers: "100%",
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/seed.ts"],
    testTimeout: 120_000,
  },
});
