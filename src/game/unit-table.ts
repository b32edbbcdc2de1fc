/** Every kind of unit. A kind's model is `assets/models/<kind>.map`. */
import { DEGREE } from "../math/angle.ts";
import { evenRows } from "../math/table.ts";
import type { UnitSpec } from "./unit-spec.ts";

// biome-ignore format: a table
const HELICOPTER = {
  label: "Ridgeline", role: "aircraft", health: 100, behaviour: "autopilot",
  massKg: 4000, dragKgPerSecond: 600, radiusMetres: 7, halfHeightMetres: 2.4,
  airframe: {
    topMetresPerSecond: 80, sideMetresPerSecond: 42, climbMetresPerSecond: 52, thrustG: 7, brakeG: 11, lagSeconds: 0.16,
    turnPerSecond: 110 * DEGREE, bank: 22 * DEGREE, cruiseHeightMetres: 20, fuelJoules: 2.2e9,
    gear: { travelMetres: 0.9, newtonsPerMetre: 90_000, dampingKgPerSecond: 9000 },
  },
  mount: { turnPerSecond: 240 * DEGREE, arc: 30 * DEGREE, pivot: [0, -2.4, -7], barrelMetres: 2.5 },
  loadout: [["cannon", 720], ["rockets", 16], ["antiArmour", 4], ["airToAir", 4], ["artillery", 1]],
  decoys: { flare: 6, chaff: 6 },
} as const satisfies UnitSpec;

const BUILDING = { role: "building", massKg: 1e6, dragKgPerSecond: 0 } as const;

// biome-ignore format: a table
const TABLE = {
  player: HELICOPTER,
  // It does not leave its leader to look for supplies, so it cannot be allowed to need them.
  wingman: {
    ...HELICOPTER, label: "Wingman", behaviour: "wingman",
    airframe: { ...HELICOPTER.airframe, fuelJoules: undefined }, loadout: [["cannon", Infinity], ["rockets", 16]],
  },

  scout: {
    label: "Scout", role: "aircraft", health: 48, points: 150, behaviour: "scout",
    massKg: 1500, dragKgPerSecond: 260, radiusMetres: 7, halfHeightMetres: 3.5,
    eyes: { sightMetres: 620, lockSeconds: 5, alertAtLock: 1, alertMetres: 1400 },
    airframe: {
      topMetresPerSecond: 62, sideMetresPerSecond: 25, climbMetresPerSecond: 40, thrustG: 3.5, brakeG: 8, lagSeconds: 0.45,
      turnPerSecond: 80 * DEGREE, bank: 30 * DEGREE, cruiseHeightMetres: 26,
    },
  },
  gunship: {
    label: "Gunship", role: "aircraft", health: 90, points: 300, behaviour: "gunship",
    massKg: 7000, dragKgPerSecond: 1200, radiusMetres: 10, halfHeightMetres: 4.5,
    eyes: { sightMetres: 600, lockSeconds: 1.5, alertAtLock: 0.25, alertMetres: 350 },
    airframe: {
      topMetresPerSecond: 58, sideMetresPerSecond: 32, climbMetresPerSecond: 36, thrustG: 3.5, brakeG: 8, lagSeconds: 0.6,
      turnPerSecond: 60 * DEGREE, bank: 26 * DEGREE, cruiseHeightMetres: 30,
    },
    mount: { turnPerSecond: 70 * DEGREE, arc: 35 * DEGREE, pivot: [0, -3.8, -9], barrelMetres: 4 },
    loadout: [["autocannon", Infinity], ["heatSeeker", 2]],
    decoys: { flare: 1, chaff: 0 },
  },
  jet: {
    label: "Jet", role: "aircraft", health: 54, points: 500, behaviour: "jet",
    massKg: 9000, dragKgPerSecond: 700, radiusMetres: 10, halfHeightMetres: 3.5,
    eyes: { sightMetres: 1300, lockSeconds: 1.4, alertAtLock: 0.25, alertMetres: 350 },
    airframe: {
      topMetresPerSecond: 150, sideMetresPerSecond: 0, climbMetresPerSecond: 90, thrustG: 8, brakeG: 14, lagSeconds: 0.25,
      turnPerSecond: 42 * DEGREE, bank: 70 * DEGREE, cruiseHeightMetres: 85,
    },
    mount: { turnPerSecond: 90 * DEGREE, arc: 14 * DEGREE, pivot: [0, -1, -12], barrelMetres: 2 },
    loadout: [["jetGun", Infinity], ["heatSeeker", 2]],
  },
  tank: {
    label: "Tank", role: "vehicle", health: 80, gunShare: 0.5, points: 200, behaviour: "emplacement",
    massKg: 40_000, dragKgPerSecond: 900, radiusMetres: 8, halfHeightMetres: 3.5,
    eyes: { sightMetres: 540, lockSeconds: 1.8, alertAtLock: 0.25, alertMetres: 350 },
    mount: { turnPerSecond: 45 * DEGREE, arc: Math.PI, pivot: [0, 1.75, 0], barrelMetres: 13 },
    loadout: [["shell", Infinity]],
  },
  flak: {
    label: "Flak", role: "vehicle", health: 60, gunShare: 0.8, points: 250, behaviour: "emplacement",
    massKg: 18_000, dragKgPerSecond: 700, radiusMetres: 8, halfHeightMetres: 4,
    eyes: { sightMetres: 620, lockSeconds: 1.2, alertAtLock: 0.25, alertMetres: 350 },
    mount: { turnPerSecond: 110 * DEGREE, arc: Math.PI, pivot: [0, 1.5, 0], barrelMetres: 10.5 },
    loadout: [["flak", Infinity]],
  },
  launcher: {
    label: "Launcher", role: "vehicle", health: 54, points: 350, behaviour: "emplacement",
    massKg: 20_000, dragKgPerSecond: 700, radiusMetres: 8, halfHeightMetres: 4,
    eyes: { sightMetres: 1050, lockSeconds: 2.4, alertAtLock: 0.25, alertMetres: 350 },
    mount: { turnPerSecond: 70 * DEGREE, arc: Math.PI, pivot: [0, 1.5, 2.5], barrelMetres: 9 },
    loadout: [["radarMissile", Infinity]],
  },
  radar: {
    ...BUILDING, label: "Radar", health: 42, points: 250, radiusMetres: 8, halfHeightMetres: 8,
    eyes: { sightMetres: 1050, lockSeconds: 3, alertAtLock: 1, alertMetres: 600 },
  },
  truck: {
    label: "Truck", role: "vehicle", health: 24, points: 100, behaviour: "patrol",
    massKg: 8000, dragKgPerSecond: 400, radiusMetres: 5.5, halfHeightMetres: 3,
    eyes: { sightMetres: 350, lockSeconds: 2, alertAtLock: 0.25, alertMetres: 150 },
    chassis: { topMetresPerSecond: 20, pullG: 0.8, turnPerSecond: 70 * DEGREE },
  },
  boat: {
    label: "Patrol boat", role: "boat", health: 90, gunShare: 0.8, density: 0.36, points: 300, behaviour: "patrol",
    massKg: 30_000, dragKgPerSecond: 900, radiusMetres: 9, halfHeightMetres: 3.5,
    eyes: { sightMetres: 600, lockSeconds: 1.6, alertAtLock: 0.25, alertMetres: 350 },
    chassis: { topMetresPerSecond: 22, pullG: 2, turnPerSecond: 45 * DEGREE },
    mount: { turnPerSecond: 80 * DEGREE, arc: 150 * DEGREE, pivot: [0, 1.9, -6.5], barrelMetres: 6 },
    loadout: [["autocannon", Infinity]],
  },
  "fuel-tank": {
    ...BUILDING, label: "Fuel", health: 30, points: 100, radiusMetres: 8, halfHeightMetres: 6,
    blast: { radiusMetres: 55, damage: 130, hurtsOwnSide: true },
  },
  hangar: { ...BUILDING, label: "Hangar", health: 110, gunShare: 0.6, points: 300, radiusMetres: 20, halfHeightMetres: 10 },
  watchtower: {
    ...BUILDING, label: "Tower", health: 60, points: 200, radiusMetres: 7, halfHeightMetres: 13,
    eyes: { sightMetres: 750, lockSeconds: 3, alertAtLock: 1, alertMetres: 700 },
  },

  pad: { ...BUILDING, label: "Pad", role: "pad", health: Infinity, radiusMetres: 20, halfHeightMetres: 0 },
  crate: {
    label: "Supplies", role: "goods", health: Infinity, density: 0.45,
    massKg: 600, dragKgPerSecond: 650, radiusMetres: 3.5, halfHeightMetres: 3,
  },
  cargo: {
    label: "Cargo", role: "goods", health: Infinity, density: 0.6, points: 1000,
    massKg: 1800, dragKgPerSecond: 420, radiusMetres: 4, halfHeightMetres: 2.5,
  },
} as const satisfies Record<string, UnitSpec>;

export type UnitKind = keyof typeof TABLE;
export const UNITS = evenRows<UnitKind, UnitSpec>(TABLE);
