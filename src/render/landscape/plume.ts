/** The smoke over a volcano, lit from below. Each puff's place follows from the time alone, so it needs no state. */
import { hex, mixPixels, tintPixel } from "../../math/colour.ts";
import { hash } from "../../math/random.ts";
import { lerp, smoothstep } from "../../math/scalar.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { nearestCopy } from "../../math/wrap.ts";
import { swatchMatch } from "../../terrain/swatch.ts";
import { CELL_METRES, GRID_CELLS, type Terrain } from "../../terrain/terrain.ts";
import type { Camera } from "../raster/camera.ts";
import { type Kernel, PUFF } from "../raster/kernel.ts";

/** Ground smokes if it glows this well, this far above the water. */
const VENT = { leastMatch: 0.5, leastMetres: 280 } as const;
const PUFFS = { count: 30, lifeSeconds: 60, firstMetres: 75, lastMetres: 230, seeds: 256 } as const;
/** It starts above the crater's floor, so that it hides no fight there, and bends east with the wind aloft. */
const PATH = { fromMetres: 90, toMetres: 640, leanMetres: 480, strayRadii: 1.2 } as const;
const ASH = { core: hex(0x746860, 0), rim: hex(0x100c10, 0) } as const;
/** The lava lights the undersides for this share of the way up. */
const FIRE = { colour: hex(0xff5810, 0), reach: 0.6 } as const;
const FADE = { inUntil: 0.08, outFrom: 0.6, mostFrayed: 0.7 } as const;

const at: Vec3 = [0, 0, 0];

/** The middle of the terrain's high lava, if it has any. */
export function ventOf({ glow, heights, colours, waterLevelMetres }: Terrain): Vec3 | null {
  if (!glow) return null;
  const middle: Vec3 = [0, 0, 0];
  let count = 0;
  heights.forEach((height, cell) => {
    if (height < waterLevelMetres + VENT.leastMetres || swatchMatch(glow, colours[cell]) < VENT.leastMatch)
      return;
    vec3.set(at, (cell % GRID_CELLS) * CELL_METRES, height, Math.floor(cell / GRID_CELLS) * CELL_METRES);
    vec3.lerp(middle, middle, at, 1 / ++count);
  });
  return count > 0 ? middle : null;
}

export function drawPlume(
  kernel: Kernel,
  white: number,
  darkness: number,
  vent: ReadonlyVec3,
  camera: Camera,
  seconds: number,
): void {
  nearestCopy(at, camera.position, vent);
  const core = tintPixel(ASH.core, white);
  const shade = tintPixel(ASH.rim, white);
  const born = (seconds / PUFFS.lifeSeconds) * PUFFS.count;
  for (let puff = Math.floor(born) - PUFFS.count + 1; puff <= born; puff++) {
    const age = (born - puff) / PUFFS.count;
    const radius = lerp(PUFFS.firstMetres, PUFFS.lastMetres, age);
    const stray = radius * PATH.strayRadii;
    kernel.drawPuff(
      at[0] + PATH.leanMetres * age * age + stray * (hash(3 * puff) - 0.5),
      at[1] + lerp(PATH.fromMetres, PATH.toMetres, age),
      at[2] + stray * (hash(3 * puff + 1) - 0.5),
      radius,
      core,
      mixPixels(shade, FIRE.colour, Math.sqrt(darkness) * smoothstep(FIRE.reach, 0, age)),
      smoothstep(0, FADE.inUntil, age) * smoothstep(1, FADE.outFrom, age),
      hash(3 * puff + 2) * PUFFS.seeds,
      age * FADE.mostFrayed,
      PUFF.matter,
    );
  }
}
