/** Integrates the units, resolves their collisions with each other, buildings, ground and water, and applies the damage. */

import { direction } from "../../math/angle.ts";
import { asin, cos, sin } from "../../math/portable.ts";
import { ease } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { integrate, isStill, kineticJoules } from "../../physics/body.ts";
import { collide, overlapMetres } from "../../physics/contact.ts";
import { applyBuoyancy } from "../../physics/forces.ts";
import { type ContactMaterial, collideWithGround, collideWithWall } from "../../physics/ground.ts";
import { collideWithSolid } from "../../physics/solid.ts";
import { groundNormal, isWater } from "../../terrain/terrain.ts";
import { applyDamage, applyImpactDamage } from "../damage/damage.ts";
import { scar } from "../damage/scars.ts";
import { areCrewmates } from "../state/seats.ts";
import { isFixed, isKinematic, type Unit, wake } from "../state/unit.ts";
import { STEP_SECONDS, secondsOf, secondsSince, type World } from "../state/world.ts";
import type { Cause } from "../state/wreck.ts";
import { isAtWall } from "./skimming.ts";
import { strike } from "./strikes.ts";

const HULL_RESTITUTION = 0.4;
const SKIDS: ContactMaterial = { restitution: 0.3, friction: 0.9 };
/** Low friction lets a helicopter slide off a wall and fly on. */
const FUSELAGE: ContactMaterial = { restitution: 0.25, friction: 0.3 };
const WHEELS: ContactMaterial = { restitution: 0.1, friction: 0.04, stepUpMetres: 2.5 };
/** A vehicle is narrower than its round body, and so passes between the girders of a bridge. */
const VEHICLE_WIDTH_SHARE = 0.65;
const CRASH_SCAR_RADII = 1.4;
const SWELL = { metres: 0.45, perSecond: 1.7, perMetre: 0.05, tilt: 0.07 } as const;
const SINKING_DENSITY = 1.8;
/** A holed hull takes on this much water each second, as a share of what it would displace. */
const FLOODING_PER_SECOND = 0.12;
const STEEPEST_SINKING_PITCH = 0.5;
const DROWNING_DAMAGE_PER_SECOND = 40;
const SETTLE_SECONDS = 0.12;

const normal: Vec3 = [0, 0, 0];
const axis: Vec3 = [0, 0, 0];

export function moveUnits(world: World): void {
  for (const unit of world.units) {
    if (unit.isAsleep || isKinematic(unit)) continue;
    touchWater(world, unit);
    integrate(unit.body, world.wind, STEP_SECONDS);
    touchLand(world, unit);
  }
  world.grid.fill(world.units);
  world.grid.forEachPair((a, b) => {
    if ((a.isAsleep && b.isAsleep) || isFixed(a) || isFixed(b) || overlapMetres(a.body, b.body) <= 0) return;
    if (fliesThrough(a, b) || fliesThrough(b, a) || areCrewmates(world, a.id, b.id)) return;
    const joules = collide(a.body, b.body, HULL_RESTITUTION);
    afterBump(world, a, b, joules);
    afterBump(world, b, a, joules);
  }, isFixed);
}

/** A pilot flies through the pieces of what has just been shot down. Of a boss, only the hull is met, as a solid. */
function fliesThrough(unit: Unit, other: Unit): boolean {
  if (isKinematic(other)) return true;
  return unit.aircraft?.airframe.gear !== undefined && other.wreck !== null;
}

function afterBump(world: World, unit: Unit, other: Unit, joules: number): void {
  wake(unit);
  if (unit.team !== "friend" || other.team === "foe") applyImpact(world, unit, joules, "collision", other.id);
  // Separating the two may have pushed one into the ground.
  touchLand(world, unit);
}

/** A player's helicopter takes capped damage and glances off. Any other unit is damaged by the impact's energy. */
function applyImpact(world: World, unit: Unit, joules: number, cause: Cause, byId: number | null): void {
  const { aircraft } = unit;
  if (!aircraft?.airframe.gear || unit.wreck) applyImpactDamage(world, unit, joules, cause, byId);
  else if (cause === "collision" || isAtWall(world, aircraft))
    strike(world, unit, aircraft, joules, cause, byId);
}

function touchLand(world: World, unit: Unit): void {
  const { body, wreck, spec, command } = unit;
  const isRolling = spec.chassis && !wreck && command.forward !== 0;
  const isFlying = unit.aircraft !== null && !wreck;
  const material = isRolling ? WHEELS : isFlying && !unit.aircraft?.isLanding ? FUSELAGE : SKIDS;
  const girthMetres = body.radiusMetres * (spec.role === "vehicle" ? VEHICLE_WIDTH_SHARE : 1);
  for (const solid of world.solids.at(body.position[0], body.position[2])) {
    applyImpact(world, unit, collideWithSolid(body, solid, material, girthMetres), "building", solid.ownerId);
  }
  if (isFlying && unit.aircraft && isAtWall(world, unit.aircraft))
    applyImpact(world, unit, collideWithWall(body, world.relief, material, body.radiusMetres), "wall", null);
  const joules = collideWithGround(body, world.relief, material);
  if (joules < 0) return;
  applyImpact(world, unit, joules, "ground", null);
  land(world, unit, "ground");
  unit.isAsleep = !isFlying && !isRolling && isStill(body);
  if (!unit.aircraft) sitOnSlope(world, unit);
}

function touchWater(world: World, unit: Unit): void {
  const { body, wreck, spec, attitude } = unit;
  const { position, velocity } = body;
  const { relief } = world;
  if (position[1] - body.halfHeightMetres > relief.waterLevelMetres + SWELL.metres) return;
  if (!isWater(relief, position[0], position[2])) return;

  const phase = secondsOf(world) * SWELL.perSecond + (position[0] + position[2]) * SWELL.perMetre;
  const flooded = wreck ? secondsSince(world, wreck.sinceTick) * FLOODING_PER_SECOND : 0;
  const density = Math.min(SINKING_DENSITY, (spec.density ?? SINKING_DENSITY) + flooded);
  const under = applyBuoyancy(body, relief.waterLevelMetres + SWELL.metres * sin(phase), density);
  if (under === 0) return;
  land(world, unit, "water");
  if (spec.density) {
    attitude.bank = SWELL.tilt * cos(phase);
    attitude.pitch = Math.min(density - spec.density, STEEPEST_SINKING_PITCH) + (SWELL.tilt / 2) * sin(phase);
  } else {
    // Water is hard at speed, and fatal to stay in.
    applyImpactDamage(
      world,
      unit,
      kineticJoules(body.massKg, Math.min(0, velocity[1])) * under,
      "water",
      null,
    );
    applyDamage(world, unit, {
      damage: under * DROWNING_DAMAGE_PER_SECOND * STEP_SECONDS,
      byId: null,
      cause: "water",
    });
  }
}

function land(world: World, { wreck, body }: Unit, surface: "ground" | "water"): void {
  if (!wreck || wreck.hasLanded) return;
  wreck.hasLanded = true;
  world.events.push({ type: "crashed", position: [...body.position], surface });
  scar(world, body.position, body.radiusMetres * CRASH_SCAR_RADII);
}

function sitOnSlope(world: World, { attitude, body, isAsleep }: Unit): void {
  groundNormal(normal, world.relief, body.position[0], body.position[2]);
  const pitch = -asin(vec3.dot(normal, direction(axis, attitude.heading, 0)));
  const bank = asin(vec3.dot(normal, direction(axis, attitude.heading + Math.PI / 2, 0)));
  attitude.pitch = isAsleep ? pitch : ease(attitude.pitch, pitch, SETTLE_SECONDS, STEP_SECONDS);
  attitude.bank = isAsleep ? bank : ease(attitude.bank, bank, SETTLE_SECONDS, STEP_SECONDS);
}
