import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { shippedContent } from "./scripts/build/shipped-content.ts";

const files = readdirSync("tests", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => `tests/${name.replaceAll("\\", "/")}`);
const mocking = files.filter((path) => readFileSync(path, "utf8").includes("vi.mock("));

export default defineConfig({
  plugins: [shippedContent],
  test: {
    maxWorkers: "100%",
    unstubGlobals: true,
    restoreMocks: true,
    setupFiles: ["tests/seed.ts"],
    testTimeout: 120_000,
    tags: [{ name: "long", description: "Left to `npm run test:long`." }],
    projects: [
      // Loading the game afresh for each file would take longer than most of the tests do.
      { extends: true, test: { name: "shared", isolate: false, include: files, exclude: mocking } },
      // A mocked module would leak into the files that run after it.
      { extends: true, test: { name: "isolated", include: mocking } },
    ],
  },
});
