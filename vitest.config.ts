import { defineConfig } from "vitest/config";
import { shippedContent } from "./scripts/build/shipped-content.ts";

export default defineConfig({
  plugins: [shippedContent],
  test: {
    maxWorkers: "100%",
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/seed.ts"],
    testTimeout: 120_000,
  },
});
