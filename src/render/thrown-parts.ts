/** The turret, rotor or dish that a kill blows off. It is only for the eye: it tumbles, lands and harms nothing. */
import type { Unit } from "../game/unit.ts";
import { STEP_SECONDS, type World } from "../game/world.ts";
import { direction, TAU } from "../math/angle.ts";
import { type Attitude, placement } from "../math/attitude.ts";
import { hash } from "../math/random.ts";
import { mat4, type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { nearestCopy } from "../math/wrap.ts";
import { isWater, surfaceHeight } from "../terrain/terrain.ts";
import type { Camera } from "./camera.ts";
import { dustColour } from "./dust.ts";
import type { MeshPart } from "./mesh.ts";
import type { Particles } from "./particles.ts";
import type { Stage } from "./stage.ts";

/** Speeds are metres a second, and turns radians a second. */
interface Throw {
  readonly up: number;
  readonly aside: number;
  readonly spin: number;
  readonly tumble: number;
  readonly gravity: number;
}

interface Piece {
  readonly unit: Unit;
  readonly parts: readonly MeshPart[];
  readonly pivot: ReadonlyVec3;
  readonly thrown: Throw;
  readonly position: Vec3;
  readonly velocity: Vec3;
  flownSeconds: number;
  state: "flying" | "landed" | "sunk";
}

/** By the name of the part. A gun goes with its turret. */
const THROWS: Readonly<Record<string, Throw>> = {
  turret: { up: 52, aside: 10, spin: 2, tumble: 5, gravity: 30 },
  dish: { up: 38, aside: 14, spin: 5, tumble: 3, gravity: 28 },
  rotor: { up: 32, aside: 22, spin: 13, tumble: 0.9, gravity: 18 },
};
const CARRY = 0.5;
const SOOT = { everyTicks: 2, sizeMetres: 1.6 } as const;
const LANDING_METRES = 4.5;
/** What the fire leaves of a wreck's paint. */
export const CHARRED_GAIN = 0.3;
/** A part keeps its colours as it leaves, so that it is known for what it is, and chars in this time. */
const CHARRING_SECONDS = 4;

const at: Vec3 = [0, 0, 0];
const attitude: Attitude = { heading: 0, pitch: 0, bank: 0 };
const model = mat4.create();

export function isAttached({ wreck }: Unit, { name, isBlur }: MeshPart): boolean {
  return !wreck || !(isBlur || name === "gun" || name in THROWS);
}

export class ThrownParts {
  private pieces: Piece[] = [];

  step(stage: Stage, world: World, particles: Particles): void {
    for (const event of world.events) {
      const unit = event.type === "destroyed" && world.unitsById.get(event.unitId);
      if (unit) this.blowOff(unit, stage.meshes[unit.model].parts);
    }
    for (const piece of this.pieces) {
      if (piece.state !== "flying") continue;
      const { position, velocity } = piece;
      piece.flownSeconds += STEP_SECONDS;
      velocity[1] -= piece.thrown.gravity * STEP_SECONDS;
      vec3.scaleAndAdd(position, position, velocity, STEP_SECONDS);
      if (world.tick % SOOT.everyTicks === 0) particles.play("soot", SOOT.sizeMetres, position);
      if (velocity[1] < 0 && position[1] < surfaceHeight(world.relief, position[0], position[2]))
        land(piece, stage, particles);
    }
  }

  draw({ props }: Stage, camera: Camera, blend: number): void {
    for (const { unit, parts, pivot, thrown, position, velocity, flownSeconds, state } of this.pieces) {
      if (state === "sunk" || unit.isGone) continue;
      const early = state === "flying" ? (blend - 1) * STEP_SECONDS : 0;
      vec3.scaleAndAdd(at, position, velocity, early);
      nearestCopy(at, camera.position, at);
      attitude.heading = unit.id + (flownSeconds + early) * thrown.spin;
      attitude.pitch = state === "flying" ? (flownSeconds + early) * thrown.tumble : 0;
      placement(model, at, attitude);
      mat4.translate(model, model, pivot);
      const gain = Math.max(CHARRED_GAIN, 1 - flownSeconds / CHARRING_SECONDS);
      for (const part of parts) props.draw(part, model, at, gain, 0);
    }
  }

  private blowOff(unit: Unit, all: readonly MeshPart[]): void {
    this.pieces = this.pieces.filter((piece) => !piece.unit.isGone);
    const loose = all.filter((part) => !part.isBlur && !isAttached(unit, part));
    for (const { name, pivot } of loose) {
      const thrown = THROWS[name];
      if (!thrown) continue;
      const { body } = unit;
      const velocity = direction([0, 0, 0], hash(unit.id + this.pieces.length) * TAU, 0);
      vec3.scaleAndAdd(velocity, vec3.scale(velocity, velocity, thrown.aside), body.velocity, CARRY);
      velocity[1] += thrown.up;
      this.pieces.push({
        unit,
        parts: loose.filter((part) => part.name === name || (name === "turret" && part.name === "gun")),
        pivot: [-pivot[0], -pivot[1], -pivot[2]],
        thrown,
        position: [body.position[0], body.position[1] - body.halfHeightMetres + pivot[1], body.position[2]],
        velocity,
        flownSeconds: 0,
        state: "flying",
      });
    }
  }
}

function land(piece: Piece, { ground }: Stage, particles: Particles): void {
  const { position, velocity } = piece;
  const [x, , z] = position;
  const isWet = isWater(ground.relief, x, z);
  piece.state = isWet ? "sunk" : "landed";
  position[1] = surfaceHeight(ground.relief, x, z);
  particles.play(
    isWet ? "waterStrike" : "groundStrike",
    LANDING_METRES,
    position,
    velocity,
    dustColour(ground, x, z),
  );
}
