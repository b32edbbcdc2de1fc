/** Puts the player's helicopter into a new world. */
import { direction, TAU } from "../../math/angle.ts";
import { between } from "../../math/random.ts";
import { vec3 } from "../../math/vector.ts";
import { type Placement, spawn } from "../spawn.ts";
import { createWorld, type Setup, type Site, type World } from "../world.ts";
import { layPad } from "./hunt-support.ts";
import { findStart } from "./sites.ts";

const BREEZE_METRES_PER_SECOND = { least: 4, most: 9 } as const;
const FLYING_START_METRES_PER_SECOND = 45;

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
