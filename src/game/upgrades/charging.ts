/** The upgrades that make a weapon of the helicopter's speed. */
import { type Vec3, vec3 } from "../../math/vector.ts";
import { distanceBetween, offsetBetween } from "../../math/wrap.ts";
import { createBody, displace, integrate, push } from "../../physics/body.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import { applyWeaponDamage } from "../damage/damage.ts";
import { chargeBoost } from "../movement/boost.ts";
import { inSight } from "../sensors/sight.ts";
import type { GameEvent } from "../state/events.ts";
import type { Unit } from "../state/unit.ts";
import { STEP_SECONDS } from "../state/world.ts";
import { loseTrack } from "../weapons/decoys.ts";
import { enemiesNear, type Fitting, isReady, light, report, rest } from "./hook.ts";

/** Its reach is beyond the hull's, so that what it destroys is already a wreck when the helicopter gets there. */
const RAM = { reachMetres: 19, damage: 130, restSeconds: 0.6 } as const;
export const SHOCKWAVE = { radiusMetres: 100, damage: 36, charge: 1 / 3 } as const;
export const BALL = { massKg: 1000, dragKgPerSecond: 200, radiusMetres: 2.2, halfHeightMetres: 2.2 } as const;
/** The ball is drawn toward an enemy within `luredMetres`, as a gun is aimed for the pilot. */
const SWING = {
  chainMetres: 20,
  reachMetres: 12,
  luredMetres: 55,
  lureNewtons: 160_000,
  leastMetresPerSecond: 18,
  damagePerMetrePerSecond: 1.8,
  restSeconds: 0.3,
} as const;

const way: Vec3 = [0, 0, 0];

function smash(fitting: Fitting, enemy: Unit, damage: number, along: Vec3): void {
  const { world, unit } = fitting;
  const at = enemy.body.position;
  report(fitting, at);
  applyWeaponDamage(world, enemy, { damage, byId: unit.id, cause: "collision", at, along }, false);
}

export function ram(fitting: Fitting): void {
  const { world, unit, aircraft } = fitting;
  if (!aircraft.isBoosting || !isReady(fitting)) return;
  light(fitting);
  for (const enemy of enemiesNear(world, unit.body.position, RAM.reachMetres)) {
    smash(fitting, enemy, RAM.damage, unit.body.velocity);
    if (!enemy.wreck) rest(fitting, RAM.restSeconds);
  }
}

export function afterburner(fitting: Fitting, event: GameEvent): void {
  const { unit, aircraft } = fitting;
  if (event.type !== "destroyed" || event.byId !== unit.id) return;
  chargeBoost(aircraft, 1);
  aircraft.isBoostSpent = false;
  report(fitting, unit.body.position);
}

export function shockwave(fitting: Fitting, event: GameEvent): void {
  const { world, unit, aircraft } = fitting;
  const { position } = unit.body;
  if (event.type !== "boosted" || event.unitId !== unit.id || aircraft.boost < SHOCKWAVE.charge) return;
  chargeBoost(aircraft, -SHOCKWAVE.charge);
  report(fitting, position);
  world.shots = world.shots.filter(({ team, body, seeker }) => {
    const isSwept = team === "foe" && distanceBetween(position, body.position) < SHOCKWAVE.radiusMetres;
    if (isSwept && seeker) loseTrack(world, seeker);
    return !isSwept;
  });
  for (const enemy of enemiesNear(world, position, SHOCKWAVE.radiusMetres)) {
    if (!inSight(world, unit, enemy)) continue;
    applyWeaponDamage(world, enemy, { damage: SHOCKWAVE.damage, byId: unit.id, cause: "blast" }, false);
    enemy.sensor.lock = 0;
  }
}

export function wreckingBall(fitting: Fitting): void {
  const { world, unit, build } = fitting;
  build.ball ??= createBody(BALL, unit.body.position, unit.body.velocity);
  const { ball } = build;
  const { position, velocity } = ball;
  const [enemy] = isReady(fitting) ? enemiesNear(world, position, SWING.luredMetres) : [];
  if (enemy) {
    vec3.normalize(way, offsetBetween(way, position, enemy.body.position));
    push(ball, way, SWING.lureNewtons);
  }
  integrate(ball, world.wind, STEP_SECONDS);

  // A taut chain takes away the ball's speed along it.
  const slackMetres = SWING.chainMetres - vec3.length(offsetBetween(way, position, unit.body.position));
  if (slackMetres < 0) {
    vec3.normalize(way, way);
    displace(ball, way, -slackMetres);
    const parting = vec3.dot(unit.body.velocity, way) - vec3.dot(velocity, way);
    vec3.scaleAndAdd(velocity, velocity, way, Math.max(0, parting));
  }
  const lowestMetres = surfaceHeight(world.relief, position[0], position[2]) + BALL.radiusMetres;
  if (position[1] < lowestMetres) {
    position[1] = lowestMetres;
    velocity[1] = Math.abs(velocity[1]) / 2;
  }

  const speed = vec3.length(velocity);
  if (!enemy || speed < SWING.leastMetresPerSecond) return;
  if (distanceBetween(position, enemy.body.position) > SWING.reachMetres + enemy.body.radiusMetres) return;
  smash(fitting, enemy, speed * SWING.damagePerMetrePerSecond, velocity);
  rest(fitting, SWING.restSeconds);
}
