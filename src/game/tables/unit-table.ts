/** Every kind of unit. A kind's model is `assets/models/<kind>.map`. */

import { DEGREE } from "../../math/angle.ts";
import { evenRows } from "../../math/table.ts";
import { BOSS_ROWS, PART_ROWS } from "./boss-rows.ts";
import { STANDARD_TRAITS } from "./traits.ts";
import type { UnitSpec } from "./unit-spec.ts";

// biome-ignore format: a table
export const HELICOPTER = {
  label: "Ridgeline", side: "friend", role: "aircraft", health: 100, behaviour: "autopilot", traits: STANDARD_TRAITS,
  massKg: 4000, dragKgPerSecond: 600, radiusMetres: 7, halfHeightMetres: 2.4,
  airframe: {
    topMetresPerSecond: 80, boostMetresPerSecond: 125, sideMetresPerSecond: 42, climbMetresPerSecond: 52, thrustG: 7, brakeG: 11, lagSeconds: 0.16,
    turnPerSecond: 110 * DEGREE, bank: 22 * DEGREE, cruiseHeightMetres: 17, fuelJoules: 3.2e9,
    gear: { travelMetres: 0.9, newtonsPerMetre: 90_000, dampingKgPerSecond: 9000 },
  },
  mount: { turnPerSecond: 320 * DEGREE, arc: 35 * DEGREE, pivot: [0, -2, -7], barrelMetres: 2.5 },
  loadout: [["cannon", 720], ["rockets", 8], ["antiArmour", 8], ["airToAir", 6], ["artillery", 1]],
  decoys: { flare: 6, chaff: 6 },
} as const satisfies UnitSpec;

const TRACKS = { topMetresPerSecond: 18, pullG: 0.8, turnPerSecond: 60 * DEGREE } as const;
const WHEELS = { topMetresPerSecond: 20, pullG: 0.8, turnPerSecond: 70 * DEGREE } as const;
const BUILDING = { role: "building", massKg: 1e6, dragKgPerSecond: 0 } as const;

// biome-ignore format: a table
const TABLE = {
  player: HELICOPTER,
  // Wingmen never resupply, so their fuel and cannon are unlimited.
  wingman: {
    ...HELICOPTER, label: "Wingman", behaviour: "wingman", followsLeader: true, news: { destroyed: "Your wingman is down" },
    airframe: { ...HELICOPTER.airframe, fuelJoules: undefined }, loadout: [["cannon", Infinity], ["rockets", 16]],
  },
  // An upgrade launches it and flies it.
  drone: {
    label: "Drone", side: "friend", role: "aircraft", health: 40, massKg: 300, dragKgPerSecond: 50, radiusMetres: 3, halfHeightMetres: 1,
    airframe: { ...HELICOPTER.airframe, topMetresPerSecond: 55, cruiseHeightMetres: 30, boostMetresPerSecond: undefined, gear: undefined },
  },

  scout: {
    label: "Scout", role: "aircraft", health: 48, points: 150, behaviour: "scout", news: { alerted: "The scout has raised the alarm" },
    hunt: { first: 3, every: 2, perWave: 0.1 },
    massKg: 1500, dragKgPerSecond: 260, radiusMetres: 7, halfHeightMetres: 3.5,
    eyes: { sightMetres: 620, lockSeconds: 5, alertAtLock: 1, alertMetres: 1400 },
    airframe: {
      topMetresPerSecond: 62, sideMetresPerSecond: 25, climbMetresPerSecond: 40, thrustG: 3.5, brakeG: 8, lagSeconds: 0.45,
      turnPerSecond: 80 * DEGREE, bank: 30 * DEGREE, cruiseHeightMetres: 18,
    },
  },
  gunship: {
    label: "Gunship", role: "aircraft", health: 90, points: 300, behaviour: "gunship",
    hunt: { first: 1, every: 1, perWave: 0.4 },
    massKg: 7000, dragKgPerSecond: 1200, radiusMetres: 10, halfHeightMetres: 4.5,
    eyes: { sightMetres: 600, lockSeconds: 1.8, alertAtLock: 0.6, alertMetres: 350 },
    airframe: {
      topMetresPerSecond: 58, sideMetresPerSecond: 32, climbMetresPerSecond: 36, thrustG: 3.5, brakeG: 8, lagSeconds: 0.6,
      turnPerSecond: 60 * DEGREE, bank: 26 * DEGREE, cruiseHeightMetres: 22,
    },
    mount: { turnPerSecond: 70 * DEGREE, arc: 35 * DEGREE, pivot: [0, -3.8, -9], barrelMetres: 4 },
    loadout: [["autocannon", Infinity], ["heatSeeker", 2]],
    decoys: { flare: 3, chaff: 0 },
  },
  ace: {
    label: "Magpie", role: "aircraft", health: 1200, gunShare: 0.32, isBoss: true, points: 2000, behaviour: "ace",
    massKg: 5000, dragKgPerSecond: 750, radiusMetres: 10, halfHeightMetres: 4.5,
    eyes: { sightMetres: 900, lockSeconds: 0.9, alertAtLock: 0.6, alertMetres: 350 },
    airframe: {
      topMetresPerSecond: 104, sideMetresPerSecond: 50, climbMetresPerSecond: 50, thrustG: 7, brakeG: 11, lagSeconds: 0.22,
      turnPerSecond: 115 * DEGREE, bank: 34 * DEGREE, cruiseHeightMetres: 20,
    },
    mount: { turnPerSecond: 160 * DEGREE, arc: 40 * DEGREE, pivot: [0, -3.75, -9], barrelMetres: 4 },
    loadout: [["jetGun", Infinity], ["heatSeeker", 9]],
    decoys: { flare: 8, chaff: 0 },
  },
  transport: {
    label: "Bursar", role: "aircraft", health: 480, gunShare: 0.5, isBoss: true, points: 1500, behaviour: "scout",
    massKg: 14_000, dragKgPerSecond: 2000, radiusMetres: 13, halfHeightMetres: 5,
    eyes: { sightMetres: 450, lockSeconds: 2, alertAtLock: 0.6, alertMetres: 350 },
    airframe: {
      topMetresPerSecond: 55, sideMetresPerSecond: 18, climbMetresPerSecond: 32, thrustG: 3, brakeG: 7, lagSeconds: 0.6,
      turnPerSecond: 45 * DEGREE, bank: 18 * DEGREE, cruiseHeightMetres: 36,
    },
  },
  jet: {
    label: "Jet", role: "aircraft", health: 54, points: 500, behaviour: "jet",
    hunt: { first: 4, every: 1, perWave: 0.2 },
    massKg: 9000, dragKgPerSecond: 700, radiusMetres: 10, halfHeightMetres: 3.5,
    eyes: { sightMetres: 1300, lockSeconds: 1.4, alertAtLock: 0.6, alertMetres: 350 },
    airframe: {
      topMetresPerSecond: 150, sideMetresPerSecond: 0, climbMetresPerSecond: 90, thrustG: 8, brakeG: 14, lagSeconds: 0.25,
      turnPerSecond: 42 * DEGREE, bank: 70 * DEGREE, cruiseHeightMetres: 55,
    },
    mount: { turnPerSecond: 90 * DEGREE, arc: 14 * DEGREE, pivot: [0, -1, -12], barrelMetres: 2 },
    loadout: [["jetGun", Infinity], ["heatSeeker", 2]],
  },
  tank: {
    label: "Tank", role: "vehicle", health: 80, frontShare: 0.25, points: 200, behaviour: "patrol", chassis: TRACKS,
    hunt: { first: 2, every: 1, perWave: 0.4 },
    massKg: 40_000, dragKgPerSecond: 900, radiusMetres: 8, halfHeightMetres: 3.5,
    eyes: { sightMetres: 540, lockSeconds: 2.2, alertAtLock: 0.6, alertMetres: 350 },
    mount: { turnPerSecond: 45 * DEGREE, arc: Math.PI, pivot: [0, 1.75, 0], barrelMetres: 13 },
    loadout: [["shell", Infinity]],
  },
  flak: {
    label: "Flak gun", role: "vehicle", health: 75, points: 250, behaviour: "patrol", chassis: TRACKS,
    hunt: { first: 1, every: 1, perWave: 0.25 },
    massKg: 18_000, dragKgPerSecond: 700, radiusMetres: 8, halfHeightMetres: 4,
    eyes: { sightMetres: 620, lockSeconds: 1.7, alertAtLock: 0.6, alertMetres: 350 },
    mount: { turnPerSecond: 110 * DEGREE, arc: Math.PI, pivot: [0, 1.5, 0], barrelMetres: 10.5 },
    loadout: [["flak", Infinity]],
  },
  launcher: {
    label: "Launcher", role: "vehicle", health: 54, points: 350, behaviour: "patrol", chassis: TRACKS,
    massKg: 20_000, dragKgPerSecond: 700, radiusMetres: 8, halfHeightMetres: 4,
    eyes: { sightMetres: 1050, lockSeconds: 2.4, alertAtLock: 0.6, alertMetres: 350 },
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
    eyes: { sightMetres: 350, lockSeconds: 2, alertAtLock: 0.6, alertMetres: 150 },
    chassis: WHEELS,
  },
  boat: {
    label: "Patrol boat", role: "boat", health: 90, gunShare: 0.8, density: 0.36, points: 300, behaviour: "patrol",
    hunt: { first: 3, every: 2, perWave: 0.1 },
    massKg: 30_000, dragKgPerSecond: 900, radiusMetres: 9, halfHeightMetres: 3.5,
    eyes: { sightMetres: 600, lockSeconds: 2, alertAtLock: 0.6, alertMetres: 350 },
    chassis: { topMetresPerSecond: 22, pullG: 2, turnPerSecond: 45 * DEGREE },
    mount: { turnPerSecond: 80 * DEGREE, arc: 150 * DEGREE, pivot: [0, 1.9, -6.5], barrelMetres: 6 },
    loadout: [["autocannon", Infinity]],
  },
  frigate: {
    label: "Frigate", role: "boat", health: 280, gunShare: 0.4, density: 0.36, points: 1200, behaviour: "patrol",
    massKg: 200_000, dragKgPerSecond: 6000, radiusMetres: 19, halfHeightMetres: 6,
    eyes: { sightMetres: 1000, lockSeconds: 2, alertAtLock: 0.6, alertMetres: 600 },
    chassis: { topMetresPerSecond: 16, pullG: 1.5, turnPerSecond: 25 * DEGREE },
    mount: { turnPerSecond: 70 * DEGREE, arc: 150 * DEGREE, pivot: [0, 4, -12], barrelMetres: 5.5 },
    loadout: [["flak", Infinity], ["radarMissile", Infinity], ["autocannon", Infinity]],
    decoys: { flare: 0, chaff: Infinity },
    blast: { radiusMetres: 45, damage: 60, hurtsOwnSide: true },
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
  mast: { ...BUILDING, label: "Jammer", health: 70, points: 300, radiusMetres: 8, halfHeightMetres: 22 },
  // Its centre is what guns aim at, and any higher that is the gap between the tower and the hall.
  works: {
    ...BUILDING, label: "Works", health: 320, gunShare: 0.4, points: 1500, radiusMetres: 20, halfHeightMetres: 8.5,
    blast: { radiusMetres: 90, damage: 150, hurtsOwnSide: true },
  },
  balloon: { ...BUILDING, label: "Target", health: 18, points: 50, radiusMetres: 6, halfHeightMetres: 9 },
  // It has no model of its own: a mission names one, and its size follows.
  target: { ...BUILDING, label: "Target", health: 100, points: 300, radiusMetres: 0, halfHeightMetres: 0 },
  ...BOSS_ROWS,
  ...PART_ROWS,

  lorry: {
    label: "Lorry", side: "friend", role: "vehicle", health: 90, behaviour: "patrol", chassis: WHEELS,
    massKg: 8000, dragKgPerSecond: 400, radiusMetres: 5.5, halfHeightMetres: 3,
  },
  ferry: {
    label: "Ferry", side: "friend", role: "boat", health: 300, density: 0.36, behaviour: "patrol",
    massKg: 120_000, dragKgPerSecond: 3600, radiusMetres: 15, halfHeightMetres: 5,
    chassis: { topMetresPerSecond: 18, pullG: 1.5, turnPerSecond: 30 * DEGREE },
  },
  station: { ...BUILDING, label: "Station", side: "friend", health: 400, radiusMetres: 16, halfHeightMetres: 8 },

  survivors: {
    ...BUILDING, label: "Survivors", side: "neutral", role: "pad", health: Infinity, radiusMetres: 4, halfHeightMetres: 2,
    isPassenger: true, news: { secured: "Survivors aboard" },
  },
  pad: { ...BUILDING, label: "Pad", side: "neutral", role: "pad", resupplies: "landing", health: Infinity, radiusMetres: 20, halfHeightMetres: 0 },
  crate: {
    label: "Supplies", side: "neutral", role: "goods", health: Infinity, density: 0.45, resupplies: "pickup",
    massKg: 600, dragKgPerSecond: 650, radiusMetres: 3.5, halfHeightMetres: 3,
  },
  cargo: {
    label: "Cargo", side: "neutral", role: "goods", health: Infinity, density: 0.6, points: 1000, isLiftable: true, news: { secured: "Cargo delivered" },
    massKg: 1800, dragKgPerSecond: 420, radiusMetres: 4, halfHeightMetres: 2.5,
  },
} as const satisfies Record<string, UnitSpec>;

export type UnitKind = keyof typeof TABLE;
export const UNITS = evenRows<UnitKind, UnitSpec>(TABLE);
export const UNIT_KINDS = Object.keys(TABLE) as readonly UnitKind[];
export const PLAYER_WEAPONS = HELICOPTER.loadout.map(([weapon]) => weapon);
