/** A wreck burns, lights the ground around it, and stands a column of smoke over the kill. */
import type { Unit } from "../game/unit.ts";
import { secondsSince, type World } from "../game/world.ts";
import { hex } from "../math/colour.ts";
import { clamp, smoothstep } from "../math/scalar.ts";
import type { Vec3 } from "../math/vector.ts";
import { isWater, surfaceHeight } from "../terrain/terrain.ts";
import type { Camera } from "./camera.ts";
import type { Particles } from "./particles.ts";
import { drawnPosition } from "./shots.ts";
import type { Stage } from "./stage.ts";

/** Each is at full strength until the first time, and out at the second. */
const FLAMES = { fullSeconds: 9, outSeconds: 16, everyTicks: 5, fallingEveryTicks: 2 } as const;
const SMOKE = { fullSeconds: 14, outSeconds: 30, everyTicks: 15, fallingEveryTicks: 5 } as const;
/** The size of a fire, in its wreck's radii and in metres. One that is smaller than `outMetres` has gone out. */
const SIZE = { radii: 0.7, leastMetres: 5, mostMetres: 8, outMetres: 1.5 } as const;
/** By day it would not show, and is not worth its cost. */
const FIRELIGHT = { colour: hex(0xff7418, 0), sizes: 9, strength: 1.8, fromDarkness: 0.3 } as const;

const at: Vec3 = [0, 0, 0];

export function burn(particles: Particles, world: World, unit: Unit): void {
  const { id, wreck, body } = unit;
  const beat = world.tick + id;
  const isFalling = !wreck?.hasLanded;
  const smoke = sizeOf(SMOKE, world, unit);
  if (smoke > 0 && beat % (isFalling ? SMOKE.fallingEveryTicks : SMOKE.everyTicks) === 0)
    particles.play(isFalling ? "fall" : "column", smoke, body.position);
  const flames = sizeOf(FLAMES, world, unit);
  if (flames > 0 && beat % (isFalling ? FLAMES.fallingEveryTicks : FLAMES.everyTicks) === 0)
    particles.play("flames", flames, body.position, body.velocity);
}

export function drawFirelight(
  { kernel, darkness }: Stage,
  world: World,
  camera: Camera,
  blend: number,
): void {
  if (darkness < FIRELIGHT.fromDarkness) return;
  for (const unit of world.units) {
    const radius = sizeOf(FLAMES, world, unit) * FIRELIGHT.sizes;
    if (radius === 0) continue;
    drawnPosition(at, unit.body, camera, blend);
    kernel.drawLight(at[0], at[1], at[2], radius, FIRELIGHT.colour, FIRELIGHT.strength * darkness);
  }
}

function sizeOf(fire: typeof FLAMES | typeof SMOKE, world: World, { wreck, body }: Unit): number {
  if (!wreck) return 0;
  const { position, radiusMetres, halfHeightMetres } = body;
  const { relief } = world;
  const isDoused =
    isWater(relief, position[0], position[2]) &&
    position[1] + halfHeightMetres < surfaceHeight(relief, position[0], position[2]);
  const metres =
    clamp(radiusMetres * SIZE.radii, SIZE.leastMetres, SIZE.mostMetres) *
    smoothstep(fire.outSeconds, fire.fullSeconds, secondsSince(world, wreck.sinceTick));
  return isDoused || metres < SIZE.outMetres ? 0 : metres;
}
