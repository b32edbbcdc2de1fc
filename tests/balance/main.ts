/** `npm run balance` prints the figures in docs/balance.md, and more. */

import { shippedMissions } from "../../scripts/checkout.ts";
import { withScenery } from "../../src/game/spec/flight-spec.ts";
import { AUTOPILOT } from "../../src/game/trial.ts";
import { median, startHunt, startMission } from "../fixtures.ts";
import { naiveBot, thriftyBot } from "./bots.ts";
import { watchFight } from "./fights.ts";
import { gauntletDamage, mean, seeds, setupFor, TERRAINS, waveReached } from "./trials.ts";

const HUNT_SECONDS = 240;
const MISSION_SECONDS = 600;

for (const view of ["cockpit", "chase"]) {
  const campaign = shippedMissions().map((file) => {
    const setup = { ...setupFor(1), terrain: withScenery(TERRAINS[file.terrain], file) };
    return watchFight(setup, startMission(setup, file), AUTOPILOT, view, MISSION_SECONDS);
  });
  report(`campaign, ${view}`, campaign);
  const hunts = seeds(6).map((seed) =>
    watchFight(setupFor(seed), startHunt(setupFor(seed)), AUTOPILOT, view, HUNT_SECONDS),
  );
  report(`Hunt, ${view}`, hunts);
  const bosses = hunts.flatMap(({ bossInRange }) => bossInRange);
  console.log(
    `  of bosses and their parts, ${(100 * mean(bosses.map(Number))).toFixed(1)}% are in the window`,
  );
  console.log(`  longest lull ${Math.max(...hunts.map((hunt) => hunt.longestLullSeconds)).toFixed(1)} s`);
}

for (const height of [14, 20, 60, 120]) {
  console.log(
    `gauntlet at ${height} m: mean damage ${mean(seeds(60).map((seed) => gauntletDamage(seed, height))).toFixed(0)}`,
  );
}
const PILOTS = {
  "hovering bot": naiveBot(0),
  "charging bot": naiveBot(1),
  "charging bot with no assist": (world) => ({ ...naiveBot(1)(world), isAssisted: false }),
  "thrifty bot": thriftyBot,
  autopilot: AUTOPILOT,
};
for (const [name, pilot] of Object.entries(PILOTS)) {
  const waves = seeds(24).map((seed) => waveReached(seed, pilot));
  console.log(
    `${name}: mean wave ${mean(waves).toFixed(1)}, from ${Math.min(...waves)} to ${Math.max(...waves)}`,
  );
}

function report(name, fights) {
  const kills = fights.flatMap((fight) => fight.kills);
  const [width, height, metres] = ["width", "height", "metres"].map((field) =>
    Math.round(median(kills.map((kill) => kill[field]))),
  );
  const shown = 100 * mean(fights.flatMap((fight) => fight.inRange.map(Number)));
  console.log(
    `${name}: the median of ${kills.length} kills is ${width} x ${height} pixels at ${metres} m; an enemy ahead and in range is in the window ${shown.toFixed(1)}% of the time`,
  );
}
