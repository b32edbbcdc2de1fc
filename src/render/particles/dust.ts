/** What a rotor or a blast lifts from the ground. It follows from the ground's colour, so it suits any terrain. */
import type { World } from "../../game/state/world.ts";
import { channel, hex, mixPixels, pixel } from "../../math/colour.ts";
import { smoothstep } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { brushesOf } from "../../models/bounds.ts";
import { materialOf } from "../../models/materials.ts";
import type { Model } from "../../models/model.ts";
import { CELL_METRES, cellIndex, isWater } from "../../terrain/terrain.ts";

const SPRAY = hex(0xf4faff, 0);
/** What lies under grass. */
const EARTH = hex(0x806038, 0);
/** Dust is the ground's own colour, this much paler. */
const PALER = { colour: hex(0xfff8ec, 0), share: 0.7 } as const;
/** Plants hold the soil down: ground is bare where its green exceeds its red by the first, and bound at the second. */
const GREENNESS = { bare: -12, bound: 14 } as const;
/** Snow may be greener than it is red, but nothing that grows has this much blue. */
const SNOW_BLUE = 170;

/** The terrain's unlit colour at a place. */
function albedoAt({ assets }: World, x: number, z: number): number {
  return assets.terrain.colours[cellIndex(Math.round(x / CELL_METRES), Math.round(z / CELL_METRES))];
}

/** The colour has no alpha. */
export function dustColour(world: World, x: number, z: number): number {
  if (isWater(world.relief, x, z)) return SPRAY;
  const soil = mixPixels(EARTH, albedoAt(world, x, z) & hex(0xffffff, 0), looseness(world, x, z));
  return mixPixels(soil, PALER.colour, PALER.share);
}

/** From 0 on grass to 1 on sand, snow and water. */
export function looseness(world: World, x: number, z: number): number {
  const albedo = albedoAt(world, x, z);
  if (isWater(world.relief, x, z) || channel(albedo, 2) > SNOW_BLUE) return 1;
  return smoothstep(GREENNESS.bound, GREENNESS.bare, channel(albedo, 1) - channel(albedo, 0));
}

/** Torn leaves catch the light, so they are this much brighter than the crown. */
const LEAF_GAIN = 1.5;

/** The mean colour of a plant's faces. It has no alpha. */
export function foliageColour(plant: Model): number {
  const mean: Vec3 = [0, 0, 0];
  let count = 0;
  for (const { texture } of brushesOf(plant).flatMap(({ faces }) => faces)) {
    const material = materialOf(texture);
    if (material) vec3.lerp(mean, mean, material.colour, 1 / ++count);
  }
  return pixel(mean[0] * LEAF_GAIN, mean[1] * LEAF_GAIN, mean[2] * LEAF_GAIN, 0);
}
