/** Wind up to a limit is cancelled automatically. Any more makes the helicopter drift, and less so near the ground. */
import { clamp, lerp } from "../../math/scalar.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";

const TRIMMED_METRES_PER_SECOND = 10;
const SHELTER = { lowMetres: 12, share: 0.35, openMetres: 60 } as const;

export function addGale(velocity: Vec3, wind: ReadonlyVec3, heightMetres: number): void {
  const speed = vec3.length(wind);
  if (speed <= TRIMMED_METRES_PER_SECOND) return;
  const openness = clamp((heightMetres - SHELTER.lowMetres) / (SHELTER.openMetres - SHELTER.lowMetres), 0, 1);
  const share = (1 - TRIMMED_METRES_PER_SECOND / speed) * lerp(SHELTER.share, 1, openness);
  vec3.scaleAndAdd(velocity, velocity, wind, share);
}
