/** A boss's end: it coasts to a stop, or falls, and then goes up. That hurts nobody. */
import { DEGREE } from "../../math/angle.ts";
import { square } from "../../math/portable.ts";
import { ease, lerp } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import { type Boss, moveTo } from "../state/boss.ts";
import { addScorch } from "../state/ground-changes.ts";
import { siteOf } from "../state/unit.ts";
import { STEP_SECONDS, secondsSince, type World } from "../state/world.ts";
import type { Wreck } from "../state/wreck.ts";

const COASTING_SECONDS = 3;
const SCORCH_METRES = 70;
/** An airship goes down by the stern, rolling, and lies with its middle this high. */
const FALL = {
  pitch: 24 * DEGREE,
  bank: 35 * DEGREE,
  lagSeconds: 3,
  restingMetres: 10,
  settlingSeconds: 0.7,
} as const;

const next: Vec3 = [0, 0, 0];

export function updateThroes(world: World, boss: Boss, wreck: Wreck): void {
  const { body, attitude, spec } = boss;
  const { throesSeconds } = spec.boss;
  if (world.tick === wreck.blastTick) {
    addScorch(world, { ...siteOf(boss), radiusMetres: SCORCH_METRES });
    world.events.push({ type: "blownUp", unitId: boss.id, position: [...body.position] });
  }
  if (boss.foundation) return;
  const slowing = ease(1, 0, COASTING_SECONDS, STEP_SECONDS);
  vec3.scaleAndAdd(next, body.position, body.velocity, slowing * STEP_SECONDS);
  const ground = surfaceHeight(world.relief, next[0], next[2]);
  next[1] = ease(body.position[1], ground + body.halfHeightMetres, FALL.settlingSeconds, STEP_SECONDS);
  if (spec.role === "aircraft") {
    // The height that is left shrinks as a falling body's does, to nothing at the last explosion.
    const left = (seconds: number): number => Math.max(0, 1 - square(seconds / throesSeconds));
    const seconds = secondsSince(world, wreck.sinceTick);
    const isDown = world.tick >= wreck.blastTick;
    next[1] = lerp(
      ground + FALL.restingMetres,
      body.position[1],
      isDown ? 0 : left(seconds) / left(seconds - STEP_SECONDS),
    );
    attitude.pitch = isDown
      ? ease(attitude.pitch, 0, FALL.settlingSeconds, STEP_SECONDS)
      : ease(attitude.pitch, FALL.pitch, FALL.lagSeconds, STEP_SECONDS);
    if (!isDown) attitude.bank = ease(attitude.bank, FALL.bank, FALL.lagSeconds, STEP_SECONDS);
  }
  moveTo(boss, next);
}
