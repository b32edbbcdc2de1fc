/**
 * Turns a Command into the rotor's force. The stick asks for a velocity, and the rotor pulls toward it
 * with limited strength; gravity, wind and drag are left to the integrator, so they stay real.
 */
import { DEGREE, direction } from "../../math/angle.ts";
import { clamp, ease } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { GRAVITY, push } from "../../physics/body.ts";
import type { Command } from "../command.ts";
import { heightAboveSurface, type Unit } from "../unit.ts";
import { STEP_SECONDS, STEPS_PER_DECISION, type World } from "../world.ts";
import type { Flight } from "./airframe.ts";
import { addGale } from "./gale.ts";
import { readGround } from "./ground-hugging.ts";
import { sinkMetresPerSecond, updateLanding } from "./landing.ts";
import { carryLoad, ROPE_METRES } from "./sling.ts";

const LOWEST_SET_METRES = 12;
export const HIGHEST_SET_METRES = 150;
export const POP_UP_METRES = 55;
/** The set height grows by its own size in this time, so it is fine near the ground and quick high up. */
const LIFT_SECONDS = 0.9;
const TURN_LAG_SECONDS = 0.065;
const CLIMB_LAG_SECONDS = 0.11;
/** With the stick let go the helicopter glides to a hover, using this share of its brakes. */
const GLIDE_SHARE = 0.3;
/** For a pilot. A sentry turns far less sharply, and reads the ground only as often as it decides. */
const STEPS_PER_GROUND_READING = 3;
/** Shares of top speed. */
const CRIPPLED_POWER = 0.65;
const LANDING_POWER = 0.3;
/** Shares of a full turn. */
const TAIL = { authority: 0.8, drift: 0.05, driftPerLoad: 0.12 } as const;
/** A rotor does work even in a hover, by throwing air down this fast. */
const DOWNWASH_METRES_PER_SECOND = 20;

const LEAN = {
  lagSeconds: 0.2,
  pitchPerStick: 4 * DEGREE,
  pitchPerG: 0.7 * DEGREE,
  pitchPerClimb: 13 * DEGREE,
  bankPerStrafe: 11 * DEGREE,
  bankHovering: 6 * DEGREE,
} as const;

const UP: Vec3 = [0, 1, 0];
const nose: Vec3 = [0, 0, 0];
const right: Vec3 = [0, 0, 0];
const wanted: Vec3 = [0, 0, 0];
const pull: Vec3 = [0, 0, 0];

export function fly(world: World, unit: Unit, flight: Flight): void {
  const { command, attitude } = unit;
  yaw(unit, flight);
  direction(nose, attitude.heading, 0);
  vec3.cross(right, nose, UP);
  const lifted = flight.setHeightMetres * (1 + (command.lift * STEP_SECONDS) / LIFT_SECONDS);
  flight.setHeightMetres = clamp(lifted, LOWEST_SET_METRES, HIGHEST_SET_METRES);
  updateLanding(world, unit, flight, lifted <= LOWEST_SET_METRES);
  if (flight.slungId !== null) carryLoad(world, unit, flight);
  chooseVelocity(world, unit, flight);
  lean(unit, flight, command, pullToward(unit, flight) / GRAVITY);
}

function yaw({ command, attitude, crippled }: Unit, flight: Flight): void {
  // A damaged tail no longer cancels all of the main rotor's torque, which grows with its load.
  const pedal = crippled.tail
    ? command.turn * TAIL.authority + TAIL.drift + TAIL.driftPerLoad * flight.load
    : command.turn;
  const turn = flight.isDown ? 0 : pedal * flight.airframe.turnPerSecond;
  flight.turnPerSecond = ease(flight.turnPerSecond, turn, TURN_LAG_SECONDS, STEP_SECONDS);
  attitude.heading += flight.turnPerSecond * STEP_SECONDS;
}

/** Sets `wanted`: what the stick asks for, as far as the ground ahead allows. */
function chooseVelocity(world: World, unit: Unit, flight: Flight): void {
  const { command, body } = unit;
  const { airframe } = flight;
  const forward = command.forward > 0 ? airframe.topMetresPerSecond : airframe.sideMetresPerSecond;
  vec3.scale(wanted, nose, command.forward * forward);
  vec3.scaleAndAdd(wanted, wanted, right, command.strafe * airframe.sideMetresPerSecond);
  if (!flight.isLanding) addGale(wanted, world.wind, heightAboveSurface(world, unit));
  if ((world.tick + unit.id) % (unit.spec.eyes ? STEPS_PER_DECISION : STEPS_PER_GROUND_READING) === 0) {
    const hanging = flight.slungId === null ? 0 : ROPE_METRES;
    readGround(
      world,
      flight,
      body,
      wanted,
      flight.setHeightMetres + hanging + (command.popUp ? POP_UP_METRES : 0),
    );
  }
  const allowed = Math.min(flight.safeMetresPerSecond, airframe.topMetresPerSecond * powerOf(unit, flight));
  const speed = vec3.length(wanted);
  if (speed > allowed) vec3.scale(wanted, wanted, allowed / speed);
  wanted[1] = flight.isLanding ? -sinkMetresPerSecond(world, unit) : flight.climbMetresPerSecond;
}

function powerOf({ crippled }: Unit, { isDown, isLanding }: Flight): number {
  if (isDown) return 0;
  if (isLanding) return LANDING_POWER;
  return crippled.engine ? CRIPPLED_POWER : 1;
}

/** Pulls toward `wanted`, and burns the fuel for it. Returns the acceleration along the nose. */
function pullToward({ body, command }: Unit, flight: Flight): number {
  const { airframe } = flight;
  // What it takes to hold the wanted velocity in still air, plus what closes the gap to it.
  const dragRate = body.dragKgPerSecond / body.massKg;
  for (let axis = 0; axis < 3; axis++) {
    const lag = axis === 1 ? CLIMB_LAG_SECONDS : airframe.lagSeconds;
    pull[axis] = wanted[axis] * dragRate + (wanted[axis] - body.velocity[axis]) / lag;
  }
  const thrust = airframe.thrustG * GRAVITY;
  const brake = airframe.brakeG * GRAVITY;
  const isGliding = command.forward === 0 && vec3.length(body.velocity) < flight.safeMetresPerSecond;
  const along = clamp(vec3.dot(pull, nose), isGliding ? -GLIDE_SHARE * brake : -brake, thrust);
  const across = clamp(vec3.dot(pull, right), -brake, brake);
  const upward = flight.isDown ? 0 : clamp(pull[1] + GRAVITY, -thrust, thrust);
  vec3.scaleAndAdd(pull, vec3.scale(pull, nose, along), right, across);
  pull[1] = upward;
  push(body, pull, body.massKg);

  const strength = vec3.length(pull);
  flight.load = Math.min(1, strength / thrust);
  const watts =
    body.massKg * (Math.max(0, vec3.dot(pull, body.velocity)) + strength * DOWNWASH_METRES_PER_SECOND);
  flight.fuel = Math.max(0, flight.fuel - (watts * STEP_SECONDS) / (airframe.fuelJoules ?? Infinity));
  return along;
}

/** Pitch and bank follow from the flight; they do not drive it. */
function lean({ attitude, body }: Unit, flight: Flight, command: Command, alongG: number): void {
  const { airframe } = flight;
  const pace = Math.max(0, vec3.dot(body.velocity, nose)) / airframe.topMetresPerSecond;
  const climbing = (body.velocity[1] / airframe.climbMetresPerSecond) * Math.min(1, 2 * pace);
  const pitch =
    climbing * LEAN.pitchPerClimb - command.forward * LEAN.pitchPerStick - alongG * LEAN.pitchPerG;
  const perTurn = LEAN.bankHovering + (airframe.bank - LEAN.bankHovering) * pace;
  const bank =
    clamp(flight.turnPerSecond / airframe.turnPerSecond, -1, 1) * perTurn +
    command.strafe * LEAN.bankPerStrafe;
  attitude.pitch = ease(attitude.pitch, pitch, LEAN.lagSeconds, STEP_SECONDS);
  attitude.bank = ease(attitude.bank, bank, LEAN.lagSeconds, STEP_SECONDS);
}
