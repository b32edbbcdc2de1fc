/** Draws the world's units: their shadows, then their models. */
import type { World } from "../game/world.ts";
import { mat4, type Vec3, vec3 } from "../math/vector.ts";
import type { Camera } from "./camera.ts";
import type { Frame } from "./frame.ts";
import type { Pose } from "./pose.ts";
import type { Stage } from "./stage.ts";
import { BAKED_FROM_METRES } from "./structures.ts";
import { CHARRED_GAIN, isAttached } from "./thrown-parts.ts";

/** A crate that sinks faster than this is hanging from its parachute. */
const PARACHUTE_METRES_PER_SECOND = 4;
const FLASH = { ticks: 20, strength: 0.5 } as const;

const shift: Vec3 = [0, 0, 0];
const canopy = mat4.create();

export class UnitPainter {
  constructor(
    private readonly stage: Stage,
    private readonly world: World,
    private readonly pose: Pose,
  ) {}

  /** `cockpitId` is the unit that the camera sits in: only its shadow shows. */
  draw(frame: Frame, camera: Camera, blend: number, cockpitId: number | null, isCalm: boolean): void {
    const { world, pose } = this;
    const { props, meshes } = this.stage;
    for (const unit of world.units) {
      const mesh = meshes[unit.model];
      if (unit.kind === "pad" || mesh.radiusMetres >= BAKED_FROM_METRES) continue;
      const centre = pose.locate(unit, blend, camera.position);
      if (!props.aimShadow(frame, centre, mesh.radiusMetres * pose.scale)) continue;
      pose.placeHull(unit, blend);
      for (const part of mesh.parts) {
        if (!part.isBlur && isAttached(unit, part)) props.drawShadow(part, pose.placePart(unit, part));
      }
    }
    for (const unit of world.units) {
      const mesh = meshes[unit.model];
      const centre = pose.locate(unit, blend, camera.position);
      // A building's body may be anywhere in its model.
      if (
        unit.id === cockpitId ||
        !frame.mayShow(centre, mesh.radiusMetres * pose.scale * (unit.solid ? 2 : 1))
      )
        continue;
      pose.placeHull(unit, blend);
      const flash = isCalm
        ? 0
        : Math.max(0, 1 - (world.tick - 1 - unit.lastHitTick) / FLASH.ticks) * FLASH.strength;
      for (const part of mesh.parts) {
        if (!isAttached(unit, part)) continue;
        props.draw(part, pose.placePart(unit, part), centre, unit.wreck ? CHARRED_GAIN : 1, flash);
      }
      if (unit.kind === "crate" && unit.body.velocity[1] < -PARACHUTE_METRES_PER_SECOND) {
        mat4.translate(canopy, pose.hull, vec3.set(shift, 0, mesh.heightMetres, 0));
        props.draw(meshes.parachute.parts[0], canopy, centre, 1, 0);
      }
      if (!unit.wreck) props.keepVisible(frame, centre, unit.body.halfHeightMetres * pose.scale);
    }
  }
}
