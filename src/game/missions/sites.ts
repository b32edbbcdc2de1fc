/** Finding places on any terrain: somewhere good to start, and firm ground to stand on. */
import { direction, TAU } from "../../math/angle.ts";
import { between, type Random } from "../../math/random.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { WORLD_METRES } from "../../math/wrap.ts";
import { surfaceHit } from "../../terrain/ray.ts";
import { groundNormal, isWater, type Relief, surfaceHeight } from "../../terrain/terrain.ts";

export interface Site {
  readonly x: number;
  readonly z: number;
}

const START = { tries: 200, eyeMetres: 12, viewMetres: 900, viewPerMetreOfHeight: 8 } as const;
/** The cosine of the steepest slope that a vehicle is put on. */
const FIRM_SLOPE = 0.96;
const SEARCH = { tries: 120, metresPerTry: 3, turnPerTry: 2.4 } as const;

/** A low place, and a heading from it with a long view. */
export function findStart(relief: Relief, random: Random): Site & { heading: number } {
  const view: Vec3 = [0, 0, 0];
  const candidates = Array.from({ length: START.tries }, () => {
    const x = between(random, 0, WORLD_METRES);
    const z = between(random, 0, WORLD_METRES);
    const heading = between(random, 0, TAU);
    const height = surfaceHeight(relief, x, z);
    vec3.scale(view, direction(view, heading, 0), START.viewMetres);
    const open = Math.min(1, surfaceHit(relief, [x, height + START.eyeMetres, z], view)) * START.viewMetres;
    return { x, z, heading, merit: open - height * START.viewPerMetreOfHeight };
  });
  const { x, z, heading } = candidates.reduce((a, b) => (b.merit > a.merit ? b : a));
  return { x, z, heading };
}

/** The first dry and nearly level place on a spiral out from `near`, if there is one. */
export function findFirmGround(relief: Relief, near: Site): Site | null {
  const normal: Vec3 = [0, 0, 0];
  for (let attempt = 0; attempt < SEARCH.tries; attempt++) {
    const site = siteAt(near, attempt * SEARCH.turnPerTry, attempt * SEARCH.metresPerTry);
    if (!isWater(relief, site.x, site.z) && groundNormal(normal, relief, site.x, site.z)[1] > FIRM_SLOPE)
      return site;
  }
  return null;
}

export function siteAt(from: Site, heading: number, metres: number): Site {
  return { x: from.x + Math.sin(heading) * metres, z: from.z - Math.cos(heading) * metres };
}
