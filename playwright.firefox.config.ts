/** In Firefox: the main flight, from the title to a kill, and the check that its hashes agree with V8's. */
import { defineConfig } from "@playwright/test";
import chromium from "./playwright.config.ts";
import { findBrowser } from "./scripts/browser.ts";

const executablePath = findBrowser("firefox");

export default defineConfig({
  ...chromium,
  testMatch: ["hunt.spec.ts", "engines.spec.ts"],
  grep: /by keys and arrows alone|every enemy|same checkpoint/,
  use: {
    viewport: chromium.use?.viewport,
    browserName: "firefox",
    // A Firefox that is not Playwright's own build is driven over WebDriver BiDi.
    channel: executablePath && "moz-firefox",
    launchOptions: { executablePath },
  },
});
