/** What the game's events and its burning units look like. Sizes are metres and speeds metres a second. */
import type { GameEvent } from "../game/events.ts";
import type { Unit } from "../game/unit.ts";
import { UNITS } from "../game/unit-table.ts";
import type { Shot } from "../game/weapons/shots.ts";
import { WEAPONS } from "../game/weapons/weapon-table.ts";
import { STEP_SECONDS, type World } from "../game/world.ts";
import { direction, TAU } from "../math/angle.ts";
import { hex, mixPixels } from "../math/colour.ts";
import { between } from "../math/random.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { isWater, surfaceHeight } from "../terrain/terrain.ts";
import type { Ground } from "./ground.ts";
import type { Particles } from "./particles.ts";
import { LOOKS } from "./shots.ts";

const STILL: ReadonlyVec3 = [0, 0, 0];
const UPWARD: ReadonlyVec3 = [0, 14, 0];
const SPLASH: ReadonlyVec3 = [0, 22, 0];
const OWN_FLASH_METRES = 0.35;
const FIERY_METRES = 15;
const LARGEST_FIREBALL_METRES = 19;
const BURN_SECONDS = 9;
const SMOULDER_SECONDS = 22;
/** A unit trails smoke once its health is below this share. */
const SMOKING_HEALTH = 0.55;

/** Below this height a rotor blows up a ring of dust or spray. */
const WASH = { metres: 25, ringMetres: 7, metresPerSecond: 30, size: 2.8 } as const;
/** Dust is the ground's own colour, this much paler. */
const DUST = { colour: hex(0xf4ecdc), share: 0.65 } as const;

const SIGNAL = { everyTicks: 10, size: 2.4 } as const;

const carried: Vec3 = [0, 0, 0];
const spot: Vec3 = [0, 0, 0];

export function emitEffects(particles: Particles, world: World, ground: Ground): void {
  for (const event of world.events) showEvent(particles, world, ground, event);
  for (const shot of world.shots) showTrail(particles, shot);
  for (const unit of world.units) {
    showDamage(particles, world, unit);
    if (unit.flight && !unit.wreck) showRotorWash(particles, world, ground, unit);
  }
  // Whoever is waiting for the player lights a smoke candle, which also shows the wind.
  const caller = world.mission?.goal?.unit;
  if (caller?.team === "neutral" && caller.kind !== "crate" && world.tick % SIGNAL.everyTicks === 0) {
    vec3.add(spot, caller.body.position, [caller.body.radiusMetres + SIGNAL.size, 0, 0]);
    particles.emit("signal", 1, SIGNAL.size, spot, UPWARD, 1);
  }
}

function showEvent(particles: Particles, world: World, ground: Ground, event: GameEvent): void {
  if (event.type === "fired" && WEAPONS[event.weapon].firedFrom !== "call") {
    const velocity = world.unitsById.get(event.unitId)?.body.velocity ?? STILL;
    const size = event.unitId === world.playerId ? OWN_FLASH_METRES : LOOKS[event.weapon].glowMetres * 1.6;
    particles.emit("flash", 1, size, event.position, velocity, 0);
  } else if (event.type === "struck") {
    const size = WEAPONS[event.weapon].blast ? 7 : 2.4;
    if (event.surface === "ground" || event.surface === "water") {
      kickUp(particles, ground, size, size, event.position, UPWARD, size * 1.5);
    } else {
      particles.emit("flash", 1, 4.5, event.position, STILL, 0);
      particles.emit("spark", 5, 1, event.position, STILL, 40);
    }
  } else if (event.type === "exploded") {
    showBlast(particles, event.position, event.radiusMetres);
  } else if (event.type === "destroyed") {
    explode(
      particles,
      event.position,
      event.velocity,
      Math.min(LARGEST_FIREBALL_METRES, UNITS[event.kind].radiusMetres * 1.3),
    );
  } else if (event.type === "crashed") {
    if (event.surface === "water") particles.emit("spray", 22, 7, event.position, SPLASH, 13);
    else explode(particles, event.position, UPWARD, 8);
  } else if (event.type === "decoyed") {
    if (event.decoy === "flare") particles.emit("flare", 5, 3, event.position, event.velocity, 28);
    else particles.emit("chaff", 40, 1, event.position, event.velocity, 30);
  }
}

/** A small one is a burst of flak: a flash and a black puff. */
function showBlast(particles: Particles, position: ReadonlyVec3, radiusMetres: number): void {
  if (radiusMetres >= FIERY_METRES) {
    explode(particles, position, STILL, Math.min(LARGEST_FIREBALL_METRES, radiusMetres * 0.36));
    return;
  }
  particles.emit("flash", 1, radiusMetres * 0.6, position, STILL, 0);
  particles.emit("burst", 2, radiusMetres * 0.28, position, STILL, 6);
}

function showTrail(particles: Particles, { weapon, body }: Shot): void {
  const { bodyScale } = LOOKS[weapon];
  if (bodyScale) particles.emit("trail", 1, 2.6 * bodyScale, body.previous, STILL, 1);
}

function explode(particles: Particles, position: ReadonlyVec3, velocity: ReadonlyVec3, size: number): void {
  vec3.scaleAndAdd(carried, UPWARD, velocity, 0.6);
  particles.emit("smoke", 6, size * 0.7, position, carried, size * 1.4);
  particles.emit("fireball", 11, size, position, carried, size * 4.5);
  particles.emit("spark", 26, 1.5, position, carried, 85);
  particles.emit("flash", 1, size * 3.4, position, velocity, 0);
}

function showDamage(particles: Particles, world: World, { id, wreck, health, spec, body }: Unit): void {
  const beat = world.tick + id;
  if (!wreck) {
    const isSmoking = health < spec.health * SMOKING_HEALTH && id !== world.playerId;
    if (isSmoking && beat % 4 === 0) particles.emit("wisp", 1, 3, body.position, STILL, 2);
    return;
  }
  const seconds = (world.tick - wreck.sinceTick) * STEP_SECONDS;
  if (wreck.hasLanded && isWater(world.relief, body.position[0], body.position[2])) return;
  if (seconds < SMOULDER_SECONDS && beat % (wreck.hasLanded ? 14 : 4) === 0)
    particles.emit("smoke", 1, 4.2, body.position, STILL, 2);
  if (seconds < BURN_SECONDS && beat % 5 === 0)
    particles.emit("flame", 1, 4.5, body.position, body.velocity, 6);
}

function dustColour(ground: Ground, [x, , z]: ReadonlyVec3): number {
  return mixPixels(ground.albedoAt(x, z), DUST.colour, DUST.share);
}

function kickUp(
  particles: Particles,
  ground: Ground,
  count: number,
  size: number,
  at: ReadonlyVec3,
  velocity: ReadonlyVec3,
  scatter: number,
): void {
  if (isWater(ground.relief, at[0], at[2])) particles.emit("spray", count, size, at, velocity, scatter);
  else particles.emit("dust", count, size, at, velocity, scatter, dustColour(ground, at));
}

function showRotorWash(particles: Particles, world: World, ground: Ground, { body }: Unit): void {
  const { position, velocity } = body;
  const surface = surfaceHeight(world.relief, position[0], position[2]);
  const strength = 2 * (1 - (position[1] - surface) / WASH.metres);
  if (between(particles.random, 0, 1) > strength) return;
  direction(carried, between(particles.random, 0, TAU), 0);
  vec3.scaleAndAdd(spot, position, carried, WASH.ringMetres);
  spot[1] = surfaceHeight(world.relief, spot[0], spot[2]) + 1;
  vec3.scaleAndAdd(carried, vec3.scale(carried, carried, WASH.metresPerSecond), velocity, 0.5);
  carried[1] = 2;
  const tint = isWater(world.relief, spot[0], spot[2]) ? undefined : dustColour(ground, spot);
  particles.emit("wash", 2, WASH.size, spot, carried, 5, tint);
}
