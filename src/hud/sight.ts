/** The weapon sight. For the gun it is where the gun points; for rockets, where they would land. */
import type { Unit } from "../game/unit.ts";
import { chosenWeapon } from "../game/weapons/arms.ts";
import { direction } from "../math/angle.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { nearestCopy } from "../math/wrap.ts";
import type { Point } from "./edge.ts";
import type { Outlook } from "./mark.ts";
import { INK } from "./palette.ts";
import { project } from "./projection.ts";
import type { Surface } from "./surface.ts";

// biome-ignore format: a picture, as boxes of x, y, width and height
const RING = [[-1, -3, 3, 1], [-1, 3, 3, 1], [-3, -1, 1, 3], [3, -1, 1, 3], [-2, -2, 1, 1], [2, -2, 1, 1], [-2, 2, 1, 1], [2, 2, 1, 1], [0, 0, 1, 1]] as const;

const place: Vec3 = [0, 0, 0];
const point: Point = { x: 0, y: 0 };

export function drawImpactRing(surface: Surface, x: number, y: number): void {
  for (const part of RING) surface.box(x + part[0], y + part[1], part[2], part[3], INK.reward);
}

export function drawSight(
  { surface, camera, bottom }: Outlook,
  { arms, sensor }: Unit,
  impact: ReadonlyVec3,
): void {
  if (!arms) return;
  const { firedFrom, rangeMetres } = chosenWeapon(arms);
  if (sensor.targetId !== null && (firedFrom === "rail" || firedFrom === "call")) return;
  if (firedFrom === "pod") nearestCopy(place, camera.position, impact);
  else
    vec3.scaleAndAdd(place, camera.position, direction(place, arms.aim.heading, arms.aim.pitch), rangeMetres);
  if (project(point, camera, place, surface) <= 0 || point.y > bottom) return;
  const x = Math.floor(point.x);
  const y = Math.floor(point.y);
  if (firedFrom === "pod") {
    drawImpactRing(surface, x, y);
    return;
  }
  const gap = arms.isLaid ? 2 : 4;
  surface.box(x - 2 * gap + 1, y, gap, 1, INK.instrument);
  surface.box(x + gap, y, gap, 1, INK.instrument);
  if (!arms.isLaid) surface.box(x, y + 3, 1, 3, INK.instrument);
}
