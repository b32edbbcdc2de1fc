/** Which effect of effect-table.ts shows each of the game's events, and how large. */
import type { GameEvent } from "../game/events.ts";
import type { Unit } from "../game/unit.ts";
import { WEAPONS } from "../game/weapons/weapon-table.ts";
import { playerOf, type World } from "../game/world.ts";
import { clamp, lerp, smoothstep } from "../math/scalar.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { distanceBetween } from "../math/wrap.ts";
import { isWater, surfaceHeight } from "../terrain/terrain.ts";
import { dustColour } from "./dust.ts";
import type { Ground } from "./ground.ts";
import type { Particles } from "./particles.ts";
import { LOOKS } from "./shot-looks.ts";
import { burn } from "./wreck-fire.ts";

const SIZE_METRES = {
  ownMuzzle: 0.35,
  bullet: 2.4,
  warhead: 6,
  crash: 9,
  decoy: 3,
  leak: 3,
  signal: 2.4,
} as const;
const MUZZLE_PER_GLOW = 1.6;
const KILL = { perRadius: 1.3, leastMetres: 11, mostMetres: 16 } as const;
/** A far kill is drawn larger than life, so that it still carries on a screen of 200 rows. */
const FAR_KILL = { fromMetres: 120, fullMetres: 450, growth: 1.45 } as const;
/** A blast is flak, a ball of fire or an inferno, by its radius. */
const BLAST = { perRadius: 0.4, mostMetres: 26, fieryFromMetres: 15, infernoFromMetres: 40 } as const;
/** An explosion raises a ring from ground that is within this many of its sizes. */
const SHOCK_SIZES = 1.6;
/** A unit trails smoke once its health is below this share. */
const LEAK = { belowHealth: 0.55, everyTicks: 4 } as const;
const SIGNAL_EVERY_TICKS = 10;

const spot: Vec3 = [0, 0, 0];

export function emitEffects(particles: Particles, world: World, ground: Ground): void {
  for (const event of world.events) showEvent(particles, world, ground, event);
  for (const { weapon, body } of world.shots) {
    const { bodyScale } = LOOKS[weapon];
    if (bodyScale) particles.play("exhaust", bodyScale, body.previous);
  }
  for (const unit of world.units) {
    if (unit.wreck) burn(particles, world, unit);
    else if (isLeaking(world, unit)) particles.play("leak", SIZE_METRES.leak, unit.body.position);
  }
  // Whoever is waiting for the player lights a smoke candle, which also shows the wind.
  const caller = world.mission?.goal?.unit;
  if (caller?.team === "neutral" && caller.kind !== "crate" && world.tick % SIGNAL_EVERY_TICKS === 0) {
    vec3.copy(spot, caller.body.position);
    spot[0] += caller.body.radiusMetres + SIZE_METRES.signal;
    particles.play("signal", SIZE_METRES.signal, spot);
  }
}

function isLeaking({ tick, playerId }: World, { id, health, spec }: Unit): boolean {
  return health < spec.health * LEAK.belowHealth && id !== playerId && (tick + id) % LEAK.everyTicks === 0;
}

function showEvent(particles: Particles, world: World, ground: Ground, event: GameEvent): void {
  if (event.type === "fired" && WEAPONS[event.weapon].firedFrom !== "call") {
    const isOwn = event.unitId === world.playerId;
    const size = isOwn ? SIZE_METRES.ownMuzzle : LOOKS[event.weapon].glowMetres * MUZZLE_PER_GLOW;
    particles.play("muzzle", size, event.position, world.unitsById.get(event.unitId)?.body.velocity);
  } else if (event.type === "struck") {
    const { position, surface } = event;
    const size = WEAPONS[event.weapon].blast ? SIZE_METRES.warhead : SIZE_METRES.bullet;
    if (surface === "water") particles.play("waterStrike", size, position);
    else if (surface === "ground")
      particles.play("groundStrike", size, position, undefined, dustColour(ground, position[0], position[2]));
    else particles.play("metalStrike", SIZE_METRES.bullet, position);
  } else if (event.type === "exploded") {
    showBlast(particles, ground, event.position, event.radiusMetres);
  } else if (event.type === "destroyed") {
    const size = killMetres(world, event.unitId, event.position);
    showShock(particles, ground, event.position, size);
    particles.play("kill", size, event.position, event.velocity);
  } else if (event.type === "crashed") {
    if (event.surface === "ground") showShock(particles, ground, event.position, SIZE_METRES.crash);
    particles.play(event.surface === "water" ? "splash" : "blast", SIZE_METRES.crash, event.position);
  } else if (event.type === "decoyed") {
    particles.play(event.decoy, SIZE_METRES.decoy, event.position, event.velocity);
  }
}

function killMetres(world: World, unitId: number, position: ReadonlyVec3): number {
  const radiusMetres = world.unitsById.get(unitId)?.body.radiusMetres ?? 0;
  const awayMetres = distanceBetween(playerOf(world).body.position, position);
  const growth = lerp(1, FAR_KILL.growth, smoothstep(FAR_KILL.fromMetres, FAR_KILL.fullMetres, awayMetres));
  return clamp(radiusMetres * KILL.perRadius, KILL.leastMetres, KILL.mostMetres) * growth;
}

function showBlast(particles: Particles, ground: Ground, position: ReadonlyVec3, radiusMetres: number): void {
  const size = Math.min(BLAST.mostMetres, radiusMetres * BLAST.perRadius);
  if (radiusMetres < BLAST.fieryFromMetres) {
    particles.play("flak", size, position);
    return;
  }
  showShock(particles, ground, position, size);
  particles.play(radiusMetres < BLAST.infernoFromMetres ? "blast" : "inferno", size, position);
}

function showShock(particles: Particles, ground: Ground, [x, y, z]: ReadonlyVec3, sizeMetres: number): void {
  vec3.set(spot, x, surfaceHeight(ground.relief, x, z), z);
  if (y - spot[1] > sizeMetres * SHOCK_SIZES) return;
  const effect = isWater(ground.relief, x, z) ? "waterShock" : "groundShock";
  particles.play(effect, sizeMetres, spot, undefined, dustColour(ground, x, z));
}
