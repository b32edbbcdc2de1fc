/** Every kind of unit. A kind's model is `assets/models/<kind>.map`. */
import { DEGREE } from "../math/angle.ts";
import type { Bulk } from "../physics/body.ts";
import type { BehaviourName } from "./ai/behaviours.ts";
import type { Airframe } from "./flight/airframe.ts";
import type { Mount } from "./weapons/gun.ts";

export interface UnitSpec extends Bulk {
  readonly label: string;
  readonly health: number;
  readonly points: number;
  readonly behaviour: BehaviourName;
  readonly airframe?: Airframe;
  readonly mount?: Mount;
}

const TABLE = {
  player: {
    label: "Ridgeline",
    health: 100,
    points: 0,
    behaviour: "autopilot",
    massKg: 4000,
    dragKgPerSecond: 600,
    radiusMetres: 7,
    halfHeightMetres: 3,
    airframe: {
      topMetresPerSecond: 80,
      sideMetresPerSecond: 42,
      climbMetresPerSecond: 52,
      thrustG: 7,
      brakeG: 11,
      lagSeconds: 0.16,
      turnPerSecond: 110 * DEGREE,
      cruiseHeightMetres: 20,
    },
    mount: {
      weapon: "cannon",
      turnPerSecond: 240 * DEGREE,
      arc: 30 * DEGREE,
      pivot: [0, -2.4, -7],
      barrelMetres: 2.5,
    },
  },
  scout: {
    label: "Scout",
    health: 48,
    points: 150,
    behaviour: "scout",
    massKg: 1500,
    dragKgPerSecond: 260,
    radiusMetres: 7,
    halfHeightMetres: 3.5,
    airframe: {
      topMetresPerSecond: 60,
      sideMetresPerSecond: 25,
      climbMetresPerSecond: 40,
      thrustG: 3.5,
      brakeG: 8,
      lagSeconds: 0.5,
      turnPerSecond: 80 * DEGREE,
      cruiseHeightMetres: 26,
    },
  },
  gunship: {
    label: "Gunship",
    health: 90,
    points: 300,
    behaviour: "gunship",
    massKg: 7000,
    dragKgPerSecond: 1200,
    radiusMetres: 10,
    halfHeightMetres: 4.5,
    airframe: {
      topMetresPerSecond: 55,
      sideMetresPerSecond: 28,
      climbMetresPerSecond: 36,
      thrustG: 3,
      brakeG: 8,
      lagSeconds: 0.7,
      turnPerSecond: 55 * DEGREE,
      cruiseHeightMetres: 34,
    },
    mount: {
      weapon: "autocannon",
      turnPerSecond: 70 * DEGREE,
      arc: 35 * DEGREE,
      pivot: [0, -3.8, -9],
      barrelMetres: 4,
    },
  },
  tank: {
    label: "Tank",
    health: 90,
    points: 200,
    behaviour: "emplacement",
    massKg: 40000,
    dragKgPerSecond: 900,
    radiusMetres: 8,
    halfHeightMetres: 3.5,
    mount: {
      weapon: "shell",
      turnPerSecond: 40 * DEGREE,
      arc: Math.PI,
      pivot: [0, 1.75, 0],
      barrelMetres: 13,
    },
  },
} as const satisfies Record<string, UnitSpec>;

export type UnitKind = keyof typeof TABLE;
export const UNITS: Readonly<Record<UnitKind, UnitSpec>> = TABLE;
