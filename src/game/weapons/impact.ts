/** Where an unguided round would land if it were fired now, by flying one through the real integrator. */
import { direction } from "../../math/angle.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { createBody, integrate } from "../../physics/body.ts";
import { surfaceHit } from "../../terrain/ray.ts";
import { type Arms, chosenWeapon } from "../state/arms.ts";
import type { Unit } from "../state/unit.ts";
import { STEP_SECONDS, STEPS_PER_SECOND, type World } from "../state/world.ts";

const way: Vec3 = [0, 0, 0];

/** Writes the place where it meets the ground or a building or, failing that, where it bursts in the air. */
export function predictImpact(out: Vec3, world: World, unit: Unit, arms: Arms): Vec3 {
  const { projectile, muzzleMetresPerSecond, lifeSeconds } = chosenWeapon(arms);
  direction(way, arms.aim.heading, arms.aim.pitch);
  vec3.scaleAndAdd(out, arms.pivot, way, arms.mount.barrelMetres);
  vec3.scaleAndAdd(way, unit.body.velocity, way, muzzleMetresPerSecond);
  const round = createBody(projectile, out, way);
  let share = Infinity;
  for (let step = 0; step <= lifeSeconds * STEPS_PER_SECOND && share > 1; step++) {
    integrate(round, world.wind, STEP_SECONDS);
    vec3.subtract(way, round.position, round.previous);
    share = Math.min(
      surfaceHit(world.relief, round.previous, way),
      world.solids.hit(round.previous, way, unit.id),
    );
  }
  vec3.scaleAndAdd(out, round.previous, way, Math.min(1, share));
  return out;
}
