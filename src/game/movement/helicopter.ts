/**
 * Turns a Command into the rotor's force. The stick asks for a velocity, and the rotor pulls toward it
 * with limited strength; gravity, wind and drag are left to the integrator, so they stay real.
 */

import { DEGREE, direction } from "../../math/angle.ts";
import { clamp, ease } from "../../math/scalar.ts";
import { UP, type Vec3, vec3 } from "../../math/vector.ts";
import { GRAVITY, push } from "../../physics/body.ts";
import type { Aircraft } from "../state/aircraft.ts";
import type { Command } from "../state/command.ts";
import type { Unit } from "../state/unit.ts";
import { heightAboveSurface, STEP_SECONDS, STEPS_PER_DECISION, type World } from "../state/world.ts";
import { followGroundAssisted } from "./assist.ts";
import { updateBoost } from "./boost.ts";
import { addGale } from "./gale.ts";
import { sinkMetresPerSecond, updateLanding } from "./landing.ts";
import { takeOffer } from "./offers.ts";
import { skimGround } from "./skimming.ts";
import { carryLoad, ROPE_METRES } from "./sling.ts";
import { brushTrees } from "./trees.ts";

/** The least height of the helicopter's middle. Unassisted, that leaves 4 m under its skids. */
const LOWEST_SET_METRES = { assisted: 12, skimming: 6.4 } as const;
export const HIGHEST_SET_METRES = 150;
export const POP_UP_METRES = 55;
/** The time constant of the set height's exponential change, which is fine near the ground and quick high up. */
const LIFT_SECONDS = 0.9;
const TURN_LAG_SECONDS = 0.065;
const CLIMB_LAG_SECONDS = 0.11;
/** With the stick let go the helicopter glides to a hover, using this share of its brakes. */
const GLIDE_SHARE = 0.3;
/** For players and wingmen. Enemies sample the ground only on the ticks when their AI runs. */
const STEPS_PER_GROUND_READING = 3;
/** Shares of top speed. */
const CRIPPLED_POWER = 0.65;
const LANDING_POWER = 0.3;
const SLOWED_POWER = 0.6;
/** Unassisted, each metre a second of climb costs this much speed. */
const SPEED_PER_CLIMB = 0.6;
const BOOST_THRUST_FACTOR = 1.6;
/** Shares of a full turn. */
const TAIL = { authority: 0.8, drift: 0.05, driftPerLoad: 0.12 } as const;
/** A rotor does work even in a hover, by throwing air down this fast. */
const DOWNWASH_METRES_PER_SECOND = 20;

const LEAN = {
  lagSeconds: 0.2,
  pitchPerStick: 4 * DEGREE,
  pitchPerG: 0.7 * DEGREE,
  pitchPerClimb: 18 * DEGREE,
  bankPerStrafe: 11 * DEGREE,
  bankHovering: 6 * DEGREE,
} as const;

const nose: Vec3 = [0, 0, 0];
const right: Vec3 = [0, 0, 0];
const wanted: Vec3 = [0, 0, 0];
const pull: Vec3 = [0, 0, 0];

export function fly(world: World, unit: Unit, aircraft: Aircraft): void {
  const { command, attitude } = unit;
  yaw(unit, aircraft);
  direction(nose, attitude.heading, 0);
  vec3.cross(right, nose, UP);
  setHeight(command, aircraft);
  askVelocity(world, unit, aircraft);
  const isAtLowest = command.lift < 0 && aircraft.setHeightMetres === lowestSetMetres(aircraft);
  const isSettling = aircraft.airframe.gear !== undefined && takeOffer(world, unit, aircraft, wanted);
  updateLanding(world, unit, aircraft, isAtLowest || isSettling);
  if (aircraft.slungId !== null) carryLoad(world, unit, aircraft);
  followGround(world, unit, aircraft);
  lean(unit, aircraft, command, pullToward(unit, aircraft) / GRAVITY);
  if (!aircraft.airframe.boostMetresPerSecond) return;
  brushTrees(world, unit, aircraft);
  updateBoost(world, unit, aircraft);
}

export function lowestSetMetres({ isAssisted }: Aircraft): number {
  return isAssisted ? LOWEST_SET_METRES.assisted : LOWEST_SET_METRES.skimming;
}

/** Each kind of handling starts at its own height. */
function setHeight({ lift, isAssisted }: Command, aircraft: Aircraft): void {
  if (isAssisted !== aircraft.isAssisted) {
    aircraft.isAssisted = isAssisted;
    aircraft.setHeightMetres = isAssisted ? aircraft.airframe.cruiseHeightMetres : LOWEST_SET_METRES.skimming;
  }
  const lifted = aircraft.setHeightMetres * (1 + (lift * STEP_SECONDS) / LIFT_SECONDS);
  aircraft.setHeightMetres = clamp(lifted, lowestSetMetres(aircraft), HIGHEST_SET_METRES);
}

function yaw({ command, attitude, crippled }: Unit, aircraft: Aircraft): void {
  // A damaged tail no longer cancels all of the main rotor's torque, which grows with its load.
  const pedal = crippled.tail
    ? command.turn * TAIL.authority + TAIL.drift + TAIL.driftPerLoad * aircraft.load
    : command.turn;
  const turn = aircraft.isDown ? 0 : pedal * aircraft.airframe.turnPerSecond;
  aircraft.turnPerSecond = ease(aircraft.turnPerSecond, turn, TURN_LAG_SECONDS, STEP_SECONDS);
  attitude.heading += aircraft.turnPerSecond * STEP_SECONDS;
}

function topSpeedOf({ airframe, isBoosting }: Aircraft): number {
  return (isBoosting && airframe.boostMetresPerSecond) || airframe.topMetresPerSecond;
}

/** Sets `wanted` to the horizontal velocity that the stick asks for. */
function askVelocity(world: World, unit: Unit, aircraft: Aircraft): void {
  const { command } = unit;
  const { sideMetresPerSecond } = aircraft.airframe;
  const stick = aircraft.isBoosting ? 1 : command.forward;
  vec3.scale(wanted, nose, stick * (stick > 0 ? topSpeedOf(aircraft) : sideMetresPerSecond));
  vec3.scaleAndAdd(wanted, wanted, right, command.strafe * sideMetresPerSecond);
  if (!aircraft.isLanding) addGale(wanted, world.wind, heightAboveSurface(world, unit));
}

/** Holds `wanted` to what the ground ahead allows, and gives it its rate of climb. */
function followGround(world: World, unit: Unit, aircraft: Aircraft): void {
  const { command, body } = unit;
  // Popping up climbs anything, and a load on the rope must clear everything.
  const isSkimming = !aircraft.isAssisted && !command.popUp && aircraft.slungId === null;
  const stepsPerReading = unit.spec.eyes ? STEPS_PER_DECISION : STEPS_PER_GROUND_READING;
  if (isSkimming) {
    skimGround(world, unit, aircraft, wanted);
  } else if ((world.tick + unit.id) % stepsPerReading === 0) {
    const raisedMetres = (aircraft.slungId === null ? 0 : ROPE_METRES) + (command.popUp ? POP_UP_METRES : 0);
    followGroundAssisted(world, aircraft, body, wanted, aircraft.setHeightMetres + raisedMetres);
  }
  const climbCost = aircraft.isAssisted ? 0 : SPEED_PER_CLIMB * Math.max(0, body.velocity[1]);
  const powered = Math.max(0, topSpeedOf(aircraft) * powerOf(world, unit, aircraft) - climbCost);
  const allowed = Math.min(aircraft.safeMetresPerSecond, powered);
  const speed = vec3.length(wanted);
  if (speed > allowed) vec3.scale(wanted, wanted, allowed / speed);
  wanted[1] = aircraft.isLanding ? -sinkMetresPerSecond(world, unit) : aircraft.climbMetresPerSecond;
}

function powerOf(world: World, { crippled }: Unit, { isDown, isLanding, slowedUntilTick }: Aircraft): number {
  if (isDown) return 0;
  if (isLanding) return LANDING_POWER;
  if (world.tick < slowedUntilTick) return SLOWED_POWER;
  return crippled.engine ? CRIPPLED_POWER : 1;
}

/** Pulls toward `wanted`, and burns the fuel for it. Returns the acceleration along the nose. */
function pullToward({ body, command }: Unit, aircraft: Aircraft): number {
  const { airframe } = aircraft;
  // What it takes to hold the wanted velocity in still air, plus what closes the gap to it.
  const dragRate = body.dragKgPerSecond / body.massKg;
  for (let axis = 0; axis < 3; axis++) {
    const lag = axis === 1 ? CLIMB_LAG_SECONDS : airframe.lagSeconds;
    pull[axis] = wanted[axis] * dragRate + (wanted[axis] - body.velocity[axis]) / lag;
  }
  const thrust = airframe.thrustG * GRAVITY;
  const brake = airframe.brakeG * GRAVITY;
  const isGliding = command.forward === 0 && vec3.length(body.velocity) < aircraft.safeMetresPerSecond;
  const forward = aircraft.isBoosting ? BOOST_THRUST_FACTOR * thrust : thrust;
  const along = clamp(vec3.dot(pull, nose), isGliding ? -GLIDE_SHARE * brake : -brake, forward);
  const across = clamp(vec3.dot(pull, right), -brake, brake);
  const upward = aircraft.isDown ? 0 : clamp(pull[1] + GRAVITY, -thrust, thrust);
  vec3.scaleAndAdd(pull, vec3.scale(pull, nose, along), right, across);
  pull[1] = upward;
  push(body, pull, body.massKg);

  const strength = vec3.length(pull);
  aircraft.load = Math.min(1, strength / thrust);
  const watts =
    body.massKg * (Math.max(0, vec3.dot(pull, body.velocity)) + strength * DOWNWASH_METRES_PER_SECOND);
  aircraft.fuel = Math.max(0, aircraft.fuel - (watts * STEP_SECONDS) / (airframe.fuelJoules ?? Infinity));
  return along;
}

/** Pitch and bank follow from the flight; they do not drive it. */
function lean({ attitude, body }: Unit, aircraft: Aircraft, command: Command, alongG: number): void {
  const { airframe } = aircraft;
  const pace = clamp(vec3.dot(body.velocity, nose) / airframe.topMetresPerSecond, 0, 1);
  const climbing = (body.velocity[1] / airframe.climbMetresPerSecond) * Math.min(1, 2 * pace);
  const pitch =
    climbing * LEAN.pitchPerClimb - command.forward * LEAN.pitchPerStick - alongG * LEAN.pitchPerG;
  const perTurn = LEAN.bankHovering + (airframe.bank - LEAN.bankHovering) * pace;
  const bank =
    clamp(aircraft.turnPerSecond / airframe.turnPerSecond, -1, 1) * perTurn +
    command.strafe * LEAN.bankPerStrafe;
  attitude.pitch = ease(attitude.pitch, pitch, LEAN.lagSeconds, STEP_SECONDS);
  attitude.bank = ease(attitude.bank, bank, LEAN.lagSeconds, STEP_SECONDS);
}
