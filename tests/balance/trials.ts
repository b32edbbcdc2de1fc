/** The experiments behind docs/combat.md. A seed picks its terrain, as in Hunt. */
import { shippedTerrain } from "../../scripts/checkout.ts";
import { TERRAIN_IDS, terrainForSeed } from "../../src/content/catalogue.ts";
import { idleCommand } from "../../src/game/command.ts";
import { missileSite, together } from "../../src/game/missions/groups.ts";
import { startHunt } from "../../src/game/missions/hunt.ts";
import { findStart, siteAt } from "../../src/game/missions/sites.ts";
import { spawn } from "../../src/game/spawn.ts";
import { flyTrial } from "../../src/game/trial.ts";
import { createWorld } from "../../src/game/world.ts";
import { huntSetup } from "../fixtures.ts";

export const TERRAINS = Object.fromEntries(
  await Promise.all(TERRAIN_IDS.map(async (id) => [id, await shippedTerrain(id)])),
);
export const setupFor = (seed) => huntSetup(TERRAINS[terrainForSeed(seed)], seed);
const GAUNTLET = {
  groups: [0, 1].flatMap(() => [together(["flak"]), together(["tank"]), missileSite]),
  apartMetres: 400,
  asideMetres: 300,
  seconds: 40,
};

/** The damage taken flying straight through a line of defences at a set height, without firing. */
export function gauntletDamage(seed, heightMetres) {
  const world = createWorld(setupFor(seed));
  const start = findStart(world);
  for (const [index, group] of GAUNTLET.groups.entries()) {
    const abreast = siteAt(start, start.heading, (index + 2) * GAUNTLET.apartMetres);
    const near = siteAt(
      abreast,
      start.heading + Math.PI / 2,
      index % 2 ? GAUNTLET.asideMetres : -GAUNTLET.asideMetres,
    );
    group.place(world, { near, heading: 0, skill: 1, isParked: true });
  }
  const player = spawn(world, { kind: "player", team: "friend", ...start, heightMetres });
  world.playerId = player.id;
  player.flight.setHeightMetres = heightMetres;
  player.health = Infinity;
  return flyTrial(world, () => ({ ...idleCommand(), forward: 1 }), GAUNTLET.seconds).damage;
}

/** The wave in which a pilot's Hunt ends. */
export function waveReached(seed, pilot) {
  const world = startHunt(setupFor(seed));
  flyTrial(world, pilot);
  return world.mission.wave;
}

export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
