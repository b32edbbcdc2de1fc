/** The unit table's rows for the bosses of `boss-table.ts`, and for their parts. */
import { DEGREE } from "../../math/angle.ts";
import { BOSSES } from "./boss-table.ts";
import type { UnitSpec } from "./unit-spec.ts";

// A boss's own health only mirrors that of its parts. Its model is what is solid, so its radius is no more than the grid allows.
// biome-ignore format: a table
const BOSS = {
  isBoss: true, health: 3000, points: 5000, massKg: 1e7, dragKgPerSecond: 0, radiusMetres: 20,
  eyes: { sightMetres: 900, lockSeconds: 1.5, alertAtLock: 0.6, alertMetres: 400 },
} as const;
const PART = { isPart: true, role: "vehicle", points: 300, massKg: 1e6, dragKgPerSecond: 1e5 } as const;
// A boss has many guns and no cover near it, so each hits lightly.
// biome-ignore format: a table
const GUN = {
  ...PART, behaviour: "patrol", damageShare: 0.3,
  eyes: { sightMetres: 700, lockSeconds: 0.9, alertAtLock: 0.6, alertMetres: 150 },
  mount: { turnPerSecond: 140 * DEGREE, arc: Math.PI, pivot: [0, 0, 0], barrelMetres: 7 },
  loadout: [["autocannon", Infinity], ["flak", Infinity], ["shell", Infinity], ["mortar", Infinity], ["torpedo", Infinity]],
} as const;

// biome-ignore format: a table
export const BOSS_ROWS = {
  airship: { ...BOSS, label: "Ledger", role: "aircraft", halfHeightMetres: 26, boss: BOSSES.airship },
  landship: { ...BOSS, label: "Bailiff", role: "vehicle", halfHeightMetres: 17, boss: BOSSES.landship },
  vault: { ...BOSS, label: "Vault", role: "building", halfHeightMetres: 30, boss: BOSSES.vault },
} as const satisfies Record<string, UnitSpec>;

// biome-ignore format: a table
export const PART_ROWS = {
  gondola: { ...GUN, label: "Gondola", damageShare: 0.25, role: "aircraft", health: 250, radiusMetres: 6.5, halfHeightMetres: 4 },
  engine: { ...PART, label: "Engine", role: "aircraft", health: 210, radiusMetres: 6.5, halfHeightMetres: 7 },
  valve: { ...PART, label: "Valve", role: "aircraft", health: 250, radiusMetres: 6.5, halfHeightMetres: 6 },
  turret: { ...GUN, label: "Turret", damageShare: 0.6, health: 280, radiusMetres: 6.5, halfHeightMetres: 3.5, mount: { ...GUN.mount, barrelMetres: 13 } },
  boiler: { ...PART, label: "Boiler", health: 450, radiusMetres: 5.5, halfHeightMetres: 5 },
  core: { ...GUN, label: "Core", damageShare: 0.5, health: 1000, points: 1000, radiusMetres: 9, halfHeightMetres: 6.5 },
  pylon: { ...PART, label: "Pylon", health: 200, radiusMetres: 6.5, halfHeightMetres: 14 },
  cupola: { ...GUN, label: "Cupola", health: 1, points: 100, radiusMetres: 4, halfHeightMetres: 2 },
} as const satisfies Record<string, UnitSpec>;
