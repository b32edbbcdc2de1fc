/** Draws the world's units: their shadows, then their models, with an outline round each enemy and each other player. */

import type { Seat } from "../game/state/seat.ts";
import { areCrewmates, seatIndexOf } from "../game/state/seats.ts";
import type { Unit } from "../game/state/unit.ts";
import { secondsSince, type World } from "../game/state/world.ts";
import type { UpgradeKind } from "../game/tables/upgrade-table.ts";
import { smoothstep } from "../math/scalar.ts";
import { mat4, type Vec3, vec3 } from "../math/vector.ts";
import { nearestCopy } from "../math/wrap.ts";
import { type Breakup, paintGain } from "./effects/breakup.ts";
import { BAKED_FROM_METRES } from "./landscape/footprints.ts";
import type { TerrainRenderer } from "./landscape/terrain-renderer.ts";
import { MOST_SCALE } from "./placement/magnifier.ts";
import type { Pose } from "./placement/pose.ts";
import type { Camera } from "./raster/camera.ts";
import type { Frame } from "./raster/frame.ts";
import type { MeshPart } from "./raster/mesh.ts";

/** A crate that sinks faster than this is hanging from its parachute. */
const PARACHUTE_METRES_PER_SECOND = 4;
/** A hit pales the model slightly and brightens its outline. That outlasts the gaps in a burst, so it does not flicker. */
const HIT = { seconds: 0.25, flash: 0.12 } as const;
/** A helicopter that no enemy can see is drawn as a silhouette. */
const VEILED_GAIN = 0.35;
/** An airship is seen from below, where it is in its own shade. */
const AIRSHIP_GAIN = 1.35;
/** An outline fades with the fire of a wreck, and where the model is so small that it would be all outline. */
const OUTLINE = { wreckSeconds: 2.5, fullMetres: 500, goneMetres: 1100 } as const;
/** Neither a magnified model nor its shadow reaches farther from its body than this many of its radii. */
const REACH_RADII = 2 * MOST_SCALE;

const shift: Vec3 = [0, 0, 0];
const canopy = mat4.create();

/** An outline would make blades three times as thick. */
function isBlade({ name, isBlur }: MeshPart): boolean {
  return isBlur || name === "rotor" || name === "tail-rotor";
}

export class UnitRenderer {
  constructor(
    private readonly renderer: TerrainRenderer,
    private readonly world: World,
    private readonly seat: Seat,
    private readonly pose: Pose,
    private readonly breakup: Breakup,
  ) {}

  /** `cockpitId` is the unit that the camera sits in: only its shadow shows. */
  draw(frame: Frame, camera: Camera, blend: number, cockpitId: number | null, isCalm: boolean): void {
    const { world, pose } = this;
    const { meshRenderer, meshes } = this.renderer;
    for (const unit of world.units) {
      const { radiusMetres } = meshes[unit.model];
      if (unit.spec.resupplies === "landing" || radiusMetres >= BAKED_FROM_METRES) continue;
      const place = nearestCopy(shift, camera.position, unit.body.position);
      if (frame.detail.isSlight(place, MOST_SCALE * radiusMetres)) continue;
      // An aircraft's shadow may be far from it.
      if (!unit.aircraft && !frame.mayBeVisible(place, REACH_RADII * radiusMetres)) continue;
      const centre = pose.locate(unit, blend, camera.position);
      if (!meshRenderer.prepareShadow(frame, centre, radiusMetres * pose.scale)) continue;
      pose.placeHull(unit, blend);
      for (const part of this.breakup.partsOf(unit))
        if (!part.isBlur) meshRenderer.drawShadow(part, pose.placePart(unit, part));
    }
    for (const unit of world.units) {
      const { radiusMetres } = meshes[unit.model];
      const place = nearestCopy(shift, camera.position, unit.body.position);
      if (unit.id === cockpitId || !frame.mayBeVisible(place, REACH_RADII * radiusMetres)) continue;
      const centre = pose.locate(unit, blend, camera.position);
      // A building's body may be anywhere in its model.
      if (!frame.mayBeVisible(centre, radiusMetres * pose.scale * (unit.foundation ? 2 : 1))) continue;
      if (!frame.detail.vanishes(centre, radiusMetres * pose.scale)) {
        pose.placeHull(unit, blend);
        this.drawModel(frame, unit, camera, isCalm);
      }
      if (!unit.wreck) meshRenderer.keepVisible(frame, centre, unit.body.halfHeightMetres * pose.scale);
    }
  }

  private drawModel(frame: Frame, unit: Unit, camera: Camera, isCalm: boolean): void {
    const { world, pose } = this;
    const { meshRenderer, meshes } = this.renderer;
    const { centre } = pose;
    const isHit = !isCalm && secondsSince(world, unit.lastHitTick) < HIT.seconds;
    const flash = isHit && !unit.wreck ? HIT.flash : 0;
    const gain = unit.build?.isVeiled
      ? VEILED_GAIN
      : paintGain(world, unit) * (unit.boss && unit.spec.role === "aircraft" ? AIRSHIP_GAIN : 1);
    const parts = this.breakup.partsOf(unit);
    const isFriend = !unit.wreck && areCrewmates(world, unit.id, this.seat.unitId);
    const outline = isFriend ? 1 : this.outlineStrength(unit, camera);

    if (unit.build && !unit.wreck) {
      for (const part of meshes.upgrades.parts)
        if (unit.build.upgrades.includes(part.name as UpgradeKind))
          meshRenderer.draw(part, pose.hull, centre, gain, flash);
    }
    if (outline > 0) meshRenderer.beginOutline();
    for (const part of parts)
      if (!isBlade(part)) meshRenderer.draw(part, pose.placePart(unit, part), centre, gain, flash);
    if (isFriend) meshRenderer.drawOutline(frame, seatIndexOf(world, unit.id), outline);
    else if (outline > 0)
      meshRenderer.drawOutline(frame, unit.wreck ? "burning" : isHit ? "hit" : "hostile", outline);
    for (const part of parts)
      if (isBlade(part)) meshRenderer.draw(part, pose.placePart(unit, part), centre, gain, flash);

    if (unit.spec.resupplies === "pickup" && unit.body.velocity[1] < -PARACHUTE_METRES_PER_SECOND) {
      mat4.translate(canopy, pose.hull, vec3.set(shift, 0, meshes.crate.heightMetres, 0));
      meshRenderer.draw(meshes.parachute.parts[0], canopy, centre, 1, 0);
    }
  }

  /** From 0, no outline, to 1. An imported map is scenery, even when it is the target, and a part that cannot be hurt is only hull. */
  private outlineStrength({ team, wreck, model, spec, isShielded }: Unit, camera: Camera): number {
    if (spec.isPart && isShielded) return 0;
    if (team !== "foe" || this.renderer.meshes[model].radiusMetres >= BAKED_FROM_METRES) return 0;
    const metres = vec3.distance(this.pose.centre, camera.position);
    const heat = wreck ? smoothstep(OUTLINE.wreckSeconds, 0, secondsSince(this.world, wreck.sinceTick)) : 1;
    return heat * smoothstep(OUTLINE.goneMetres, OUTLINE.fullMetres, metres);
  }
}
