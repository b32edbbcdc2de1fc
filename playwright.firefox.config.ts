/** The main flight, from the title to a kill, in Firefox. */
import { defineConfig } from "@playwright/test";
import chromium from "./playwright.config.ts";
import { findBrowser } from "./scripts/browser.ts";

const executablePath = findBrowser("firefox");

export default defineConfig({
  ...chromium,
  testMatch: "hunt.spec.ts",
  grep: /by keys and arrows alone|every enemy/,
  use: {
    viewport: chromium.use?.viewport,
    browserName: "firefox",
    // A Firefox that is not Playwright's own build is driven over WebDriver BiDi.
    channel: executablePath && "moz-firefox",
    launchOptions: { executablePath },
  },
});
