/** `npm run screenshot` lets the autopilot fly the built game in Chromium, and saves a frame of a kill for the README. */
import { chromium } from "@playwright/test";
import type { Snapshot } from "../src/app/probe.ts";
import { serve } from "../src/cli/serve.ts";
import { launchOptions } from "./browser.ts";

const FLIGHT = "?mission=hunt&seed=6&autopilot&probe";
const MOMENT = { kills: 6, ticksAfter: 14 };

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
// The page's frames come only when asked for, so the same moment is caught every time.
await page.addInitScript(() => {
  window.requestAnimationFrame = (frame) => {
    Object.assign(window, { frame });
    return 0;
  };
});
await page.goto((await serve("dist", 0)) + FLIGHT);
await page.locator("body[data-screen=flight]").waitFor();
await page.evaluate(({ kills, ticksAfter }) => {
  const game = window as unknown as {
    frame(milliseconds: number): void;
    ridgeline: { snapshot(): Snapshot };
  };
  for (let frames = 1, left = ticksAfter; left > 0; frames++) {
    game.frame((frames * 1000) / 60);
    if (game.ridgeline.snapshot().kills >= kills) left--;
  }
}, MOMENT);
await page.screenshot({ path: "docs/pictures/hunt.png" });
await browser.close();
process.exit();
