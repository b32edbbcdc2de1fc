/** The upgrades that steer missiles, and drop bombs. */

import { direction, TAU } from "../../math/angle.ts";
import { lookAt } from "../../math/look-at.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { distanceBetween, offsetBetween } from "../../math/wrap.ts";
import { GRAVITY } from "../../physics/body.ts";
import { horizontalMetres } from "../movement/supplies.ts";
import { surprise } from "../sensors/awareness.ts";
import { inSight, isClear } from "../sensors/sight.ts";
import type { GameEvent } from "../state/events.ts";
import { guidanceOf } from "../state/seats.ts";
import type { Unit } from "../state/unit.ts";
import { livingUnit, tickAfter } from "../state/world.ts";
import { WEAPONS, type WeaponKind } from "../tables/weapon-table.ts";
import { launch } from "../weapons/shots.ts";
import { enemiesNear, type Fitting, isReady, lightSign, reportUse, startCooldown } from "./fitting.ts";

/** A missile aims above its target in steps of this share of the range, until its way is clear, and then by one more. */
const LOFT = { share: 0.08, mostSteps: 20 } as const;
/** The missile that was parried has flown one more step since. */
const PARRIED_WITHIN_METRES = 10;
const RETURN_METRES_PER_SECOND = 200;
/** A bomblet that has no enemy within `seekMetres` to fall on lands in a ring. */
const CLUSTER = { bomblets: 5, seekMetres: 110, ringMetres: 30, aboveMetres: 9, seconds: 0.9 } as const;
const BAY = { asideMetres: 75, belowMetres: 160, seconds: 0.6 } as const;

const way: Vec3 = [0, 0, 0];

/** Takes the pilot's missiles over whatever stands between them and their targets. */
export function loftMissiles(fitting: Fitting): void {
  const { world, unit } = fitting;
  for (const { ownerId, seeker, body, firstTick } of world.shots) {
    const target = ownerId === unit.id ? livingUnit(world, seeker?.targetId ?? null) : null;
    if (!seeker || !target) continue;
    const stepMetres = distanceBetween(body.position, target.body.position) * LOFT.share;
    let steps = 0;
    vec3.copy(way, target.body.position);
    for (; steps < LOFT.mostSteps && !isClear(world, body.position, way, unit.id, target.id); steps++)
      way[1] += stepMetres;
    if (steps === 0) continue;
    way[1] += stepMetres;
    lookAt(seeker.aim, offsetBetween(way, body.position, way));
    if (firstTick === world.tick)
      vec3.scale(body.velocity, vec3.normalize(way, way), vec3.length(body.velocity));
    lightSign(fitting);
  }
}

export function riposte(fitting: Fitting, event: GameEvent): void {
  const { world, unit } = fitting;
  if (event.type !== "parried" || event.unitId !== unit.id) return;
  const missile = world.shots.find(
    ({ team, seeker, body }) =>
      team === "foe" && seeker && distanceBetween(body.position, event.position) < PARRIED_WITHIN_METRES,
  );
  const sender = livingUnit(world, missile?.ownerId ?? null);
  if (!missile || !sender || sender.isSpared) return;
  const weapon = sender.aircraft ? "airToAir" : "antiArmour";
  world.shots = world.shots.filter((shot) => shot !== missile);
  vec3.negate(way, missile.body.velocity);
  launch(world, unit, weapon, event.position, way, sender);
  // Nobody expects their own missile, so it counts as an ambush, and draws no decoy.
  sender.sensor.surprisedUntilTick = tickAfter(
    world,
    distanceBetween(event.position, sender.body.position) / RETURN_METRES_PER_SECOND + 1,
  );
  reportUse(fitting, event.position);
}

/** Throws a bomb so that it is at `offset` from where it began after `seconds`. */
function lob(
  { world, unit }: Fitting,
  weapon: WeaponKind,
  from: ReadonlyVec3,
  offset: ReadonlyVec3,
  seconds: number,
): void {
  vec3.scale(way, offset, 1 / seconds)[1] += (GRAVITY * seconds) / 2;
  launch(world, unit, weapon, from, way, null);
}

function lobAt(fitting: Fitting, weapon: WeaponKind, from: ReadonlyVec3, enemy: Unit, seconds: number): void {
  vec3.scaleAndAdd(way, offsetBetween(way, from, enemy.body.position), enemy.body.velocity, seconds);
  surprise(fitting.world, enemy, fitting.unit);
  lob(fitting, weapon, from, way, seconds);
}

export function clusterSalvo(fitting: Fitting, event: GameEvent): void {
  const { world, unit } = fitting;
  if (event.type !== "struck" || event.byId !== unit.id || !WEAPONS[event.weapon].seeker) return;
  const [x, y, z] = event.position;
  const from: Vec3 = [x, y + CLUSTER.aboveMetres, z];
  const enemies = enemiesNear(world, from, CLUSTER.seekMetres);
  for (let count = 0; count < CLUSTER.bomblets; count++) {
    if (enemies[count]) {
      lobAt(fitting, "bomblet", from, enemies[count], CLUSTER.seconds);
      continue;
    }
    vec3.scale(way, direction(way, (TAU * count) / CLUSTER.bomblets, 0), CLUSTER.ringMetres)[1] =
      -CLUSTER.aboveMetres;
    lob(fitting, "bomblet", from, way, CLUSTER.seconds);
  }
  reportUse(fitting, from);
}

export function bombBay(fitting: Fitting): void {
  const { world, unit } = fitting;
  const { position } = unit.body;
  if (!isReady(fitting) || guidanceOf(world, unit).mustStayUnseen) return;
  const target = enemiesNear(world, position, BAY.belowMetres).find(
    (enemy) =>
      !enemy.aircraft &&
      horizontalMetres(unit, enemy) < BAY.asideMetres + enemy.body.radiusMetres &&
      inSight(world, unit, enemy),
  );
  if (!target) return;
  lobAt(fitting, "bomb", position, target, BAY.seconds);
  startCooldown(fitting, WEAPONS.bomb.reloadSeconds);
  reportUse(fitting, position);
}
