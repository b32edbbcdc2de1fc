/** Where each known enemy is on the screen: in view, or at the edge on its ray. Arrows and brackets draw from this. */
import { inSight, isKnownEnemy } from "../game/sensors/sight.ts";
import type { Unit } from "../game/unit.ts";
import { playerOf, type World } from "../game/world.ts";
import { type Vec3, vec3 } from "../math/vector.ts";
import type { Camera } from "../render/camera.ts";
import { drawnPosition } from "../render/units.ts";
import { edgePoint, type Point, wayTo } from "./edge.ts";
import { project, type Size } from "./projection.ts";

export interface Contact {
  readonly unit: Unit;
  /** As drawn: the copy nearest the camera. */
  readonly position: Vec3;
  /** Its place in the picture if it is in view, and otherwise its arrow's. */
  readonly point: Point;
  readonly way: Point;
  isInView: boolean;
  isBehind: boolean;
  /** There is terrain in the way. */
  isHidden: boolean;
  metres: number;
  pixelsPerMetre: number;
}

/** Arrows stand this far in from the edge. A bracket becomes an arrow at the same line, so that nothing jumps. */
export const INSET_PIXELS = 9;

const inCamera: Vec3 = [0, 0, 0];

export class Contacts {
  /** Far to near, so that the nearest is drawn on top. */
  readonly list: Contact[] = [];

  /** Call after each step, to take in the enemies that came and went. */
  muster(world: World): void {
    const player = playerOf(world);
    const { list } = this;
    const kept = list.filter(({ unit }) => isKnownEnemy(player, unit)).sort((a, b) => b.metres - a.metres);
    const listed = new Set(kept.map(({ unit }) => unit));
    list.splice(0, list.length, ...kept);
    for (const unit of world.units) {
      if (!isKnownEnemy(player, unit) || listed.has(unit)) continue;
      const [point, way] = [
        { x: 0, y: 0 },
        { x: 0, y: 1 },
      ];
      list.push({
        unit,
        position: [0, 0, 0],
        point,
        way,
        isInView: false,
        isBehind: false,
        isHidden: false,
        metres: 0,
        pixelsPerMetre: 0,
      });
    }
    for (const contact of list) contact.isHidden = contact.isInView && !inSight(world, player, contact.unit);
  }

  locate(camera: Camera, size: Size, blend: number): void {
    const { width, height } = size;
    for (const contact of this.list) {
      const { position, point, way } = contact;
      drawnPosition(position, contact.unit, camera, blend);
      const depth = project(point, camera, position, size);
      vec3.transformMat4(inCamera, position, camera.view);
      wayTo(way, inCamera);
      contact.metres = vec3.length(inCamera);
      contact.pixelsPerMetre = (camera.projection[5] * height) / 2 / depth;
      contact.isBehind = depth <= 0;
      contact.isInView =
        depth > 0 &&
        Math.abs(point.x - width / 2) <= width / 2 - INSET_PIXELS &&
        Math.abs(point.y - height / 2) <= height / 2 - INSET_PIXELS;
      if (!contact.isInView) edgePoint(point, way, width, height, INSET_PIXELS);
    }
  }
}
