/** Every kind of weapon, the player's and the enemy's. */
import { DEGREE } from "../../math/angle.ts";
import { evenRows } from "../../math/table.ts";
import type { Launch } from "../../physics/ballistics.ts";

export const DECOYS = ["flare", "chaff"] as const;
export type Decoy = (typeof DECOYS)[number];

export interface SeekerSpec {
  readonly metresPerSecond: number;
  readonly turnPerSecond: number;
  /** It is steered by its launcher's lock. If not, it sees for itself. */
  readonly needsLock: boolean;
  readonly fooledBy?: Decoy;
}

export interface WeaponSpec extends Launch {
  readonly label: string;
  /**
   * A turret lays itself. A pod only tilts, and the pilot aims it sideways. A rail points its missile
   * roughly. A call brings a barrage down from the sky on where the target was.
   */
  readonly firedFrom: "turret" | "pod" | "rail" | "call";
  /** Dealt to what it strikes. A weapon with no blast is a gun, which armour resists. */
  readonly damage: number;
  readonly blast?: Blast;
  /** Armour does not resist it, and it flies on through any vehicle or aircraft. */
  readonly pierces?: boolean;
  readonly seeker?: SeekerSpec;
  readonly against?: "air" | "surface";
  readonly rangeMetres: number;
  /** It cannot fire on an aircraft that is lower than this. */
  readonly leastHeightMetres?: number;
  /** An enemy does not fire it from nearer than this. Left out, that is 200 m for a missile. */
  readonly leastRangeMetres?: number;
  readonly reloadSeconds: number;
  /** What each round adds to the gun's heat. */
  readonly heat?: number;
  /** It rests after this many rounds. */
  readonly burst?: { readonly rounds: number; readonly restSeconds: number };
  readonly spread: number;
  readonly lifeSeconds: number;
}

/** A projectile's size is how near it must pass: a proximity fuse. */
function round(massKg: number, dragKgPerSecond: number, fuseMetres: number): Launch["projectile"] {
  return { massKg, dragKgPerSecond, radiusMetres: fuseMetres, halfHeightMetres: fuseMetres };
}

// biome-ignore format: a table
const TABLE = {
  cannon: {
    label: "Cannon", firedFrom: "turret", damage: 7, rangeMetres: 175, reloadSeconds: 1 / 12, heat: 1 / 30,
    muzzleMetresPerSecond: 480, spread: 1.2 * DEGREE, lifeSeconds: 0.38, projectile: round(0.4, 0.08, 0.5),
  },
  rockets: {
    label: "Rockets", firedFrom: "pod", damage: 15, blast: { radiusMetres: 20, damage: 30 },
    seeker: { metresPerSecond: 280, turnPerSecond: 150 * DEGREE, needsLock: false }, rangeMetres: 240, reloadSeconds: 0.28,
    muzzleMetresPerSecond: 300, spread: 0.4 * DEGREE, lifeSeconds: 4, projectile: round(10, 3, 1),
  },
  antiArmour: {
    label: "Anti-tank", firedFrom: "rail", against: "surface", damage: 45, blast: { radiusMetres: 16, damage: 25 },
    seeker: { metresPerSecond: 260, turnPerSecond: 190 * DEGREE, needsLock: false, fooledBy: "chaff" }, rangeMetres: 240, reloadSeconds: 1,
    muzzleMetresPerSecond: 70, spread: 0, lifeSeconds: 7, projectile: round(45, 4, 1),
  },
  airToAir: {
    label: "Air-to-air", firedFrom: "rail", against: "air", damage: 50, blast: { radiusMetres: 14, damage: 20 },
    seeker: { metresPerSecond: 290, turnPerSecond: 240 * DEGREE, needsLock: false, fooledBy: "flare" }, rangeMetres: 300, reloadSeconds: 1,
    muzzleMetresPerSecond: 90, spread: 0, lifeSeconds: 6, projectile: round(15, 1.5, 3),
  },
  artillery: {
    label: "Artillery", firedFrom: "call", against: "surface", damage: 0, blast: { radiusMetres: 48, damage: 85, hurtsOwnSide: true },
    rangeMetres: 600, reloadSeconds: 8, muzzleMetresPerSecond: 260, spread: 0, lifeSeconds: 12, projectile: round(45, 0.5, 0),
  },

  heavyCannon: {
    label: "Heavy gun", firedFrom: "turret", damage: 20, rangeMetres: 215, reloadSeconds: 1 / 6, heat: 1 / 20,
    muzzleMetresPerSecond: 480, spread: 0.9 * DEGREE, lifeSeconds: 0.47, projectile: round(1.6, 0.3, 1),
  },
  railgun: {
    label: "Railgun", firedFrom: "turret", damage: 28, pierces: true, rangeMetres: 350, reloadSeconds: 1,
    muzzleMetresPerSecond: 1200, spread: 0, lifeSeconds: 0.32, projectile: round(8, 0.1, 2),
  },
  bomb: {
    label: "Bomb", firedFrom: "call", damage: 40, blast: { radiusMetres: 32, damage: 60 }, rangeMetres: 0, reloadSeconds: 0.6,
    muzzleMetresPerSecond: 0, spread: 0, lifeSeconds: 3, projectile: round(45, 0.5, 2),
  },
  bomblet: {
    label: "Bomblet", firedFrom: "call", damage: 12, blast: { radiusMetres: 18, damage: 22 }, rangeMetres: 0, reloadSeconds: 0,
    muzzleMetresPerSecond: 0, spread: 0, lifeSeconds: 1, projectile: round(2, 0.02, 3),
  },

  autocannon: {
    label: "Autocannon", firedFrom: "turret", damage: 3, rangeMetres: 250, reloadSeconds: 0.13, burst: { rounds: 6, restSeconds: 1.3 },
    muzzleMetresPerSecond: 210, spread: 1.1 * DEGREE, lifeSeconds: 2.2, projectile: round(0.4, 0.04, 0.5),
  },
  jetGun: {
    label: "Jet's gun", firedFrom: "turret", damage: 3, rangeMetres: 380, reloadSeconds: 0.08, burst: { rounds: 10, restSeconds: 2 },
    muzzleMetresPerSecond: 330, spread: 1 * DEGREE, lifeSeconds: 1.8, projectile: round(0.4, 0.04, 0.5),
  },
  shell: {
    label: "Shell", firedFrom: "turret", damage: 6, blast: { radiusMetres: 16, damage: 14 }, rangeMetres: 340, reloadSeconds: 1,
    burst: { rounds: 1, restSeconds: 2 }, muzzleMetresPerSecond: 125, spread: 0.5 * DEGREE, lifeSeconds: 6, projectile: round(20, 0.6, 4),
  },
  flak: {
    label: "Flak", firedFrom: "turret", damage: 0, blast: { radiusMetres: 13, damage: 7 }, rangeMetres: 440, leastHeightMetres: 12.5, reloadSeconds: 0.2,
    burst: { rounds: 5, restSeconds: 1.1 }, muzzleMetresPerSecond: 380, spread: 0.8 * DEGREE, lifeSeconds: 1.7, projectile: round(1, 0.08, 5),
  },
  radarMissile: {
    label: "Radar missile", firedFrom: "rail", against: "air", damage: 20, blast: { radiusMetres: 16, damage: 18 },
    seeker: { metresPerSecond: 150, turnPerSecond: 85 * DEGREE, needsLock: true, fooledBy: "chaff" }, rangeMetres: 1500, reloadSeconds: 2,
    burst: { rounds: 1, restSeconds: 3.5 }, muzzleMetresPerSecond: 50, spread: 0, lifeSeconds: 12, projectile: round(90, 6, 3),
  },
  heatSeeker: {
    label: "Heat seeker", firedFrom: "rail", against: "air", damage: 14, blast: { radiusMetres: 14, damage: 14 },
    seeker: { metresPerSecond: 140, turnPerSecond: 75 * DEGREE, needsLock: false, fooledBy: "flare" }, rangeMetres: 900, reloadSeconds: 3,
    burst: { rounds: 1, restSeconds: 6 }, muzzleMetresPerSecond: 30, spread: 0, lifeSeconds: 8, projectile: round(15, 1.5, 3),
  },
  mortar: {
    label: "Mortar", firedFrom: "call", damage: 0, blast: { radiusMetres: 19, damage: 40 }, rangeMetres: 380, reloadSeconds: 3,
    burst: { rounds: 1, restSeconds: 3 }, muzzleMetresPerSecond: 420, spread: 0, lifeSeconds: 6, projectile: round(45, 0.5, 0),
  },
  torpedo: {
    label: "Aerial torpedo", firedFrom: "rail", against: "air", damage: 36, blast: { radiusMetres: 14, damage: 28 },
    seeker: { metresPerSecond: 85, turnPerSecond: 80 * DEGREE, needsLock: false, fooledBy: "flare" }, rangeMetres: 600, leastRangeMetres: 80, reloadSeconds: 3,
    burst: { rounds: 1, restSeconds: 4 }, muzzleMetresPerSecond: 25, spread: 0, lifeSeconds: 9, projectile: round(200, 6, 3),
  },
} as const satisfies Record<string, WeaponSpec>;

export type WeaponKind = keyof typeof TABLE;
export const WEAPONS = evenRows<WeaponKind, WeaponSpec>(TABLE);
/** Those that only another helicopter or an upgrade brings. */
export const FITTED_WEAPONS: readonly WeaponKind[] = ["heavyCannon", "railgun", "bomb", "bomblet"];

export interface Blast {
  /** Damage falls evenly from the centre to nothing here, measured to a unit's side. */
  readonly radiusMetres: number;
  readonly damage: number;
  readonly hurtsOwnSide?: boolean;
}
