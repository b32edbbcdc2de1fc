/** Turns a Command into the pull of wheels or a propeller. A driver will not go where the vehicle cannot. */
import { direction, TAU } from "../../math/angle.ts";
import { cos, sin } from "../../math/portable.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { GRAVITY, push } from "../../physics/body.ts";
import { groundHeight, groundNormal, isWater, type Relief, surfaceHeight } from "../../terrain/terrain.ts";
import { type Unit, wake } from "../state/unit.ts";
import { heightAboveSurface, STEP_SECONDS, type World } from "../state/world.ts";
import type { Chassis } from "../tables/unit-spec.ts";

const LAG_SECONDS = 0.25;
const LOOK = { metres: 7, seconds: 0.7 } as const;
/** The cosine of the steepest slope that wheels take, the dry ground they need, and the water that a keel needs. */
const DRIVABLE = { slope: 0.92, dryMetres: 0.3, deepMetres: 3 } as const;
/** Higher above the surface than this, wheels and propellers have nothing to push on. */
const GRIP_METRES = 1;
/** On a bridge it may be riding the parapet, this high above the deck. */
const DECK_GRIP_METRES = 3;
/** Just above the roadway, and under the arch's bracing. */
const HIGHEST_DECK_METRES = 42;
const WAYS_OUT = 8;
const NOBODY = -1;

const nose: Vec3 = [0, 0, 0];
const pull: Vec3 = [0, 0, 0];
const down: Vec3 = [0, 0, 0];
const normal: Vec3 = [0, 0, 0];

export function isDrivable(relief: Relief, isBoat: boolean, x: number, z: number): boolean {
  const aboveWater = groundHeight(relief, x, z) - relief.waterLevelMetres;
  if (isBoat) return aboveWater < -DRIVABLE.deepMetres;
  return aboveWater > DRIVABLE.dryMetres && groundNormal(normal, relief, x, z)[1] > DRIVABLE.slope;
}

/** Whether most of the ways out are unfit to drive. */
function isStranded(relief: Relief, x: number, z: number): boolean {
  let ways = 0;
  for (let angle = 0; angle < TAU; angle += TAU / WAYS_OUT) {
    ways += Number(isDrivable(relief, false, x + sin(angle) * LOOK.metres, z + cos(angle) * LOOK.metres));
  }
  return ways < WAYS_OUT / 2;
}

export function isWayClear(world: World, { body, attitude, spec }: Unit): boolean {
  const metres = LOOK.metres + LOOK.seconds * vec3.length(body.velocity);
  direction(nose, attitude.heading, 0);
  const [x, , z] = body.position;
  const isBoat = spec.role === "boat";
  if (isDrivable(world.relief, isBoat, x + nose[0] * metres, z + nose[2] * metres)) return true;
  // Stranded in a crater, it takes any dry way out.
  return (
    !isBoat &&
    !isWater(world.relief, x + nose[0] * metres, z + nose[2] * metres) &&
    isStranded(world.relief, x, z)
  );
}

export function isOnDeck(world: World, unit: Unit): boolean {
  const { position, halfHeightMetres } = unit.body;
  vec3.set(down, 0, -halfHeightMetres - DECK_GRIP_METRES, 0);
  return world.solids.hit(position, down, unit.id) <= 1;
}

/** How far above the surface a bridge's deck is at a place; zero where there is none. */
export function deckMetres({ relief, solids }: World, x: number, z: number): number {
  vec3.set(down, 0, -HIGHEST_DECK_METRES, 0);
  const share = solids.hit([x, surfaceHeight(relief, x, z) + HIGHEST_DECK_METRES, z], down, NOBODY);
  return share <= 1 ? (1 - share) * HIGHEST_DECK_METRES : 0;
}

export function drive(world: World, unit: Unit, chassis: Chassis): void {
  const { body, command, attitude } = unit;
  if (command.forward !== 0 || command.turn !== 0) wake(unit);
  if (unit.isAsleep) return;
  attitude.heading += command.turn * chassis.turnPerSecond * STEP_SECONDS;
  if (heightAboveSurface(world, unit) > body.halfHeightMetres + GRIP_METRES && !isOnDeck(world, unit)) return;
  vec3.scale(pull, direction(nose, attitude.heading, 0), command.forward * chassis.topMetresPerSecond);
  vec3.subtract(pull, pull, body.velocity);
  pull[1] = 0;
  const wanted = vec3.length(pull) / LAG_SECONDS;
  vec3.normalize(pull, pull);
  push(body, pull, body.massKg * Math.min(wanted, chassis.pullG * GRAVITY));
}
