/** Updating from the last release, and installing. Each builds the game again. */
import { defineConfig } from "@playwright/test";
import chromium from "./playwright.config.ts";

export default defineConfig({
  ...chromium,
  testMatch: "release.ts",
  workers: 1,
  timeout: 600_000,
  use: { ...chromium.use, actionTimeout: 60_000 },
});
