/** In Safari's engine. Playwright only runs these tests: `e2e/webkit/safari.ts` drives the browser. */
import { defineConfig } from "@playwright/test";
import chromium from "./playwright.config.ts";

export default defineConfig({
  ...chromium,
  testMatch: "*.webkit.ts",
  workers: 1,
  // With no graphics card, WebKit's compositing leaves little for the workers.
  timeout: 300_000,
  expect: { timeout: 120_000 },
});
