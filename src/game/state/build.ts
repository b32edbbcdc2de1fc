/** A player's choice of helicopter and upgrades, and all that those remember from step to step. */
import type { Vec3 } from "../../math/vector.ts";
import type { Body } from "../../physics/body.ts";
import type { HelicopterKind } from "../tables/helicopter-table.ts";
import type { UpgradeKind } from "../tables/upgrade-table.ts";

export interface Build {
  readonly helicopter: HelicopterKind;
  /** In the order that they were fitted. */
  readonly upgrades: UpgradeKind[];
  /** When each upgrade last worked, and when it next can. */
  readonly usedTicks: Partial<Record<UpgradeKind, number>>;
  readonly readyTicks: Partial<Record<UpgradeKind, number>>;
  /** No enemy can see the helicopter in this step, whatever the ground. */
  isVeiled: boolean;
  wasPoppedUp: boolean;
  smoke: { readonly position: Vec3; readonly untilTick: number } | null;
  drone: { readonly unitId: number; readonly untilTick: number } | null;
  ball: Body | null;
  /** The wrecks that have been stripped. */
  salvagedIds: number[];
}

/** One of the upgrades that Hunt offers: a crate to be flown through. */
export interface Pickup {
  readonly upgrade: UpgradeKind;
  readonly body: Body;
}

export function createBuild(helicopter: HelicopterKind, upgrades: readonly UpgradeKind[]): Build {
  return {
    helicopter,
    upgrades: [...upgrades],
    usedTicks: {},
    readyTicks: {},
    isVeiled: false,
    wasPoppedUp: false,
    smoke: null,
    drone: null,
    ball: null,
    salvagedIds: [],
  };
}
