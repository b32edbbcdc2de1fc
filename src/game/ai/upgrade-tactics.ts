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
import { flyTo, standOff } from "./steering.ts";

type Tactic = (world: World, unit: Unit, command: Command, target: Unit) => void;

const CHARGE = { metres: 200, leastBoost: 0.4, bearing: 14 * DEGREE, blastMarginMetres: 30 } as const;
/** How near it goes, to bring each of these to bear. */
const PRESS_METRES = { shockwave: 80, bombBay: 60 } as const;
const LURK_METRES = 300;
const SALVAGE = { metres: 220, health: 0.9 } as const;

/** It is in plain view, and would not outrun a charge. Neither it nor anything near it would blow up in the pilot's face. */
function isOpenToCharge(world: World, unit: Unit, target: Unit): boolean {
  const { spec } = target;
  if (spec.isBoss || spec.isPart || isFixedWing(spec.airframe) || target.isSpared) return false;
  const wouldBlowUp = (other: Unit): boolean =>
    other.spec.blast !== undefined &&
    rangeMetres(target, other) < other.spec.blast.radiusMetres + CHARGE.blastMarginMetres;
  return (
    rangeMetres(unit, target) < CHARGE.metres &&
    !world.teams.foe.some(wouldBlowUp) &&
    inSight(world, unit, target)
  );
}

function press(metres: number): Tactic {
  return (world, unit, command, target) => {
    if (!command.popUp && isOpenToCharge(world, unit, target))
      standOff(unit, command, target.body.position, metres);
  };
}

const TACTICS: Readonly<Partial<Record<UpgradeKind, Tactic>>> = {
  mastSight(world, unit, command) {
    const target = world.unitsById.get(unit.sensor.targetId ?? 0);
    if (!target || !isOffGuard(world, target) || missileRefusal(world, unit)) return;
    command.missile = !incomingMissile(world, target);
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
    if (!command.popUp && isSeen(world, unit) && world.tick >= (build?.readyTicks.smokeScreen ?? 0))
      command.popUp = !build?.wasPoppedUp;
  },
  ram(world, unit, command, target) {
    const { aircraft } = unit;
    if (!aircraft || (!aircraft.isBoosting && aircraft.boost < CHARGE.leastBoost) || isFixed(target)) return;
    if (command.popUp || !isOpenToCharge(world, unit, target)) return;
    command.strafe = 0;
    command.boost = aircraft.isBoosting || Math.abs(bearing(unit, target.body.position)) < CHARGE.bearing;
  },
  shockwave(world, unit, command, target) {
    const { aircraft } = unit;
    if (!aircraft || aircraft.boost < SHOCKWAVE.charge || aircraft.isBoosting) return;
    press(PRESS_METRES.shockwave)(world, unit, command, target);
    command.boost ||= rangeMetres(unit, target) < SHOCKWAVE.radiusMetres && inSight(world, unit, target);
  },
  bombBay(world, unit, command, target) {
    if (!target.aircraft) press(PRESS_METRES.bombBay)(world, unit, command, target);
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
  // Marks that have been made are fired first.
  if (!unit.build || unit.arms?.painted.length) return;
  for (const kind of unit.build.upgrades) TACTICS[kind]?.(world, unit, command, target);
}
