/** What the game's events and its burning units look like. Sizes are metres and speeds metres a second. */
import type { GameEvent } from "../game/events.ts";
import type { Unit } from "../game/unit.ts";
import { UNITS } from "../game/unit-table.ts";
import { WEAPONS } from "../game/weapons/weapon-table.ts";
import { STEP_SECONDS, type World } from "../game/world.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { isWater } from "../terrain/terrain.ts";
import type { Particles } from "./particles.ts";

const STILL: ReadonlyVec3 = [0, 0, 0];
const UPWARD: ReadonlyVec3 = [0, 14, 0];
const BURN_SECONDS = 9;
const SMOULDER_SECONDS = 22;
/** A unit trails smoke once its health is below this share. */
const SMOKING_HEALTH = 0.55;

const carried: Vec3 = [0, 0, 0];

export function emitEffects(particles: Particles, world: World): void {
  for (const event of world.events) showEvent(particles, world, event);
  for (const unit of world.units) showDamage(particles, world, unit);
}

function showEvent(particles: Particles, world: World, event: GameEvent): void {
  if (event.type === "fired") {
    const velocity = world.unitsById.get(event.unitId)?.body.velocity ?? STILL;
    const size = Math.sqrt(WEAPONS[event.weapon].damage);
    particles.emit(
      "flash",
      1,
      event.unitId === world.playerId ? size / 5 : size * 2,
      event.position,
      velocity,
      0,
    );
  } else if (event.type === "struck") {
    const size = Math.sqrt(WEAPONS[event.weapon].damage);
    if (event.surface === "unit") {
      particles.emit("flash", 1, size * 2, event.position, STILL, 0);
      particles.emit("spark", 5, 1, event.position, STILL, 40);
    } else {
      particles.emit(event.surface === "water" ? "spray" : "dust", 2, size, event.position, UPWARD, 4);
    }
  } else if (event.type === "destroyed") {
    explode(particles, event.position, event.velocity, UNITS[event.kind].radiusMetres * 1.3);
  } else if (event.type === "crashed") {
    if (event.surface === "water")
      particles.emit("spray", 22, 7, event.position, vec3.scale(carried, UPWARD, 1.6) as Vec3, 13);
    else explode(particles, event.position, UPWARD, 8);
  }
}

function explode(particles: Particles, position: ReadonlyVec3, velocity: ReadonlyVec3, size: number): void {
  vec3.scaleAndAdd(carried, UPWARD, velocity, 0.6);
  particles.emit("smoke", 6, size * 0.7, position, carried, size * 1.4);
  particles.emit("debris", 14, size / 9, position, carried, 32);
  particles.emit("fireball", 9, size, position, carried, size * 3);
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
