/** The experiments behind docs/balance.md. A seed picks its terrain, as in Hunt. */
import { shippedTerrain } from "../../scripts/checkout.ts";
import { TERRAIN_IDS, terrainForSeed } from "../../src/content/catalogue.ts";
import { column, MISSILE_SITE_GROUP, placeGroup } from "../../src/game/missions/hunt/groups.ts";
import { findStart, siteAt } from "../../src/game/missions/shared/sites.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { createSeat } from "../../src/game/state/seat.ts";
import { isFlightOver } from "../../src/game/state/seats.ts";
import { spawn } from "../../src/game/state/spawn.ts";
import { step } from "../../src/game/step.ts";
import { flyTrial } from "../../src/game/trial.ts";
import { emptyWorld, huntSetup, startHunt } from "../fixtures.ts";

export const TERRAINS = Object.fromEntries(
  await Promise.all(TERRAIN_IDS.map(async (id) => [id, await shippedTerrain(id)])),
);
export const setupFor = (seed) => huntSetup(TERRAINS[terrainForSeed(seed)], seed);
const GAUNTLET = {
  groups: [0, 1].flatMap(() => [column(["flak"]), column(["tank"]), MISSILE_SITE_GROUP]),
  apartMetres: 400,
  asideMetres: 300,
  seconds: 40,
};

/** The damage taken flying straight through a line of defences at a set height, without firing. */
export function gauntletDamage(seed, heightMetres) {
  const world = emptyWorld(setupFor(seed));
  const start = findStart(world);
  for (const [index, group] of GAUNTLET.groups.entries()) {
    const abreast = siteAt(start, start.heading, (index + 2) * GAUNTLET.apartMetres);
    const near = siteAt(
      abreast,
      start.heading + Math.PI / 2,
      index % 2 ? GAUNTLET.asideMetres : -GAUNTLET.asideMetres,
    );
    placeGroup(world, group, { near, heading: 0, skill: 1, isParked: true });
  }
  const player = spawn(world, { kind: "player", team: "friend", ...start, heightMetres });
  world.seats.push(createSeat(player.id));
  player.aircraft.setHeightMetres = heightMetres;
  player.health = Infinity;
  return flyTrial(world, () => ({ ...idleCommand(), forward: 1 }), GAUNTLET.seconds).damage;
}

/** The wave in which a pilot's Hunt ends, or `enough` if it gets that far. */
export function waveReached(seed, pilot, enough = Infinity) {
  const world = startHunt(setupFor(seed));
  while (!isFlightOver(world) && world.mission.wave < enough) step(world, [pilot(world)]);
  return world.mission.wave;
}

export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
