/** The upgrades that make a weapon of the helicopter's speed. */
import { UP, type Vec3, vec3 } from "../../math/vector.ts";
import { distanceBetween, offsetBetween } from "../../math/wrap.ts";
import { type Body, createBody, displace, integrate, push } from "../../physics/body.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import { applyWeaponDamage } from "../damage/damage.ts";
import { chargeBoost } from "../movement/boost.ts";
import { inSight } from "../sensors/sight.ts";
import type { GameEvent } from "../state/events.ts";
import type { Unit } from "../state/unit.ts";
import { STEP_SECONDS } from "../state/world.ts";
import { loseTrack } from "../weapons/decoys.ts";
import { enemiesNear, type Fitting, isReady, lightSign, reportUse, startCooldown } from "./fitting.ts";

/** Its reach is beyond the hull's, so that what it destroys is already a wreck when the helicopter gets there. */
const RAM = { reachMetres: 19, damage: 130, cooldownSeconds: 0.6 } as const;
export const SHOCKWAVE = { radiusMetres: 100, damage: 30, charge: 1 / 3 } as const;
const BALL = { massKg: 1000, dragKgPerSecond: 200, radiusMetres: 3.2, halfHeightMetres: 3.2 } as const;
/**
 * A winch whirls the ball clockwise, and a turn to the right whirls it faster. It pays the chain out to the nearest enemy,
 * and the ball is drawn toward one within `luredMetres`, as a gun is aimed for the pilot.
 */
const SWING = {
  chainMetres: 26,
  mostChainMetres: 130,
  reelMetresPerSecond: 60,
  turnPerSecond: 3.4,
  lagSeconds: 0.15,
  reachMetres: 22,
  luredMetres: 60,
  lureNewtons: 400_000,
  damage: 85,
  cooldownSeconds: 0.35,
} as const;

const chain: Vec3 = [0, 0, 0];
const way: Vec3 = [0, 0, 0];

function smash(fitting: Fitting, enemy: Unit, damage: number, along: Vec3): void {
  const { world, unit } = fitting;
  const at = enemy.body.position;
  reportUse(fitting, at);
  applyWeaponDamage(world, enemy, { damage, byId: unit.id, cause: "collision", at, along }, false);
}

export function ram(fitting: Fitting): void {
  const { world, unit, aircraft } = fitting;
  unit.isShielded = aircraft.isBoosting;
  if (!aircraft.isBoosting || !isReady(fitting)) return;
  lightSign(fitting);
  for (const enemy of enemiesNear(world, unit.body.position, RAM.reachMetres)) {
    smash(fitting, enemy, RAM.damage, unit.body.velocity);
    if (!enemy.wreck) startCooldown(fitting, RAM.cooldownSeconds);
  }
}

export function afterburner(fitting: Fitting, event: GameEvent): void {
  const { unit, aircraft, arms } = fitting;
  if (event.type !== "destroyed" || event.byId !== unit.id) return;
  chargeBoost(aircraft, 1);
  aircraft.isBoostSpent = false;
  arms.heat = 0;
  reportUse(fitting, unit.body.position);
}

export function shockwave(fitting: Fitting, event: GameEvent): void {
  const { world, unit, aircraft } = fitting;
  const { position } = unit.body;
  if (event.type !== "boosted" || event.unitId !== unit.id || aircraft.boost < SHOCKWAVE.charge) return;
  chargeBoost(aircraft, -SHOCKWAVE.charge);
  reportUse(fitting, position);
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
  const [x, y, z] = unit.body.position;
  build.ball ??= createBody(BALL, [x + SWING.chainMetres, y, z], unit.body.velocity);
  const { ball } = build;
  const [enemy] = isReady(fitting) ? enemiesNear(world, ball.position, SWING.luredMetres) : [];
  if (enemy) {
    vec3.normalize(way, offsetBetween(way, ball.position, enemy.body.position));
    push(ball, way, SWING.lureNewtons);
  }
  swing(fitting, ball);
  if (
    !enemy ||
    distanceBetween(ball.position, enemy.body.position) > SWING.reachMetres + enemy.body.radiusMetres
  )
    return;
  smash(fitting, enemy, SWING.damage, ball.velocity);
  startCooldown(fitting, SWING.cooldownSeconds);
}

function swing({ world, unit: { body }, aircraft }: Fitting, ball: Body): void {
  const { position, velocity } = ball;
  const relativeSpeed = (along: Vec3): number => vec3.dot(velocity, along) - vec3.dot(body.velocity, along);
  vec3.normalize(way, vec3.cross(way, UP, offsetBetween(chain, position, body.position)));
  const outMetres = vec3.length(chain);
  const wanted = (SWING.turnPerSecond + aircraft.turnPerSecond / 2) * outMetres;
  const [quarry] = enemiesNear(world, body.position, SWING.mostChainMetres);
  const chainMetres = Math.max(
    SWING.chainMetres,
    outMetres - SWING.reelMetresPerSecond * STEP_SECONDS,
    quarry ? distanceBetween(body.position, quarry.body.position) : 0,
  );
  push(ball, way, (BALL.massKg * (wanted - relativeSpeed(way))) / SWING.lagSeconds);
  integrate(ball, world.wind, STEP_SECONDS);

  // A taut chain takes away the ball's speed along it.
  const stretchMetres = vec3.length(offsetBetween(chain, position, body.position)) - chainMetres;
  if (stretchMetres > 0) {
    vec3.normalize(chain, chain);
    displace(ball, chain, stretchMetres);
    vec3.scaleAndAdd(velocity, velocity, chain, Math.max(0, -relativeSpeed(chain)));
  }
  const lowestMetres = surfaceHeight(world.relief, position[0], position[2]) + BALL.radiusMetres;
  if (position[1] >= lowestMetres) return;
  position[1] = lowestMetres;
  velocity[1] = Math.max(0, velocity[1]);
}
