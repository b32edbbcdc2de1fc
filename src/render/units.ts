/** Draws the world's units: their shadows, then their models with rotors spinning and guns laid. */
import type { Unit } from "../game/unit.ts";
import { STEP_SECONDS, type World } from "../game/world.ts";
import { WRECK_SECONDS } from "../game/wreck.ts";
import { type Attitude, lerpAttitude, placement } from "../math/attitude.ts";
import { mat4, type Vec3, vec3 } from "../math/vector.ts";
import { nearestCopy } from "../math/wrap.ts";
import type { Camera } from "./camera.ts";
import type { Frame } from "./frame.ts";
import type { Mesh, MeshPart } from "./mesh.ts";
import type { Props } from "./props.ts";
import type { Stage } from "./stage.ts";

/** Far slower than life, and out of step with the frame rate, so that the blades are seen to turn. */
const ROTOR_PER_SECOND = 23;
const TAIL_ROTOR_PER_SECOND = 37;
const FLASH = { ticks: 4, strength: 0.85 } as const;
const CHARRED_GAIN = 0.3;
/** A wreck sinks out of sight at the end of its time. */
const SINKING_SECONDS = 3;

/** Where a unit is drawn: between its last two steps, in the copy of the world nearest the camera. */
export function drawnPosition(out: Vec3, { body }: Unit, camera: Camera, blend: number): Vec3 {
  vec3.lerp(out, body.previous, body.position, blend);
  return nearestCopy(out, camera.position, out);
}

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
  draw(world: World, frame: Frame, camera: Camera, blend: number, cockpitId: number | null): void {
    const { props, position } = this;
    const seconds = (world.tick + blend) * STEP_SECONDS;
    for (const unit of world.units) {
      const mesh = this.meshes[unit.kind];
      drawnPosition(position, unit, camera, blend);
      if (!props.aimShadow(frame, position, mesh.radiusMetres)) continue;
      this.placeHull(unit, seconds, blend);
      for (const part of mesh.parts) {
        if (!part.isBlur) props.drawShadow(part, this.placePart(unit, part, seconds));
      }
    }
    for (const unit of world.units) {
      const mesh = this.meshes[unit.kind];
      drawnPosition(position, unit, camera, blend);
      if (unit.id === cockpitId || !frame.mayShow(position, mesh.radiusMetres)) continue;
      this.placeHull(unit, seconds, blend);
      const flash = Math.max(0, 1 - (world.tick - 1 - unit.lastHitTick) / FLASH.ticks) * FLASH.strength;
      for (const part of mesh.parts) {
        if (part.isBlur && unit.wreck) continue;
        props.draw(part, this.placePart(unit, part, seconds), position, unit.wreck ? CHARRED_GAIN : 1, flash);
      }
      if (!unit.wreck) props.keepVisible(frame, position, unit.body.halfHeightMetres);
    }
  }

  private placeHull(unit: Unit, seconds: number, blend: number): void {
    const age = unit.wreck ? seconds - unit.wreck.sinceTick * STEP_SECONDS : 0;
    const sunk = Math.min(1, Math.max(0, 1 - (WRECK_SECONDS - age) / SINKING_SECONDS));
    placement(
      this.hull,
      this.position,
      lerpAttitude(this.attitude, unit.previousAttitude, unit.attitude, blend),
    );
    mat4.translate(
      this.hull,
      this.hull,
      vec3.set(this.shift, 0, -unit.body.halfHeightMetres * (1 + 2 * sunk), 0),
    );
  }

  private placePart({ id, gun, wreck, attitude }: Unit, { name, pivot }: MeshPart, seconds: number): mat4 {
    const { part } = this;
    if (name === "body") return this.hull;
    const spin = wreck ? id : id + seconds;
    mat4.translate(part, this.hull, pivot);
    if (name === "rotor") mat4.rotateY(part, part, spin * ROTOR_PER_SECOND);
    if (name === "tail-rotor") mat4.rotateX(part, part, spin * TAIL_ROTOR_PER_SECOND);
    if (gun && (name === "turret" || name === "gun"))
      mat4.rotateY(part, part, attitude.heading - gun.aim.heading);
    if (gun && name === "gun") mat4.rotateX(part, part, gun.aim.pitch - attitude.pitch);
    return mat4.translate(part, part, vec3.negate(this.shift, pivot));
  }
}
