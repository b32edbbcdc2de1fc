/** What an upgrade's hooks are given, and the moves that they share. */
import type { ReadonlyVec3 } from "../../math/vector.ts";
import { distanceBetween } from "../../math/wrap.ts";
import type { Aircraft } from "../state/aircraft.ts";
import type { Arms } from "../state/arms.ts";
import type { Build } from "../state/build.ts";
import type { GameEvent } from "../state/events.ts";
import type { Unit } from "../state/unit.ts";
import { tickAfter, type World } from "../state/world.ts";
import type { UpgradeKind } from "../tables/upgrade-table.ts";

/** One upgrade on one helicopter. */
export interface Fitting {
  readonly kind: UpgradeKind;
  readonly world: World;
  readonly unit: Unit;
  readonly aircraft: Aircraft;
  readonly arms: Arms;
  readonly build: Build;
}

export interface Hooks {
  /** Runs in each step, after everything has moved. */
  readonly onStep?: (fitting: Fitting) => void;
  /** Then this is shown each of the step's events, and those that hooks have added. */
  readonly onEvent?: (fitting: Fitting, event: GameEvent) => void;
}

export function isReady({ world, build, kind }: Fitting): boolean {
  return world.tick >= (build.readyTicks[kind] ?? 0);
}

export function startCooldown({ world, build, kind }: Fitting, seconds: number): void {
  build.readyTicks[kind] = tickAfter(world, seconds);
}

/** Lights the upgrade's sign on the HUD. */
export function lightSign({ world, build, kind }: Fitting): void {
  build.usedTicks[kind] = world.tick;
}

/** Reports that the upgrade has done something at `position`, so that it is seen and heard. */
export function reportUse(
  fitting: Fitting,
  position: ReadonlyVec3,
  from: ReadonlyVec3 = fitting.unit.body.position,
): void {
  const { world, unit, kind } = fitting;
  lightSign(fitting);
  world.events.push({
    type: "upgradeUsed",
    unitId: unit.id,
    upgrade: kind,
    position: [...position],
    from: [...from],
  });
}

/** The enemies whose sides are within reach of a place, the nearest first. It leaves out those that cannot be hurt, or must not be. */
export function enemiesNear(world: World, place: ReadonlyVec3, metres: number): Unit[] {
  const gap = ({ body }: Unit): number => distanceBetween(place, body.position) - body.radiusMetres;
  return world.teams.foe
    .filter((enemy) => !enemy.isSpared && !enemy.isShielded && gap(enemy) < metres)
    .sort((a, b) => gap(a) - gap(b));
}
