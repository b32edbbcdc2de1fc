/** Every kind of weapon, the player's and the enemy's. */
import { DEGREE } from "../../math/angle.ts";
import type { Launch } from "../../physics/ballistics.ts";

export interface WeaponSpec extends Launch {
  readonly damage: number;
  readonly rangeMetres: number;
  readonly reloadSeconds: number;
  /** Rounds between rests. */
  readonly burst: number;
  readonly restSeconds: number;
  readonly spread: number;
  readonly lifeSeconds: number;
}

const TABLE = {
  cannon: {
    damage: 6,
    rangeMetres: 320,
    muzzleMetresPerSecond: 620,
    reloadSeconds: 1 / 12,
    burst: 1,
    restSeconds: 0,
    spread: 1.2 * DEGREE,
    lifeSeconds: 1,
    projectile: { massKg: 0.4, dragKgPerSecond: 0.08, radiusMetres: 0.5, halfHeightMetres: 0.5 },
  },
  autocannon: {
    damage: 3,
    rangeMetres: 380,
    muzzleMetresPerSecond: 260,
    reloadSeconds: 0.13,
    burst: 6,
    restSeconds: 1.3,
    spread: 1.1 * DEGREE,
    lifeSeconds: 2.2,
    projectile: { massKg: 0.4, dragKgPerSecond: 0.04, radiusMetres: 0, halfHeightMetres: 0 },
  },
  shell: {
    damage: 14,
    rangeMetres: 520,
    muzzleMetresPerSecond: 170,
    reloadSeconds: 1,
    burst: 1,
    restSeconds: 2,
    spread: 0.6 * DEGREE,
    lifeSeconds: 5,
    projectile: { massKg: 20, dragKgPerSecond: 0.6, radiusMetres: 2, halfHeightMetres: 2 },
  },
} as const satisfies Record<string, WeaponSpec>;

export type WeaponKind = keyof typeof TABLE;
export const WEAPONS: Readonly<Record<WeaponKind, WeaponSpec>> = TABLE;
