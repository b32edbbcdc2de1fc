/** What a flight is started from. The title, the command and a replay all make one of these. */

import { DEGREE } from "../../math/angle.ts";
import type { Model } from "../../models/model.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { withYards } from "../../terrain/yards.ts";
import type { DifficultyName } from "../tables/difficulty.ts";
import type { HelicopterKind } from "../tables/helicopter-table.ts";
import type { UpgradeKind } from "../tables/upgrade-table.ts";
import type { WeaponKind } from "../tables/weapon-table.ts";
import type { Conditions } from "./conditions.ts";
import type { MissionFile } from "./mission-format.ts";

/** Plain JSON. The same spec, assets and commands always give the same flight. */
export interface FlightSpec extends Conditions {
  /** The id of a shipped or an imported terrain. */
  readonly terrain: string;
  readonly mode: Mode;
  readonly seed: number;
  readonly difficulty: DifficultyName;
  /** One for each player. */
  readonly seats: readonly SeatSpec[];
}

export type Mode =
  { readonly type: "hunt" | "free" } | { readonly type: "mission"; readonly file: MissionFile };

interface SeatSpec {
  readonly helicopter: HelicopterKind;
  readonly upgrades?: readonly UpgradeKind[];
  /** Left out, it takes off whole. Fuel and decoys always start full. */
  readonly condition?: Condition;
}

/** Shares, from 0 to 1, of the full hull and of each weapon's full load. A weapon that is left out is full, and `cannon` stands for any gun. */
export interface Condition {
  readonly hull: number;
  readonly rounds: Partial<Record<WeaponKind, number>>;
}

/** What a spec names, once it has been loaded. A flight never changes these, so many may share them. */
export interface Assets {
  /** For a mission, this has been through `withScenery`. */
  readonly terrain: Terrain;
  readonly models: Readonly<Record<string, Model>>;
}

/** What is flown and where: a spec without the choices that are made as it starts. */
export type Scenario = Omit<FlightSpec, "seed" | "difficulty" | "seats">;

export function missionScenario(file: MissionFile): Scenario {
  return { terrain: file.terrain, hour: file.hour, weather: file.weather, mode: { type: "mission", file } };
}

export function huntScenario(terrain: string): Scenario {
  return { terrain, hour: "day", weather: "clear", mode: { type: "hunt" } };
}

export function soloFlight(scenario: Scenario, seed: number, difficulty: DifficultyName): FlightSpec {
  return { ...scenario, seed, difficulty, seats: [{ helicopter: "player" }] };
}

/** The terrain with the mission's yards levelled, and its scenery standing on it. */
export function withScenery(terrain: Terrain, { scenery, yards }: MissionFile): Terrain {
  if (scenery.length + yards.length === 0) return terrain;
  return {
    ...withYards(terrain, yards.map(inRadians)),
    structures: [...terrain.structures, ...scenery.map(inRadians)],
  };
}

function inRadians<Entry extends { readonly headingDegrees: number }>({
  headingDegrees,
  ...rest
}: Entry): Omit<Entry, "headingDegrees"> & { heading: number } {
  return { ...rest, heading: headingDegrees * DEGREE };
}
