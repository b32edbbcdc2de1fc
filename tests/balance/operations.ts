/**
 * Flies many operations, and prints a line of JSON for each. `operations-report.ts` sums those up.
 * npm run balance:operations -- [--from N] [--count N] [--planner sensible|random] [--pilot auto|novice|idle] [TERRAIN FILE...]
 */
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { shippedTerrain } from "../../src/cli/disk.ts";
import { openTerrain } from "../../src/cli/open-terrain.ts";
import { TERRAIN_IDS } from "../../src/content/catalogue.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { shippedModels } from "../../src/content/shipped-models.ts";
import { rangeMetres } from "../../src/game/sensors/sight.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { guidanceOf, helicopterOf } from "../../src/game/state/seats.ts";
import { STEPS_PER_SECOND, secondsOf } from "../../src/game/state/world.ts";
import { AUTOPILOT } from "../../src/game/trial.ts";
import { pick } from "../../src/math/random.ts";
import { novicePilot } from "../../src/novice/novice.ts";
import { randomFor, standardSetup } from "../../src/operation/state/operation.ts";
import { flyOperation, SENSIBLE } from "../../src/operation/trial.ts";
import { invoiceFor } from "../../src/operation/war/invoice.ts";

const NEAR_METRES = 500;
const PILOTS = {
  auto: () => AUTOPILOT,
  idle: () => idleCommand,
  novice: (world) => novicePilot(world, world.seats[0]),
};
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    from: { type: "string", default: "1" },
    count: { type: "string", default: "100" },
    planner: { type: "string", default: "sensible" },
    pilot: { type: "string", default: "auto" },
  },
});
const models = shippedModels();
const sources = [...TERRAIN_IDS, ...positionals];
const terrains = new Map();

/** Notes the longest time with no enemy, and nothing that the orders name, within sight. */
function watchLulls(world, watch) {
  if (world.tick === 0) Object.assign(watch, { busySeconds: 0, longest: 0 });
  if (world.tick % STEPS_PER_SECOND !== 0) return;
  const unit = helicopterOf(world, world.seats[0]);
  const { goal, orders } = guidanceOf(world, unit);
  const isNear = (other) => other && !other.isConcealed && rangeMetres(unit, other) < NEAR_METRES;
  if (world.teams.foe.some(isNear) || isNear(goal?.unit)) watch.busySeconds = secondsOf(world);
  if (secondsOf(world) - watch.busySeconds > watch.longest)
    Object.assign(watch, { longest: Math.round(secondsOf(world) - watch.busySeconds), during: orders });
  watch.orders = orders;
}

for (let seed = Number(values.from); seed < Number(values.from) + Number(values.count); seed++) {
  const source = sources[seed % sources.length];
  if (!terrains.has(source))
    terrains.set(
      source,
      await (TERRAIN_IDS.includes(source) ? shippedTerrain(".", source) : openTerrain(source)),
    );
  const terrain = terrains.get(source);
  const random = randomFor(seed, "planner");
  const planner = values.planner === "random" ? ({ offers }) => pick(random, offers) : SENSIBLE;
  const watch = {};
  let fly = AUTOPILOT;
  const pilot = (world) => {
    watchLulls(world, watch);
    if (world.tick === 0) fly = PILOTS[values.pilot](world);
    return fly(world);
  };
  const sorties = [];
  const setup = standardSetup(seed, basename(source));
  for (const { offer, world, result, war } of flyOperation(setup, { terrain, models }, pilot, planner)) {
    readMission(JSON.stringify(offer.mission)).checkOn({ terrain, models });
    const [{ verdict }] = world.seats;
    const { outcome, seconds, damage } = result;
    const { upgrades } = world.spec.seats[0];
    const { orders, longest: lull, during } = watch;
    sorties.push({ type: offer.type, outcome, verdict, orders, seconds, damage, lull, during, upgrades });
    if (war.outcome)
      console.log(
        JSON.stringify({
          seed,
          terrain: setup.terrain,
          finale: war.finale,
          outcome: war.outcome,
          score: invoiceFor(war).total,
          sorties,
        }),
      );
  }
}
