/** A wreck burns, lights the ground around it, and stands a column of smoke over the kill. */
import type { Unit } from "../../game/state/unit.ts";
import { STEPS_PER_SECOND, secondsSince, type World } from "../../game/state/world.ts";
import { direction, TAU } from "../../math/angle.ts";
import { hex } from "../../math/colour.ts";
import { hash } from "../../math/random.ts";
import { clamp, smoothstep } from "../../math/scalar.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { isWater, surfaceHeight } from "../../terrain/terrain.ts";
import type { TerrainRenderer } from "../landscape/terrain-renderer.ts";
import type { Particles } from "../particles/particles.ts";
import { drawnPosition } from "../placement/drawn-position.ts";
import type { Camera } from "../raster/camera.ts";

/** Each is at full strength until the first time, and out at the second. */
const FLAMES = { fullSeconds: 9, outSeconds: 16, everyTicks: 5, fallingEveryTicks: 2 } as const;
const SMOKE = { fullSeconds: 14, outSeconds: 30, everyTicks: 15, fallingEveryTicks: 5 } as const;
/** The size of a fire, in its wreck's radii and in metres. One that is smaller than `outMetres` has gone out. */
const SIZE = { radii: 0.7, leastMetres: 5, mostMetres: 8, outMetres: 1.5 } as const;
/** By day it would not show, and is not worth its cost. */
const FIRELIGHT = { colour: hex(0xff7418, 0), sizes: 9, strength: 1.8, fromDarkness: 0.3 } as const;
/** A wreck catches fire only once it has been seen to burst. */
const CATCHING_TICKS = 8;
/** A boss is racked by blasts for this long, and then goes up. They stop just before that, for the contrast. */
const THROES_SECONDS = 2;
const THROES = { everyTicks: 14, hushTicks: 20, blastRadii: 0.42, finaleRadii: 1.3 } as const;

const at: Vec3 = [0, 0, 0];

export function throesSeconds({ spec }: Unit): number {
  return spec.boss?.throesSeconds ?? (spec.isBoss ? THROES_SECONDS : 0);
}

/** `centre` is where the wreck is drawn. */
export function burn(particles: Particles, world: World, unit: Unit, centre: ReadonlyVec3): void {
  const { id, wreck, body, spec } = unit;
  if (!wreck) return;
  const beat = world.tick + id;
  const ageTicks = world.tick - wreck.sinceTick;
  if (ageTicks < CATCHING_TICKS) return;
  const isFalling = !wreck.hasLanded;
  const smoke = sizeOf(SMOKE, world, unit);
  if (smoke > 0 && beat % (isFalling ? SMOKE.fallingEveryTicks : SMOKE.everyTicks) === 0)
    particles.play(isFalling ? "fall" : "column", smoke, centre);
  const flames = sizeOf(FLAMES, world, unit);
  if (flames > 0 && beat % (isFalling ? FLAMES.fallingEveryTicks : FLAMES.everyTicks) === 0)
    particles.play("flames", flames, centre, body.velocity);
  if (spec.isBoss) showThroes(particles, unit, centre, ageTicks);
}

function showThroes(particles: Particles, { body }: Unit, centre: ReadonlyVec3, ageTicks: number): void {
  const leftTicks = THROES_SECONDS * STEPS_PER_SECOND - ageTicks;
  if (leftTicks === 0)
    particles.play("finale", body.radiusMetres * THROES.finaleRadii, centre, body.velocity);
  if (leftTicks < THROES.hushTicks || ageTicks % THROES.everyTicks !== 0) return;
  direction(at, hash(ageTicks) * TAU, hash(ageTicks + 1) - 0.5);
  vec3.scaleAndAdd(at, centre, at, body.radiusMetres);
  particles.play("secondary", body.radiusMetres * THROES.blastRadii, at, body.velocity);
}

export function drawFirelight(
  { kernel, darkness }: TerrainRenderer,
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
