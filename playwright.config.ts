import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.ts";

export default defineConfig({
  testDir: "e2e",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  // Only the tests of offline play want all six terrains stored behind their backs.
  use: { serviceWorkers: "block", viewport: { width: 1280, height: 800 }, launchOptions: launchOptions() },
});
