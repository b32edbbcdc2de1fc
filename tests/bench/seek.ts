/** `npm run bench:seek [-- --mission ID]`: how long a click on the replay's timeline takes in Chromium, up to the frame that shows it. */
import { parseArgs } from "node:util";
import { megabytesHeld, openRig, runFrames } from "../../scripts/rig.ts";
import { STEPS_PER_SECOND } from "../../src/game/state/world.ts";

const SEEKS = 40;
const GOAL_MILLISECONDS = 300;
/** Steps of the golden ratio spread the seeks evenly, and go both forward and back. */
const STRIDE = (Math.sqrt(5) - 1) / 2;
const WINDOW = { flying: { width: 256, height: 176 }, seeking: { width: 1280, height: 800 } };
// As text, because the script runner would add helpers of its own to a function.
const HURRY = `{
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((milliseconds) => callback(milliseconds * 6));
}`;
const TIME_CLICKS = `{
  addEventListener("pointerdown", () => (window.pressedAt = performance.now()), true);
  addEventListener("pointerdown", () => {
    runFrame();
    window.seekMilliseconds = performance.now() - pressedAt;
  });
}`;
const { mission } = parseArgs({ options: { mission: { type: "string", default: "first-light" } } }).values;

const rig = await openRig(`mission=${mission}&seed=6&autopilot`, WINDOW.flying);
const { page, cdp } = rig;
await page.evaluate(HURRY);
let end = await runFrames(page, 1);
while (end.screen === "flight") end = await runFrames(page, 30);

await page.setViewportSize(WINDOW.seeking);
await page.getByRole("button", { name: "Watch replay" }).dispatchEvent("click");
const timeline = page.getByRole("progressbar", { name: "Timeline" });
await timeline.waitFor();
await page.keyboard.press("Space");
await runFrames(page, 2);
const track = await timeline.boundingBox();
if (!track) throw new Error("The timeline is not shown.");
await page.evaluate(TIME_CLICKS);
await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
const cpuMilliseconds = async (): Promise<number> =>
  1000 *
  ((await cdp.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ?? 0);
const times = { clock: [] as number[], cpu: [] as number[] };
for (let seek = 1; seek <= SEEKS; seek++) {
  const share = (seek * STRIDE) % 1;
  const began = await cpuMilliseconds();
  await page.mouse.click(track.x + track.width * share, track.y + track.height / 2);
  times.cpu.push((await cpuMilliseconds()) - began);
  times.clock.push(await page.evaluate<number>("seekMilliseconds"));
  const { tick } = await runFrames(page, 0);
  if (Math.abs(tick / end.tick - share) > 0.01) throw new Error(`A click at ${share} led to tick ${tick}.`);
}

function summary(milliseconds: number[]): Record<string, number> {
  const sorted = milliseconds.map(Math.round).sort((a, b) => a - b);
  return { median: sorted[SEEKS / 2], "90th": sorted[0.9 * SEEKS], worst: sorted[SEEKS - 1] };
}

console.log(`${mission}, ${Math.round(end.tick / STEPS_PER_SECOND)} s`, await megabytesHeld(rig));
// The page's own CPU time is the figure to trust on a busy machine.
console.table({ clock: summary(times.clock), cpu: summary(times.cpu) });
await rig.close(Math.max(...times.clock) > GOAL_MILLISECONDS ? 1 : 0);
