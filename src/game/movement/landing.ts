/** Coming down, by choice or for want of fuel, and standing on sprung legs. */
import { clamp } from "../../math/scalar.ts";
import { springNewtons } from "../../physics/forces.ts";
import { groundHeight, isWater } from "../../terrain/terrain.ts";
import type { Aircraft } from "../state/aircraft.ts";
import { groundSpeed, type Unit } from "../state/unit.ts";
import { heightAboveSurface, type World } from "../state/world.ts";

const HOVER_METRES_PER_SECOND = 14;
const GRIP_SECONDS = 0.1;
const HORIZONTAL_AXES = [0, 2] as const;
/** It sinks by this share of its height each second, within these speeds. */
const SINK = { perSecond: 0.8, least: 2.5, most: 9 } as const;

/** `isAsked` says that the pilot is asking to go down from the lowest set height, or has taken the offer to land. */
export function updateLanding(world: World, unit: Unit, aircraft: Aircraft, isAsked: boolean): void {
  const { gear } = aircraft.airframe;
  if (!gear) return;
  const { body, command } = unit;
  const { position, velocity } = body;
  const wantsUp = command.lift > 0 || command.popUp || command.forward > 0;
  const wantsDown = isAsked && groundSpeed(unit) < HOVER_METRES_PER_SECOND;
  const canLand = aircraft.slungId === null && !isWater(world.relief, position[0], position[2]);
  aircraft.isLanding = aircraft.fuel <= 0 || (canLand && !wantsUp && (aircraft.isLanding || wantsDown));

  const squashMetres =
    groundHeight(world.relief, position[0], position[2]) +
    body.halfHeightMetres +
    gear.travelMetres -
    position[1];
  body.force[1] += springNewtons(gear, squashMetres, -velocity[1]);
  aircraft.isDown = aircraft.isLanding && squashMetres > 0;
  if (!aircraft.isDown) return;
  // The wheels grip: they bear the wind's push, and stop any slide.
  for (const axis of HORIZONTAL_AXES)
    body.force[axis] -=
      world.wind[axis] * body.dragKgPerSecond + (velocity[axis] * body.massKg) / GRIP_SECONDS;
}

export function sinkMetresPerSecond(world: World, unit: Unit): number {
  return clamp(
    (heightAboveSurface(world, unit) - unit.body.halfHeightMetres) * SINK.perSecond,
    SINK.least,
    SINK.most,
  );
}
