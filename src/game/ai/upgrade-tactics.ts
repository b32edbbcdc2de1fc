/** How the autopilot flies to suit its upgrades. Each tactic amends the command of an ordinary attack. */
import { DEGREE } from "../../math/angle.ts";
import { isOffGuard } from "../sensors/awareness.ts";
import { bearing, inSight, nearest, rangeMetres } from "../sensors/sight.ts";
import { incomingMissile, isSeen } from "../sensors/threats.ts";
import type { Command } from "../state/command.ts";
import { isFixed, type Unit } from "../state/unit.ts";
import type { World } from "../state/world.ts";
import { isFixedWing } from "../tables/unit-spec.ts";
import type { UpgradeKind } from "../tables/upgrade-table.ts";
import { SHOCKWAVE } from "../upgrades/charging.ts";
import { isSalvage } from "../upgrades/wrecks.ts";
import { missileRefusal } from "../weapons/missiles.ts";
import { isDoing } from "./plan.ts";
import { flyTo, turnAlong, wayTo } from "./steering.ts";

type Tactic = (world: World, unit: Unit, command: Command, target: Unit) => void;

const CHARGE = { metres: 200, leastBoost: 0.5, bearing: 14 * DEGREE } as const;
/** In a pass the nose stays on the target for the gun, and the stick takes the helicopter by to one side. */
const PASS = { metres: 170, veerMetres: 60 } as const;
const LURK_METRES = 300;
const SALVAGE = { metres: 220, health: 0.9 } as const;

/** It is in plain view, and would neither outrun a charge nor blow up in the pilot's face. */
function isOpenToCharge(world: World, unit: Unit, target: Unit, metres: number): boolean {
  const { spec } = target;
  const isSafe = !spec.blast && !spec.isBoss && !isFixedWing(spec.airframe) && !target.isSpared;
  return isSafe && rangeMetres(unit, target) < metres && inSight(world, unit, target);
}

const pass: Tactic = (world, unit, command, target) => {
  if (!isOpenToCharge(world, unit, target, PASS.metres) || isFixed(target)) return;
  command.forward = 1;
  command.strafe = rangeMetres(unit, target) < PASS.veerMetres ? 1 : 0;
};

const TACTICS: Readonly<Partial<Record<UpgradeKind, Tactic>>> = {
  mastSight(world, unit, command) {
    const target = world.unitsById.get(unit.sensor.targetId ?? 0);
    if (!target || !isOffGuard(world, target) || missileRefusal(world, unit)) return;
    command.missile = !world.shots.some(({ seeker }) => seeker?.targetId === target.id);
    command.popUp = false;
  },
  /** Once it has vanished, it waits for its target to drop its guard. */
  camouflage(world, unit, command, target) {
    const isWorthWaiting =
      target.arms && !isOffGuard(world, target) && rangeMetres(unit, target) < LURK_METRES;
    if (
      !isWorthWaiting ||
      !(unit.build?.isVeiled || unit.health < unit.spec.health / 2 || unit.arms?.isOverheated)
    )
      return;
    Object.assign(command, { forward: 0, strafe: 0, fire: false, missile: false, popUp: false });
  },
  smokeScreen(world, unit, command) {
    const { build } = unit;
    // A tap of the key is enough to lay it.
    if (isSeen(world, unit) && world.tick >= (build?.readyTicks.smokeScreen ?? 0))
      command.popUp = !build?.wasPoppedUp;
  },
  ram(world, unit, command, target) {
    const { aircraft } = unit;
    if (!aircraft || (!aircraft.isBoosting && aircraft.boost < CHARGE.leastBoost) || isFixed(target)) return;
    if (!isOpenToCharge(world, unit, target, CHARGE.metres)) return;
    turnAlong(unit, command, wayTo(unit, target.body.position));
    command.strafe = 0;
    command.boost = Math.abs(bearing(unit, target.body.position)) < CHARGE.bearing;
  },
  /** The charge is free, so it spends it on the way to the next kill. */
  afterburner(_, unit, command, target) {
    const isAhead = Math.abs(bearing(unit, target.body.position)) < CHARGE.bearing;
    command.boost ||= isAhead && !command.popUp && rangeMetres(unit, target) > CHARGE.metres;
  },
  shockwave(world, unit, command, target) {
    const { aircraft } = unit;
    if (!aircraft || aircraft.boost < SHOCKWAVE.charge || aircraft.isBoosting) return;
    if (isOpenToCharge(world, unit, target, CHARGE.metres)) command.forward = 1;
    command.boost ||= rangeMetres(unit, target) < SHOCKWAVE.radiusMetres && inSight(world, unit, target);
  },
  wreckingBall: pass,
  bombBay(world, unit, command, target) {
    if (!target.aircraft) pass(world, unit, command, target);
  },
  /** It circles, to keep the air flowing. */
  airCooling(_, __, command) {
    if (command.fire) command.strafe = 1;
  },
  salvage(world, unit, command) {
    const { build } = unit;
    if (
      !build ||
      unit.health > unit.spec.health * SALVAGE.health ||
      isSeen(world, unit) ||
      incomingMissile(world, unit)
    )
      return;
    const wreck = nearest(unit, world.units, (other) => isSalvage(build, other));
    if (!wreck || rangeMetres(unit, wreck) > SALVAGE.metres) return;
    command.forward = command.strafe = 0;
    flyTo(unit, command, wreck.body.position);
  },
};

export function suitUpgrades(world: World, unit: Unit, command: Command, target: Unit): void {
  if (!unit.build || isDoing(world, unit, "paint")) return;
  for (const kind of unit.build.upgrades) TACTICS[kind]?.(world, unit, command, target);
}
