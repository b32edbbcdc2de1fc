/** A gun on a turning mount: the chin gun and the tank's turret alike. It lays itself on its unit's target. */
import { DEGREE, direction, signedAngle } from "../../math/angle.ts";
import { placement } from "../../math/attitude.ts";
import { type Aim, lookAt } from "../../math/look-at.ts";
import { between } from "../../math/random.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import { mat4, type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import { lead } from "../../physics/ballistics.ts";
import type { Unit } from "../unit.ts";
import { livingUnit, STEP_SECONDS, STEPS_PER_SECOND, type World } from "../world.ts";
import { launch } from "./shots.ts";
import { WEAPONS, type WeaponKind } from "./weapon-table.ts";

export interface Mount {
  readonly weapon: WeaponKind;
  readonly turnPerSecond: number;
  /** How far it swings to each side of the nose. */
  readonly arc: number;
  /** From the unit's centre, in its own frame. */
  readonly pivot: ReadonlyVec3;
  readonly barrelMetres: number;
}

export interface Gun {
  readonly mount: Mount;
  /** In the world's frame: the mount is stabilised. */
  readonly aim: Aim;
  isOnTarget: boolean;
  lastShotTick: number;
  readyTick: number;
  roundsFired: number;
}

const ON_TARGET = 2 * DEGREE;
/** What a crew with no skill does to the spread and to the rest between bursts. */
const UNSKILLED_FACTOR = 3;

const way: Vec3 = [0, 0, 0];
const offset: Vec3 = [0, 0, 0];
const muzzle: Vec3 = [0, 0, 0];
const frame = mat4.create();

export function createGun(mount: Mount, heading: number): Gun {
  return {
    mount,
    aim: { heading, pitch: 0 },
    isOnTarget: false,
    lastShotTick: -Infinity,
    readyTick: 0,
    roundsFired: 0,
  };
}

export function serveGun(world: World, unit: Unit, gun: Gun): void {
  const { mount, aim } = gun;
  const { body, attitude } = unit;
  const target = livingUnit(world, unit.targetId);
  vec3.transformMat4(muzzle, mount.pivot, placement(frame, body.position, attitude));
  if (target) {
    offsetBetween(offset, muzzle, target.body.position);
    lead(way, WEAPONS[mount.weapon], body.velocity, offset, target.body.velocity, world.wind);
  } else {
    direction(way, attitude.heading, attitude.pitch);
  }
  const error = lookAt(aim, way, mount.turnPerSecond * STEP_SECONDS);
  const swing = signedAngle(aim.heading - attitude.heading);
  aim.heading = attitude.heading + clamp(swing, -mount.arc, mount.arc);
  gun.isOnTarget = target !== null && error < ON_TARGET && Math.abs(swing) <= mount.arc;
  if (unit.command.fire && world.tick >= gun.readyTick) fire(world, unit, gun);
}

function fire(world: World, unit: Unit, gun: Gun): void {
  const weapon = WEAPONS[gun.mount.weapon];
  const clumsiness = lerp(UNSKILLED_FACTOR, 1, unit.skill);
  const spread = weapon.spread * clumsiness;
  const heading = gun.aim.heading + between(world.random, -spread, spread);
  direction(way, heading, gun.aim.pitch + between(world.random, -spread, spread) / 2);
  vec3.scaleAndAdd(muzzle, muzzle, way, gun.mount.barrelMetres);
  vec3.scaleAndAdd(way, unit.body.velocity, way, weapon.muzzleMetresPerSecond);
  launch(world, unit, gun.mount.weapon, muzzle, way);

  gun.roundsFired++;
  gun.lastShotTick = world.tick;
  const rest = gun.roundsFired % weapon.burst === 0 ? weapon.restSeconds * clumsiness : 0;
  gun.readyTick = world.tick + Math.round((weapon.reloadSeconds + rest) * STEPS_PER_SECOND);
}
