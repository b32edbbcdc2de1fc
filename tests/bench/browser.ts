/** `npm run bench:browser [-- --slowdown N --share S --profile PREFIX]`: the game's work for each frame in Chromium, with the CPU slowed. */
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { megabytesHeld, openRig, runFrames } from "../../scripts/rig.ts";
import { bringIn, groupsIn } from "../../src/game/missions/hunt/waves.ts";
import { siteOf } from "../../src/game/state/unit.ts";
import { wrap } from "../../src/math/wrap.ts";
import { huntSetup, playerOf, startHunt } from "../fixtures.ts";
import { missionText } from "../missions.ts";

const SEED = 6;
const LATE_MILLISECONDS = 1.5 * (1000 / 60);
const FRAMES = { warmUp: 600, hunt: 5400, melee: 3600 };
const MELEE_WAVE = 22;
const { profile, slowdown, share } = parseArgs({
  options: {
    profile: { type: "string" },
    slowdown: { type: "string", default: "2" },
    share: { type: "string", default: "1" },
  },
}).values;

/** A wave of Hunt that no pilot lives to see, as a mission. Its shots do no harm, so that the fight lasts. */
async function melee() {
  const world = startHunt(huntSetup(await shippedTerrain("valley"), SEED));
  for (const group of groupsIn(world, MELEE_WAVE)) bringIn(world, MELEE_WAVE, group);
  const placeOf = (unit) =>
    Object.fromEntries(Object.entries(siteOf(unit)).map(([axis, at]) => [axis, wrap(at)]));
  const units = world.teams.foe.map((unit) => ({
    kind: unit.kind,
    ...placeOf(unit),
    group: "all",
    blanks: true,
    hunts: unit.aircraft && unit.arms ? "player" : undefined,
  }));
  return missionText({
    start: placeOf(playerOf(world)),
    loadout: { cannon: 9999, rockets: 999, antiArmour: 99, airToAir: 99, artillery: 9 },
    units,
    objectives: [{ type: "destroy", groups: ["all"], text: "Melee" }],
  });
}

async function measure(rig, name) {
  const { page, cdp } = rig;
  // A key starts the sound.
  await page.keyboard.press("KeyK");
  await runFrames(page, FRAMES.warmUp);
  const hasMusic = () => runFrame() && [...voices].some(({ buffer }) => buffer.duration > 50);
  await page.waitForFunction(hasMusic, null, { polling: 100 });
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: Number(slowdown) });
  if (profile) await cdp.send("Profiler.enable").then(() => cdp.send("Profiler.start"));
  const log = await page.evaluate(async (frames) => {
    const log = [];
    for (let last = ridgeline.snapshot(); log.length < frames && last.screen === "flight"; ) {
      const shown = await new Promise(onDisplayFrame);
      const milliseconds = runFrame(shown - (log.at(-1)?.shown ?? shown - 1000 / 60));
      const now = ridgeline.snapshot();
      const enemies = now.enemies.length;
      log.push({
        shown,
        milliseconds,
        enemies,
        shedding: now.shedding,
        isKill: now.kills > last.kills,
        isWave: enemies > last.enemies.length,
      });
      last = now;
    }
    return log;
  }, FRAMES[name] * Number(share));
  if (profile)
    writeFileSync(`${profile}-${name}.cpuprofile`, JSON.stringify((await cdp.send("Profiler.stop")).profile));
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const at = (share, frames = log) => {
    const sorted = frames.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
    return Math.round(10 * sorted[Math.floor(share * (sorted.length - 1))]) / 10;
  };
  const late = log.filter(({ shown }, index) => shown - log[index - 1]?.shown > LATE_MILLISECONDS);
  return {
    frames: log.length,
    enemies: Math.max(...log.map(({ enemies }) => enemies)),
    fps: Math.round((10_000 * (log.length - 1)) / (log.at(-1).shown - log[0].shown)) / 10,
    shed: Math.round((100 * log.reduce((sum, { shedding }) => sum + shedding, 0)) / log.length) / 100,
    median: at(0.5),
    "99th": at(0.99),
    worst: at(1),
    "at a kill": at(
      1,
      log.filter(({ isKill }) => isKill),
    ),
    "at a wave": at(
      1,
      log.filter(({ isWave }) => isWave),
    ),
    "% late": Math.round((10_000 * late.length) / log.length) / 100,
    ...(await megabytesHeld(rig)),
    soundMB: Math.round((await page.evaluate(() => soundBytes())) / 1e5) / 10,
  };
}

const rig = await openRig(`mission=hunt&seed=${SEED}&autopilot`);
const { page } = rig;
const hunt = await measure(rig, "hunt");

await page.goto(page.url().replace("mission=hunt&", ""));
await page.locator("body[data-screen=title]").waitFor({ state: "attached" });
await page.evaluate(
  (text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "melee.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  },
  await melee(),
);
await page.getByRole("button", { name: /^Fly\b/ }).click();
await page.locator("body[data-screen=flight]").waitFor({ state: "attached" });
console.table({ hunt, melee: await measure(rig, "melee") });
await rig.close();
