/** Where one unit's model and each of its parts are drawn: magnified, with rotors spinning and guns laid. */

import { WRECK_SECONDS } from "../../game/damage/wreck.ts";
import type { Unit } from "../../game/state/unit.ts";
import { STEP_SECONDS, type World } from "../../game/state/world.ts";
import { type Attitude, lerpAttitude, placement } from "../../math/attitude.ts";
import { clamp, ease } from "../../math/scalar.ts";
import { mat4, type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { nearestCopy, offsetBetween } from "../../math/wrap.ts";
import type { MeshPart } from "../raster/mesh.ts";
import type { Magnifier } from "./magnifier.ts";

/** Far slower than life, and out of step with the frame rate, so that the blades are seen to turn. */
const ROTOR_PER_SECOND = 23;
const TAIL_ROTOR_PER_SECOND = 37;
const DISH_PER_SECOND = 2;
/** An open shutter keeps this share of its height. */
const SHUTTER = { openShare: 0.06, lagSeconds: 0.12 } as const;
/** A ruin falls in by a share of its height. A mission's own model may be too large to burst, so it falls farther. */
const COLLAPSE = { share: 0.08, customShare: 0.55, seconds: 0.9 } as const;
/** A wreck sinks out of sight at the end of its time. */
const SINKING_SECONDS = 3;

const shift: Vec3 = [0, 0, 0];
const attitude: Attitude = { heading: 0, pitch: 0, bank: 0 };

export class Pose {
  /** The middle of the model as it is drawn, in the copy of the world nearest the camera. */
  readonly centre: Vec3 = [0, 0, 0];
  scale = 1;
  /** From the model's frame to the world. */
  readonly hull = mat4.create();
  private readonly part = mat4.create();
  private seconds = 0;
  private readonly shutters = new WeakMap<Unit, { share: number; seconds: number }>();

  constructor(
    private readonly world: World,
    readonly magnifier: Magnifier,
  ) {}

  /** Sets `centre` and `scale`, which is enough to tell whether the unit is in view. */
  locate(unit: Unit, blend: number, cameraPosition: ReadonlyVec3 = this.magnifier.cameraPosition): Vec3 {
    const { centre, magnifier } = this;
    nearestCopy(
      centre,
      cameraPosition,
      vec3.lerp(centre, unit.body.previous, unit.body.position, blend) as Vec3,
    );
    this.scale = magnifier.scaleOf(unit, centre);
    centre[1] += magnifier.liftMetres(unit, this.scale);
    return centre;
  }

  /** Where a point near a unit's body is drawn. Call it after `locate`. */
  magnify(out: Vec3, { body }: Unit, point: ReadonlyVec3): Vec3 {
    vec3.scaleAndAdd(out, this.centre, offsetBetween(out, body.position, point), this.scale);
    return out;
  }

  /** Sets `hull`. Call it after `locate`. */
  placeHull(unit: Unit, blend: number): mat4 {
    const { hull, centre, scale } = this;
    const { wreck, foundation, aircraft, body } = unit;
    this.seconds = (this.world.tick + blend) * STEP_SECONDS;
    const age = wreck ? this.seconds - wreck.sinceTick * STEP_SECONDS : 0;
    const sunk = clamp(1 - (WRECK_SECONDS - age) / SINKING_SECONDS, 0, 1);
    const fall = unit.model === unit.kind ? COLLAPSE.share : COLLAPSE.customShare;
    const fallen = foundation ? fall * Math.min(1, age / COLLAPSE.seconds) ** 2 : 0;
    // Legs at rest are half squashed.
    const legs = (aircraft?.airframe.gear?.travelMetres ?? 0) / 2;
    // A building is placed by its foot, and all else by its middle.
    const drop = legs + body.halfHeightMetres * ((foundation ? 0 : 1) + 2 * Math.max(sunk, fallen));
    lerpAttitude(attitude, unit.previousAttitude, unit.attitude, blend);
    placement(hull, foundation ? nearestCopy(shift, centre, foundation) : centre, attitude);
    mat4.scale(hull, hull, vec3.set(shift, scale, scale, scale));
    return mat4.translate(hull, hull, vec3.set(shift, 0, -drop, 0));
  }

  /** Call it after `placeHull`. The next call overwrites the result. */
  placePart(unit: Unit, { name, pivot }: Pick<MeshPart, "name" | "pivot">): mat4 {
    const { id, arms, attitude } = unit;
    const { part } = this;
    if (name === "body") return this.hull;
    const spin = id + this.seconds;
    mat4.translate(part, this.hull, pivot);
    if (name === "rotor") mat4.rotateY(part, part, spin * ROTOR_PER_SECOND);
    if (name === "dish") mat4.rotateY(part, part, spin * DISH_PER_SECOND);
    if (name === "tail-rotor") mat4.rotateX(part, part, spin * TAIL_ROTOR_PER_SECOND);
    if (name === "propeller") mat4.rotateZ(part, part, spin * ROTOR_PER_SECOND);
    if (name === "shutter") mat4.scale(part, part, vec3.set(shift, 1, this.shutterShare(unit), 1));
    if (arms && (name === "turret" || name === "gun"))
      mat4.rotateY(part, part, attitude.heading - arms.aim.heading);
    if (arms && name === "gun") mat4.rotateX(part, part, arms.aim.pitch - attitude.pitch);
    return mat4.translate(part, part, vec3.negate(shift, pivot));
  }

  /** A shutter is up while its unit is shielded. */
  private shutterShare(unit: Unit): number {
    const goal = unit.isShielded ? 1 : SHUTTER.openShare;
    const shutter = this.shutters.get(unit) ?? { share: goal, seconds: this.seconds };
    shutter.share = ease(shutter.share, goal, SHUTTER.lagSeconds, Math.abs(this.seconds - shutter.seconds));
    shutter.seconds = this.seconds;
    this.shutters.set(unit, shutter);
    return shutter.share;
  }
}
