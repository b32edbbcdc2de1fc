/** Draws the world's units: their shadows, then their models with rotors spinning and guns laid. */

import type { Unit } from "../game/unit.ts";
import { STEP_SECONDS, type World } from "../game/world.ts";
import { WRECK_SECONDS } from "../game/wreck.ts";
import { type Attitude, lerpAttitude, placement } from "../math/attitude.ts";
import { clamp } from "../math/scalar.ts";
import { mat4, type Vec3, vec3 } from "../math/vector.ts";
import { nearestCopy } from "../math/wrap.ts";
import type { Camera } from "./camera.ts";
import type { Frame } from "./frame.ts";
import type { Mesh, MeshPart } from "./mesh.ts";
import type { Props } from "./props.ts";
import { drawnPosition } from "./shots.ts";
import type { Stage } from "./stage.ts";
import { BAKED_FROM_METRES } from "./structures.ts";
import { CHARRED_GAIN, isAttached } from "./thrown-parts.ts";

/** Far slower than life, and out of step with the frame rate, so that the blades are seen to turn. */
const ROTOR_PER_SECOND = 23;
const TAIL_ROTOR_PER_SECOND = 37;
const DISH_PER_SECOND = 2;
/** A crate that sinks faster than this is hanging from its parachute. */
const PARACHUTE_METRES_PER_SECOND = 4;
/** A ruin falls in by this share of its height, in this time. */
const COLLAPSE = { share: 0.55, seconds: 0.9 } as const;
/** It outlasts the gaps in a burst, so that a target under fire glows and does not flicker. */
const FLASH = { ticks: 20, strength: 0.5 } as const;
/** A wreck sinks out of sight at the end of its time. */
const SINKING_SECONDS = 3;

export class UnitPainter {
  private readonly meshes: Readonly<Record<string, Mesh>>;
  private readonly props: Props;
  private readonly position: Vec3 = [0, 0, 0];
  private readonly shift: Vec3 = [0, 0, 0];
  private readonly attitude: Attitude = { heading: 0, pitch: 0, bank: 0 };
  private readonly hull = mat4.create();
  private readonly part = mat4.create();

  constructor(stage: Stage) {
    this.meshes = stage.meshes;
    this.props = stage.props;
  }

  /** `cockpitId` is the unit that the camera sits in: only its shadow shows. */
  draw(
    world: World,
    frame: Frame,
    camera: Camera,
    blend: number,
    cockpitId: number | null,
    isCalm: boolean,
  ): void {
    const { props, position } = this;
    const seconds = (world.tick + blend) * STEP_SECONDS;
    for (const unit of world.units) {
      const mesh = this.meshes[unit.model];
      drawnPosition(position, unit.body, camera, blend);
      if (unit.kind === "pad" || mesh.radiusMetres >= BAKED_FROM_METRES) continue;
      if (!props.aimShadow(frame, position, mesh.radiusMetres)) continue;
      this.placeHull(unit, seconds, blend);
      for (const part of mesh.parts) {
        if (!part.isBlur && isAttached(unit, part))
          props.drawShadow(part, this.placePart(unit, part, seconds));
      }
    }
    for (const unit of world.units) {
      const mesh = this.meshes[unit.model];
      drawnPosition(position, unit.body, camera, blend);
      // A building's body may be anywhere in its model.
      if (unit.id === cockpitId || !frame.mayShow(position, mesh.radiusMetres * (unit.solid ? 2 : 1)))
        continue;
      this.placeHull(unit, seconds, blend);
      const flash = isCalm
        ? 0
        : Math.max(0, 1 - (world.tick - 1 - unit.lastHitTick) / FLASH.ticks) * FLASH.strength;
      for (const part of mesh.parts) {
        if (!isAttached(unit, part)) continue;
        props.draw(part, this.placePart(unit, part, seconds), position, unit.wreck ? CHARRED_GAIN : 1, flash);
      }
      if (unit.kind === "crate" && unit.body.velocity[1] < -PARACHUTE_METRES_PER_SECOND) {
        mat4.translate(this.part, this.hull, vec3.set(this.shift, 0, mesh.heightMetres, 0));
        props.draw(this.meshes.parachute.parts[0], this.part, position, 1, 0);
      }
      if (!unit.wreck) props.keepVisible(frame, position, unit.body.halfHeightMetres);
    }
  }

  private placeHull(unit: Unit, seconds: number, blend: number): void {
    const age = unit.wreck ? seconds - unit.wreck.sinceTick * STEP_SECONDS : 0;
    const sunk = clamp(1 - (WRECK_SECONDS - age) / SINKING_SECONDS, 0, 1);
    placement(
      this.hull,
      unit.solid ? nearestCopy(this.shift, this.position, unit.solid.position) : this.position,
      lerpAttitude(this.attitude, unit.previousAttitude, unit.attitude, blend),
    );
    const fallen = unit.solid ? COLLAPSE.share * Math.min(1, age / COLLAPSE.seconds) ** 2 : 0;
    // Legs at rest are half squashed.
    const legs = (unit.flight?.airframe.gear?.travelMetres ?? 0) / 2;
    // A building is placed by its foot, and all else by its middle.
    const drop = legs + unit.body.halfHeightMetres * ((unit.solid ? 0 : 1) + 2 * Math.max(sunk, fallen));
    mat4.translate(this.hull, this.hull, vec3.set(this.shift, 0, -drop, 0));
  }

  private placePart({ id, arms, wreck, attitude }: Unit, { name, pivot }: MeshPart, seconds: number): mat4 {
    const { part } = this;
    if (name === "body") return this.hull;
    const spin = wreck ? id : id + seconds;
    mat4.translate(part, this.hull, pivot);
    if (name === "rotor") mat4.rotateY(part, part, spin * ROTOR_PER_SECOND);
    if (name === "dish") mat4.rotateY(part, part, spin * DISH_PER_SECOND);
    if (name === "tail-rotor") mat4.rotateX(part, part, spin * TAIL_ROTOR_PER_SECOND);
    if (arms && (name === "turret" || name === "gun"))
      mat4.rotateY(part, part, attitude.heading - arms.aim.heading);
    if (arms && name === "gun") mat4.rotateX(part, part, arms.aim.pitch - attitude.pitch);
    return mat4.translate(part, part, vec3.negate(this.shift, pivot));
  }
}
