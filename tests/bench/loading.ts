/** `npm run bench:loading [-- --profile FILE]`: in Chromium at 20 Mbit/s, the time from a link to flying, and the longest stall up to the debrief. */
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.ts";
import { serve } from "../../src/cli/serve.ts";
import { median } from "../fixtures.ts";

const NETWORK = { offline: false, latency: 20, downloadThroughput: 20e6 / 8, uploadThroughput: 5e6 / 8 };
const LINKS = ["mission=hunt&seed=6", "mission=first-light"];
const RUNS = 3;
const FLOWN_TICKS = 600;
const { profile } = parseArgs({ options: { profile: { type: "string" } } }).values;

// As text, because the script runner would add helpers of its own to a function. The browser reports only tasks of over 50 ms.
const WATCH = `{
  window.stalls = [];
  new PerformanceObserver((list) => {
    for (const { duration, startTime } of list.getEntries()) stalls.push({ duration, startTime });
  }).observe({ type: "longtask", buffered: true });
  requestAnimationFrame(function look() {
    if (window.ridgeline?.snapshot().screen === "flight") window.flyingAt = performance.now();
    else requestAnimationFrame(look);
  });
}`;

const { address } = await serve("dist", { port: 0 });

/** Each visit is a first one, in a browser of its own. */
async function visit(link) {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(WATCH);
  if (profile) await cdp.send("Profiler.enable").then(() => cdp.send("Profiler.start"));
  await page.goto(`${address}?probe&autopilot&${link}`);
  await page.waitForFunction(() => window.flyingAt, null, { polling: 200 });
  // A key starts the sound.
  await page.keyboard.press("KeyK");
  await page.waitForFunction((ticks) => ridgeline.snapshot().tick > ticks, FLOWN_TICKS, { polling: 200 });
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Give up" }).click();
  await page.locator(".question").getByRole("button", { name: "Give up" }).click();
  await page.waitForFunction(() => ridgeline.snapshot().screen === "debrief", null, { polling: 200 });
  const { flyingAt, stalls } = await page.evaluate(() => ({ flyingAt, stalls }));
  if (profile) writeFileSync(profile, JSON.stringify((await cdp.send("Profiler.stop")).profile));
  await browser.close();
  const [worst] = stalls.sort((a, b) => b.duration - a.duration);
  return { flyingAt, stall: worst?.duration ?? 0, stallAt: worst?.startTime ?? 0 };
}

for (const link of LINKS) {
  const visits = [];
  for (let run = 0; run < RUNS; run++) visits.push(await visit(link));
  const figure = (name) => {
    const values = visits.map((each) => Math.round(each[name]));
    return `${median([...values])} ms (${values.join(", ")})`;
  };
  console.log(
    `${link}: flying at ${figure("flyingAt")}; longest stall ${figure("stall")}, at ${figure("stallAt")}`,
  );
}
process.exit(0);
