/** A landform's outline from the side. Swept along a field of distances, it makes a cliff, a mesa or a cone. */
import { clamp, lerp } from "../../src/math/scalar.ts";

/** Corners in order of distance, joined by straight lines. */
export type CrossSection = readonly (readonly [distanceMetres: number, heightMetres: number])[];

/** Level beyond the first and last corners. */
export function heightAlong(section: CrossSection, distanceMetres: number): number {
  let corner = 1;
  while (corner < section.length - 1 && section[corner][0] < distanceMetres) corner++;
  const from = section[corner - 1];
  const to = section[corner];
  return lerp(from[1], to[1], clamp((distanceMetres - from[0]) / (to[0] - from[0]), 0, 1));
}
