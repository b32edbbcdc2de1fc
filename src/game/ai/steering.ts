/** The moves that pilots share. Each only works the controls. */
import { direction } from "../../math/angle.ts";
import { type Aim, lookAt } from "../../math/look-at.ts";
import { hash } from "../../math/random.ts";
import { clamp } from "../../math/scalar.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import type { Command } from "../command.ts";
import type { Unit } from "../unit.ts";
import { secondsOf, type World } from "../world.ts";

/** The pedal goes fully over for a turn that would take this long or longer. */
const ANTICIPATION_SECONDS = 0.3;
/** A pilot uses the whole stick when this far from the range it wants. */
const FULL_STICK_METRES = 80;
const ELBOW_ROOM_METRES = 70;

const aim: Aim = { heading: 0, pitch: 0 };
const offset: Vec3 = [0, 0, 0];
const axis: Vec3 = [0, 0, 0];

export function turnAlong(unit: Unit, command: Command, way: ReadonlyVec3): void {
  if (!unit.flight) return;
  const fullTurn = unit.flight.airframe.turnPerSecond * ANTICIPATION_SECONDS;
  aim.heading = unit.attitude.heading;
  lookAt(aim, way, fullTurn);
  command.turn = (aim.heading - unit.attitude.heading) / fullTurn;
}

/** Faces `point` and flies to `metres` from it. */
export function standOff(unit: Unit, command: Command, point: ReadonlyVec3, metres: number): void {
  turnAlong(unit, command, offsetBetween(offset, unit.body.position, point));
  command.forward = clamp((vec3.length(offset) - metres) / FULL_STICK_METRES, -1, 1);
}

/** Left or right, -1 or 1, changing now and then. It draws on no random stream, so it disturbs none. */
export function weave(world: World, unit: Unit, periodSeconds: number): number {
  const beat = Math.floor(secondsOf(world) / periodSeconds + hash(unit.id));
  return hash(unit.id * 7919 + beat) < 0.5 ? -1 : 1;
}

/** Leans the stick away from aircraft nearby, harder with the square of their nearness. */
export function keepApart(world: World, unit: Unit, command: Command): void {
  world.grid.forEachNear(unit.body.position, ELBOW_ROOM_METRES, (other) => {
    if (other === unit || !other.flight || other.wreck) return;
    const metres = vec3.length(offsetBetween(offset, other.body.position, unit.body.position));
    if (metres === 0 || metres > ELBOW_ROOM_METRES) return;
    const urge = ((ELBOW_ROOM_METRES / metres) ** 2 - 1) / metres;
    command.forward += urge * vec3.dot(offset, direction(axis, unit.attitude.heading, 0));
    command.strafe += urge * vec3.dot(offset, direction(axis, unit.attitude.heading + Math.PI / 2, 0));
  });
  command.forward = clamp(command.forward, -1, 1);
  command.strafe = clamp(command.strafe, -1, 1);
}
