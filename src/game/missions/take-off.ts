/** Puts the player's helicopter into a new world. */
import { direction, TAU } from "../../math/angle.ts";
import { between } from "../../math/random.ts";
import { vec3 } from "../../math/vector.ts";
import { level } from "../../terrain/crater.ts";
import { type Placement, spawn } from "../spawn.ts";
import { createWorld, type Setup, type Site, type World } from "../world.ts";
import { findStart, findYard, siteAt } from "./sites.ts";

const BREEZE_METRES_PER_SECOND = { least: 4, most: 9 } as const;
const FLYING_START_METRES_PER_SECOND = 45;
const PAD = { yardMetres: 22, levelMetres: 28, pavedMetres: 33 } as const;
/** Where the start has no room for the pad, it is looked for about places on a spiral out from there. */
const PAD_SEARCH = { tries: 40, spacingMetres: 220, turnPerTry: 2 } as const;

export function takeOff(
  world: World,
  start: Site & { readonly heading: number },
  metresPerSecond: number,
  rounds?: Placement["rounds"],
): void {
  const { id, body } = spawn(world, { kind: "player", team: "friend", ...start, rounds });
  vec3.scale(body.velocity, direction(body.velocity, start.heading, 0), metresPerSecond);
  world.playerId = id;
}

/** A world on any terrain, with a breeze, a good first view and a pad, all found from the seed. */
export function takeOffAnywhere(setup: Setup): World {
  const world = createWorld(setup);
  const { random, wind } = world;
  direction(wind, between(random, 0, TAU), 0);
  vec3.scale(wind, wind, between(random, BREEZE_METRES_PER_SECOND.least, BREEZE_METRES_PER_SECOND.most));
  const start = findStart(world);
  takeOff(world, start, FLYING_START_METRES_PER_SECOND);
  layPad(world, start);
  return world;
}

function layPad(world: World, start: Site): void {
  for (let count = 0; count < PAD_SEARCH.tries; count++) {
    const near = siteAt(start, count * PAD_SEARCH.turnPerTry, Math.sqrt(count) * PAD_SEARCH.spacingMetres);
    const site = findYard(world, near, PAD.yardMetres);
    if (!site) continue;
    level(world.relief, site.x, site.z, PAD.levelMetres);
    spawn(world, { kind: "pad", team: "neutral", ...site });
    world.paving.push({ ...site, radiusMetres: PAD.pavedMetres });
    return;
  }
}
