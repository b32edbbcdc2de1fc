/** Where the shells of an enemy's barrage will land, for the marks on the ground and for a pilot who dodges them. */
import { type Vec3, vec3 } from "../../math/vector.ts";
import { GRAVITY } from "../../physics/body.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import type { Shot } from "../state/shot.ts";
import type { World } from "../state/world.ts";
import { WEAPONS } from "../tables/weapon-table.ts";

/** Each round finds the ground's height at the last guess. */
const ROUNDS = 3;

export function isBarrage({ team, weapon }: Shot): boolean {
  return team === "foe" && WEAPONS[weapon].firedFrom === "call";
}

/** Writes the place, and returns the seconds until the shell is there. */
export function findLanding(out: Vec3, { relief }: World, { body: { position, velocity } }: Shot): number {
  let seconds = position[1] / -velocity[1];
  for (let round = 0; round < ROUNDS; round++) {
    vec3.scaleAndAdd(out, position, velocity, seconds);
    out[1] = surfaceHeight(relief, out[0], out[2]);
    const dropMetres = Math.max(0, position[1] - out[1]);
    seconds = (Math.sqrt(velocity[1] * velocity[1] + 2 * GRAVITY * dropMetres) + velocity[1]) / GRAVITY;
  }
  return seconds;
}
