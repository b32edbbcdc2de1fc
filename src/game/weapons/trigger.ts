/** Firing: the checks of range, lock, heat and reload, and the shot's spread. */

import { direction } from "../../math/angle.ts";
import { between } from "../../math/random.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { solveIntercept } from "../../physics/ballistics.ts";
import { heightAboveCanopy } from "../movement/trees.ts";
import { inSightOrMastSight, isBehindCover } from "../sensors/lock.ts";
import { rangeMetres } from "../sensors/sight.ts";
import { type Arms, chosenWeapon } from "../state/arms.ts";
import { suits, traitsOf, type Unit } from "../state/unit.ts";
import { livingUnit, STEP_SECONDS, secondsSince, tickAfter, type World } from "../state/world.ts";
import { WEAPONS, type WeaponKind, type WeaponSpec } from "../tables/weapon-table.ts";
import { launch } from "./shots.ts";

/** At skill 0, the spread and the pause between bursts are multiplied by this. */
const UNSKILLED_FACTOR = 2.6;
/** A damaged gun's spread and reload time are multiplied by this. */
const CRIPPLED_FACTOR = 2;
/** From any nearer, an enemy's missile could not give its warning to a helicopter flying at it. */
const LEAST_MISSILE_METRES = 200;
const WIND_UP_SECONDS = 0.5;
/** The gun starts to cool this long after its last shot. An overheated one fires again at `resume`. */
const COOLING = { afterSeconds: 0.15, perSecond: 0.5, resume: 0.2 } as const;
/** The first shell starts this far above and beside its target, and each of the others `apartMetres` higher. */
const BARRAGE = {
  shells: 6,
  aboveMetres: 1000,
  asideMetres: 250,
  apartMetres: 70,
  scatterMetres: 32,
} as const;

export function canReach(world: World, unit: Unit, weapon: WeaponSpec, target: Unit): boolean {
  const floorMetres = (weapon.leastHeightMetres ?? 0) * world.difficulty.flakFloorFactor;
  if (floorMetres > 0 && target.aircraft && heightAboveCanopy(world, target) < floorMetres) return false;
  if (!suits(weapon, target) || rangeMetres(unit, target) > weapon.rangeMetres) return false;
  return (
    !weapon.seeker ||
    unit.team !== "foe" ||
    rangeMetres(unit, target) >= (weapon.leastRangeMetres ?? LEAST_MISSILE_METRES)
  );
}

/** Whether the chosen weapon, fired now, would be aimed at the target and reach it. */
export function hasShot(world: World, unit: Unit): boolean {
  const { arms, sensor } = unit;
  const target = livingUnit(world, sensor.targetId);
  if (!arms || !target || arms.slots[arms.chosen].rounds < 1) return false;
  const weapon = chosenWeapon(arms);
  const needsLock = weapon.firedFrom === "rail" || weapon.firedFrom === "call" || unit.spec.eyes;
  if (!weapon.against && isBehindCover(world, unit, target)) return false;
  return arms.isAimed && (!needsLock || sensor.lock === 1) && canReach(world, unit, weapon, target);
}

export function coolGun(world: World, unit: Unit, arms: Arms): void {
  if (secondsSince(world, arms.lastShotTick) > COOLING.afterSeconds || arms.isOverheated)
    arms.heat = Math.max(0, arms.heat - COOLING.perSecond * traitsOf(unit).cooling * STEP_SECONDS);
  if (arms.heat < COOLING.resume) arms.isOverheated = false;
}

/** An enemy gives warning before each burst. Returns whether it may fire. */
export function windUp(world: World, unit: Unit, arms: Arms): boolean {
  const slot = arms.slots[arms.chosen];
  const { burst, reloadSeconds } = WEAPONS[slot.weapon];
  const isInBurst =
    slot.fired % (burst?.rounds ?? 1) !== 0 && secondsSince(world, arms.lastShotTick) < 2 * reloadSeconds;
  if (isInBurst) return true;
  const isDue =
    unit.command.fire && slot.readyTick <= tickAfter(world, WIND_UP_SECONDS) && hasShot(world, unit);
  if (isDue && arms.windUp === 0)
    world.events.push({ type: "woundUp", unitId: unit.id, position: [...unit.body.position] });
  arms.windUp = clamp(arms.windUp + ((isDue ? 1 : -1) * STEP_SECONDS) / WIND_UP_SECONDS, 0, 1);
  return arms.windUp === 1;
}

export function pullTrigger(world: World, unit: Unit, arms: Arms, target: Unit | null): void {
  const slot = arms.slots[arms.chosen];
  const weapon = WEAPONS[slot.weapon];
  if (world.tick < slot.readyTick || slot.rounds < 1 || (weapon.heat && arms.isOverheated)) return;
  // A pilot may spray a gun or rockets at anything. All else needs its target, in sight at this very moment.
  const isFree = !unit.spec.eyes && (weapon.firedFrom === "turret" || weapon.firedFrom === "pod");
  if (!isFree && !(target && hasShot(world, unit) && inSightOrMastSight(world, unit, target))) return;

  const skillFactor = lerp(UNSKILLED_FACTOR, 1, Math.min(1, unit.skill));
  const wear = unit.crippled.gun && weapon.firedFrom === "turret" ? CRIPPLED_FACTOR : 1;
  const spread =
    weapon.spread * skillFactor * wear * (unit.team === "foe" ? world.difficulty.spreadFactor : 1);
  const heading = arms.aim.heading + between(world.random, -spread, spread);
  const way = direction([0, 0, 0], heading, arms.aim.pitch + between(world.random, -spread, spread) / 2);
  const muzzle: Vec3 = [0, 0, 0];
  vec3.scaleAndAdd(muzzle, arms.pivot, way, arms.mount.barrelMetres);
  vec3.scaleAndAdd(way, unit.body.velocity, way, weapon.muzzleMetresPerSecond);
  if (weapon.firedFrom === "call" && target) callBarrage(world, unit, slot.weapon, target);
  else launch(world, unit, slot.weapon, muzzle, way, isFree ? null : target);
  world.events.push({ type: "fired", unitId: unit.id, weapon: slot.weapon, position: muzzle });

  slot.rounds--;
  slot.fired++;
  const rest =
    weapon.burst && slot.fired % weapon.burst.rounds === 0 ? weapon.burst.restSeconds * skillFactor : 0;
  slot.readyTick = tickAfter(world, weapon.reloadSeconds * wear + rest);
  arms.lastShotTick = world.tick;
  arms.windUp = 0;
  if (!weapon.heat) return;
  arms.heat = Math.min(1, arms.heat + weapon.heat * traitsOf(unit).heating);
  arms.isOverheated = arms.heat === 1;
  if (arms.isOverheated) world.events.push({ type: "overheated", unitId: unit.id });
}

function callBarrage(world: World, caller: Unit, weapon: WeaponKind, { body: { position } }: Unit): void {
  const still: Vec3 = [0, 0, 0];
  const scatter = (): number => between(world.random, -BARRAGE.scatterMetres, BARRAGE.scatterMetres);
  for (let shell = 0; shell < BARRAGE.shells; shell++) {
    const above = BARRAGE.aboveMetres + shell * BARRAGE.apartMetres;
    const start: Vec3 = [position[0] + BARRAGE.asideMetres, position[1] + above, position[2]];
    const fall: Vec3 = [scatter() - BARRAGE.asideMetres, -above, scatter()];
    launch(
      world,
      caller,
      weapon,
      start,
      solveIntercept([0, 0, 0], WEAPONS[weapon], still, fall, still, world.wind),
      null,
    );
  }
}
