/** A failing hull as the cockpit sees it: smoke, and then fire, streams up each side of the window and leaves the middle clear. */

import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import { STEP_SECONDS, type World } from "../../game/state/world.ts";
import { colourRamp, hex, mixPixels, tintPixel } from "../../math/colour.ts";
import { hash } from "../../math/random.ts";
import { lerp, smoothstep } from "../../math/scalar.ts";
import { mat4, type Vec3, vec3 } from "../../math/vector.ts";
import type { TerrainRenderer } from "../landscape/terrain-renderer.ts";
import type { Camera } from "../raster/camera.ts";
import type { Frame } from "../raster/frame.ts";
import { PUFF } from "../raster/kernel.ts";
import { FAILING } from "./trails.ts";

/** Places run from -1 to 1 across and up the picture, and radii are in the units of its height. */
interface Stream {
  readonly count: number;
  readonly passesPerSecond: number;
  readonly across: readonly [from: number, to: number];
  readonly rise: number;
  readonly stray: number;
  readonly radius: readonly [birth: number, death: number];
}

const SMOKE: Stream = {
  count: 20,
  passesPerSecond: 1.1,
  across: [0.74, 1.02],
  rise: 1.25,
  stray: 0.09,
  radius: [0.14, 0.3],
};
const FIRE: Stream = {
  count: 14,
  passesPerSecond: 2.8,
  across: [0.76, 0.88],
  rise: 0.45,
  stray: 0.08,
  radius: [0.19, 0.05],
};
const SPARKS: Stream = {
  count: 6,
  passesPerSecond: 2.1,
  across: [0.72, 0.85],
  rise: 1.2,
  stray: 0.2,
  radius: [0.014, 0.008],
};
const BURNING = [FIRE, SPARKS];
const SMOKE_LOOK = {
  pale: hex(0xc8c4c0, 0),
  dark: hex(0x383030, 0),
  rim: hex(0x707078, 0),
  leastOpacity: 0.55,
  mostOpacity: 0.95,
} as const;
const SHADES = 8;
const FIRE_LOOK = {
  core: colourRamp([0xfff8b0, 0xffc030, 0xf06010], SHADES, 0),
  rim: colourRamp([0xff8018, 0xc03008, 0x601008], SHADES, 0),
};
/** Near enough to be in front of the ground. */
const DEPTH_METRES = 2.5;
/** Reduced motion slows the streams to this share. */
const CALM_PACE = 0.3;
const SEEDS = 256;

const at: Vec3 = [0, 0, 0];
const toWorld = mat4.create();
/** The puff that `place` has put at `at`. */
const puff = { age: 0, radiusMetres: 0, seed: 0 };

export function drawCanopySmoke(
  { kernel, white }: TerrainRenderer,
  world: World,
  seat: Seat,
  frame: Frame,
  camera: Camera,
  blend: number,
  isCalm: boolean,
): void {
  const { health, spec } = helicopterOf(world, seat);
  const share = health / spec.health;
  if (share >= FAILING.smoke) return;
  mat4.invert(toWorld, camera.view);
  const seconds = (world.tick + blend) * STEP_SECONDS * (isCalm ? CALM_PACE : 1);
  const harm = smoothstep(FAILING.smoke, FAILING.fire, share);
  const core = tintPixel(mixPixels(SMOKE_LOOK.pale, SMOKE_LOOK.dark, harm), white);
  const rim = tintPixel(core, SMOKE_LOOK.rim);
  const opacity = lerp(SMOKE_LOOK.leastOpacity, SMOKE_LOOK.mostOpacity, harm);
  for (let index = 0; index < SMOKE.count; index++) {
    const { age, radiusMetres, seed } = place(SMOKE, index, seconds, frame, camera);
    kernel.drawPuff(
      at[0],
      at[1],
      at[2],
      radiusMetres,
      core,
      rim,
      opacity * (1 - age),
      seed,
      age,
      PUFF.matter,
    );
  }
  if (share >= FAILING.fire) return;
  for (const stream of BURNING) {
    for (let index = 0; index < stream.count; index++) {
      const { age, radiusMetres, seed } = place(stream, index, seconds, frame, camera);
      const shade = Math.floor(age * SHADES);
      kernel.drawPuff(
        at[0],
        at[1],
        at[2],
        radiusMetres,
        FIRE_LOOK.core[shade],
        FIRE_LOOK.rim[shade],
        1,
        seed,
        age,
        PUFF.fire,
      );
    }
  }
}

/** Puffs take the two sides in turn. Each starts just out of sight, under the panel. */
function place(
  stream: Stream,
  index: number,
  seconds: number,
  frame: Frame,
  { projection }: Camera,
): typeof puff {
  const passes = seconds * stream.passesPerSecond + index / stream.count;
  const age = passes % 1;
  const luck = hash(Math.floor(passes) * stream.count + index);
  const across = lerp(stream.across[0], stream.across[1], age) + stream.stray * (2 * luck - 1);
  const up = 1 - (2 * frame.drawnRows) / frame.height - stream.radius[0] + stream.rise * age;
  const halfHeightMetres = DEPTH_METRES / projection[5];
  vec3.set(
    at,
    ((index % 2 === 0 ? across : -across) * DEPTH_METRES) / projection[0],
    up * halfHeightMetres,
    -DEPTH_METRES,
  );
  vec3.transformMat4(at, at, toWorld);
  puff.age = age;
  puff.radiusMetres = lerp(stream.radius[0], stream.radius[1], age) * halfHeightMetres;
  puff.seed = luck * SEEDS;
  return puff;
}
