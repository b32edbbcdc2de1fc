/** `npm run balance` prints the figures in docs/combat.md. */
import { AUTOPILOT } from "../../src/game/trial.ts";
import { naiveBot, thriftyBot } from "./bots.ts";
import { gauntletDamage, mean, seeds, waveReached } from "./trials.ts";

for (const height of [14, 20, 60, 120]) {
  console.log(
    `gauntlet at ${height} m: mean damage ${mean(seeds(60).map((seed) => gauntletDamage(seed, height))).toFixed(0)}`,
  );
}
const PILOTS = {
  "hovering bot": naiveBot(0),
  "charging bot": naiveBot(1),
  "thrifty bot": thriftyBot,
  autopilot: AUTOPILOT,
};
for (const [name, pilot] of Object.entries(PILOTS)) {
  const waves = seeds(24).map((seed) => waveReached(seed, pilot));
  console.log(
    `${name}: mean wave ${mean(waves).toFixed(1)}, from ${Math.min(...waves)} to ${Math.max(...waves)}`,
  );
}
