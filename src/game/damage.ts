/** Losing health, and dying of it. */
import { scar } from "./scars.ts";
import type { Unit } from "./unit.ts";
import type { World } from "./world.ts";
import { createWreck } from "./wreck.ts";

/** A bump with less energy than this, for each kilogram of the unit, only scratches paint: 8 m/s into a wall. */
const HARMLESS_JOULES_PER_KG = 32;
/** This much more wrecks a unit in full health: about 60 m/s into a wall. */
const FATAL_JOULES_PER_KG = 1800;

const BLOWN_UP_RADII = 1.8;

export function hurt(world: World, unit: Unit, damage: number, byId: number | null): void {
  if (unit.wreck || damage <= 0) return;
  const { position, velocity } = unit.body;
  const taken = Math.min(damage, unit.health);
  unit.health -= taken;
  unit.lastHitTick = world.tick;
  if (unit.id === world.playerId) world.tally.damageTaken += taken;
  world.events.push({ type: "hit", unitId: unit.id, byId, damage: taken, position: [...position] });
  if (unit.health > 0) return;

  unit.wreck = createWreck(world, unit);
  unit.targetId = null;
  if (unit.team === "foe") world.tally.kills++;
  world.events.push({
    type: "destroyed",
    unitId: unit.id,
    kind: unit.kind,
    position: [...position],
    velocity: [...velocity],
  });
  if (!unit.flight) scar(world, position, unit.body.radiusMetres * BLOWN_UP_RADII);
}

export function hurtByImpact(world: World, unit: Unit, joules: number, byId: number | null): void {
  const excess = joules / unit.body.massKg - HARMLESS_JOULES_PER_KG;
  hurt(world, unit, (excess / FATAL_JOULES_PER_KG) * unit.spec.health, byId);
}
