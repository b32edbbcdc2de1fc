/** Units against each other, the ground and the water. Physics finds the impact; here it hurts. */
import { direction } from "../math/angle.ts";
import { type Vec3, vec3 } from "../math/vector.ts";
import { kineticJoules } from "../physics/body.ts";
import { collide } from "../physics/contact.ts";
import { type Footing, touchGround } from "../physics/ground.ts";
import { groundNormal } from "../terrain/terrain.ts";
import { hurtByImpact } from "./damage.ts";
import { scar } from "./scars.ts";
import type { Unit } from "./unit.ts";
import type { World } from "./world.ts";

const HULL_RESTITUTION = 0.4;
const FOOTING: Footing = { restitution: 0.3, friction: 0.9 };
/** The share of its speed that a wreck keeps in each step under water. */
const WATER_DAMPING = 0.9;

const CRASH_SCAR_RADII = 1.4;

const normal: Vec3 = [0, 0, 0];
const axis: Vec3 = [0, 0, 0];

export function resolveCollisions(world: World): void {
  world.grid.fill(world.units);
  world.grid.forEachPair((a, b) => {
    const joules = collide(a.body, b.body, HULL_RESTITUTION);
    hurtByImpact(world, a, joules, b.id);
    hurtByImpact(world, b, joules, a.id);
  });
  for (const unit of world.units) {
    touchWater(world, unit);
    const joules = touchGround(unit.body, world.relief, FOOTING);
    if (joules < 0) continue;
    hurtByImpact(world, unit, joules, null);
    land(world, unit, "ground");
    if (!unit.flight) sitOnSlope(world, unit);
  }
}

function touchWater(world: World, unit: Unit): void {
  const { position, velocity, massKg, halfHeightMetres } = unit.body;
  const floor = world.relief.waterLevelMetres + halfHeightMetres;
  if (position[1] >= floor) return;
  if (unit.wreck) {
    land(world, unit, "water");
    vec3.scale(velocity, velocity, WATER_DAMPING);
  } else {
    hurtByImpact(world, unit, kineticJoules(massKg, Math.min(0, velocity[1])), null);
    position[1] = floor;
    velocity[1] = Math.max(0, velocity[1]);
  }
}

function land(world: World, { wreck, body }: Unit, surface: "ground" | "water"): void {
  if (!wreck || wreck.hasLanded) return;
  wreck.hasLanded = true;
  world.events.push({ type: "crashed", position: [...body.position], surface });
  scar(world, body.position, body.radiusMetres * CRASH_SCAR_RADII);
}

function sitOnSlope(world: World, { attitude, body }: Unit): void {
  groundNormal(normal, world.relief, body.position[0], body.position[2]);
  attitude.pitch = -Math.asin(vec3.dot(normal, direction(axis, attitude.heading, 0)));
  attitude.bank = Math.asin(vec3.dot(normal, direction(axis, attitude.heading + Math.PI / 2, 0)));
}
