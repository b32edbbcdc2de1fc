/** The upgrades that change what the gun does. */
import { DEGREE } from "../../math/angle.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import { solveIntercept } from "../../physics/ballistics.ts";
import { applyWeaponDamage } from "../damage/damage.ts";
import { bearing, inSight } from "../sensors/sight.ts";
import type { GameEvent } from "../state/events.ts";
import { guidanceOf } from "../state/seats.ts";
import { WEAPONS } from "../tables/weapon-table.ts";
import { launch } from "../weapons/shots.ts";
import { enemiesNear, type Fitting, isReady, lightSign, reportUse, startCooldown } from "./fitting.ts";

/** Each of his rounds takes `loadShare` of the gun's full load, whichever gun that is. */
const GUNNER = { fromBearing: 50 * DEGREE, reloadSeconds: 0.1, loadShare: 1 / 720 } as const;
/** Low enough to be reached with the assist, or by circling a target. */
const COOLING_SKIM = 0.2;
const ARC = { jumps: 3, metres: 160 } as const;

export function rearGunner(fitting: Fitting): void {
  const { world, unit, arms } = fitting;
  const { position, velocity } = unit.body;
  const [gun] = arms.slots;
  if (!isReady(fitting) || gun.rounds < 1 || guidanceOf(world, unit).mustStayUnseen) return;
  startCooldown(fitting, GUNNER.reloadSeconds);
  const target = enemiesNear(world, position, WEAPONS.cannon.rangeMetres).find(
    (enemy) =>
      Math.abs(bearing(unit, enemy.body.position)) > GUNNER.fromBearing && inSight(world, unit, enemy),
  );
  if (!target) return;
  const offset = offsetBetween([0, 0, 0], position, target.body.position);
  const way: Vec3 = [0, 0, 0];
  vec3.normalize(
    way,
    solveIntercept(way, WEAPONS.cannon, velocity, offset, target.body.velocity, world.wind),
  );
  vec3.scaleAndAdd(way, velocity, way, WEAPONS.cannon.muzzleMetresPerSecond);
  launch(world, unit, "cannon", position, way, null);
  world.events.push({ type: "fired", unitId: unit.id, weapon: "cannon", position: [...position] });
  gun.rounds -= gun.most * GUNNER.loadShare;
  lightSign(fitting);
}

export function airCooling(fitting: Fitting): void {
  const { world, aircraft, arms } = fitting;
  const [gun] = arms.slots;
  if (aircraft.skim < COOLING_SKIM) return;
  arms.heat = 0;
  arms.isOverheated = false;
  // The reload runs down by two ticks in each step.
  gun.readyTick = Math.max(world.tick, gun.readyTick - 1);
  lightSign(fitting);
}

export function arcRounds(fitting: Fitting, event: GameEvent): void {
  const { world, unit } = fitting;
  if (event.type !== "struck" || event.byId !== unit.id || event.victimId === null) return;
  const { firedFrom, damage } = WEAPONS[event.weapon];
  if (firedFrom !== "turret") return;
  const reached = [event.victimId];
  let from = event.position;
  while (reached.length <= ARC.jumps) {
    const enemy = enemiesNear(world, from, ARC.metres).find(({ id }) => !reached.includes(id));
    if (!enemy) return;
    reportUse(fitting, enemy.body.position, from);
    applyWeaponDamage(world, enemy, { damage, byId: unit.id, cause: "gun" }, false);
    reached.push(enemy.id);
    from = enemy.body.position;
  }
}
