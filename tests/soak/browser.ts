/** `npm run soak:browser` flies ten minutes of Hunt in Chromium and then restarts fifty times, and prints what the page holds. */
import { megabytesHeld, openRig, runFrames } from "../../scripts/rig.ts";

const MINUTES = 10;
const RESTARTS = 50;
/** After the first reading, nothing may rise by more than this. Voices that end during a reading move the listeners by a few. */
const MOST_RISE = { heapMB: 3, buffersMB: 3, wasmMB: 3, listeners: 10, nodes: 50, voices: 24 };
/** Until the next flight, the replay's keyframes add about a megabyte a minute to the heap. */
const KEYFRAMES_MB = 1.2 * MINUTES;

const rig = await openRig("mission=hunt&seed=6&autopilot");
const { page, cdp } = rig;

async function reading() {
  const held = await megabytesHeld(rig);
  const { jsEventListeners, nodes } = await cdp.send("Memory.getDOMCounters");
  const voices = await page.evaluate(() => window.voices.size);
  // Each voice has two listeners until it ends: the game's and the rig's.
  return { ...held, listeners: jsEventListeners - 2 * voices, nodes, voices };
}

async function again() {
  const { screen, outcome } = await page.evaluate(() => ridgeline.snapshot());
  if (screen === "flight") await page.keyboard.press("Escape");
  await page.getByRole("button", { name: /Restart|Go again/ }).click();
  if (screen === "flight" && !outcome) await page.getByRole("button", { name: "Restart" }).click();
}

// A key starts the sound.
await page.keyboard.press("KeyT");
const readings = {};
for (let second = 1; second <= MINUTES * 60; second++) {
  if ((await runFrames(page, 60)).screen === "debrief") await again();
  if (second % 120 === 0) readings[`minute ${second / 60}`] = await reading();
}
for (let restart = 1; restart <= RESTARTS; restart++) {
  await again();
  await runFrames(page, 120);
  if (restart % 10 === 0) readings[`restart ${restart}`] = await reading();
}
console.table(readings);
const [[, first], ...later] = Object.entries(readings);
const mostRise = (key, when) =>
  MOST_RISE[key] + (key === "heapMB" && when.startsWith("minute") ? KEYFRAMES_MB : 0);
const risen = Object.keys(MOST_RISE).filter((key) =>
  later.some(([when, each]) => each[key] - first[key] > mostRise(key, when)),
);
console.log(risen.length > 0 ? `These rose: ${risen.join(", ")}` : "All flat.");
await rig.close(Number(risen.length > 0));
