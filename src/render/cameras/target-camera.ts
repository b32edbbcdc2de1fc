/** The camera of the cockpit's second display: close on the target along the line of sight, or behind a missile. */

import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import { livingUnit, type World } from "../../game/state/world.ts";
import { direction } from "../../math/angle.ts";
import { lookAt } from "../../math/look-at.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import { drawnPosition } from "../placement/drawn-position.ts";
import type { Camera } from "../raster/camera.ts";

/** It stands this many of the target's radii away, so that every kind fills the display alike. */
const RADII_AWAY = 4.2;
const BEHIND_MISSILE = { metres: 16, aboveMetres: 2 } as const;
const CLEARANCE_METRES = 2;
/** It stays this long on a target that has been destroyed. */
const LINGER_TICKS = 90;

const target: Vec3 = [0, 0, 0];
const way: Vec3 = [0, 0, 0];

export type Subject = "target" | "missile" | null;

/** `lastTargetId` is what the player last had in its sights. */
export function placeTargetCamera(
  camera: Camera,
  main: Camera,
  world: World,
  seat: Seat,
  lastTargetId: number | null,
  blend: number,
): Subject {
  const { position, attitude } = camera;
  for (const { ownerId, seeker, body } of world.shots) {
    if (ownerId !== seat.unitId || !seeker) continue;
    lookAt(attitude, body.velocity);
    vec3.scaleAndAdd(
      position,
      drawnPosition(target, body, main, blend),
      direction(way, attitude.heading, attitude.pitch),
      -BEHIND_MISSILE.metres,
    );
    position[1] =
      Math.max(position[1], surfaceHeight(world.relief, position[0], position[2])) +
      BEHIND_MISSILE.aboveMetres;
    return "missile";
  }
  const last = world.unitsById.get(lastTargetId ?? 0);
  const unit =
    livingUnit(world, helicopterOf(world, seat).sensor.targetId) ??
    (last?.wreck && world.tick - last.wreck.sinceTick < LINGER_TICKS ? last : null);
  if (!unit) return null;
  vec3.subtract(way, drawnPosition(target, unit.body, main, blend), main.position);
  vec3.scaleAndAdd(position, target, vec3.normalize(way, way), -RADII_AWAY * unit.body.radiusMetres);
  position[1] = Math.max(
    position[1],
    surfaceHeight(world.relief, position[0], position[2]) + CLEARANCE_METRES,
  );
  vec3.subtract(way, target, position);
  lookAt(attitude, way);
  return "target";
}
