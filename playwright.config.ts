import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.ts";

/** The game's own 320 x 200, at the least cost to a machine that composites in software. */
const WINDOW = { width: 640, height: 400 };

export default defineConfig({
  testDir: "e2e",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  // Only the tests of offline play want all six terrains stored behind their backs.
  use: { serviceWorkers: "block", viewport: WINDOW, launchOptions: launchOptions() },
});
