/** What the pages before a flight share: the player's choices, and what they may ask of the game. */
import type { Conditions } from "../game/conditions.ts";
import { DIFFICULTY_NAMES } from "../game/difficulty.ts";
import type { MissionFile } from "../game/missions/format.ts";
import type { ProgressStore } from "../storage/progress-store.ts";
import type { SettingsStore } from "../storage/settings-store.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { type Chooser, chooser } from "./controls.ts";
import type { Menus } from "./menus.ts";

/** Where and when. A mission file is one of these. */
export interface Setting extends Conditions {
  readonly terrain: string;
}

export type FlightPlan =
  | { readonly kind: "hunt" | "free"; readonly setting: Setting }
  | { readonly kind: "mission"; readonly setting: MissionFile };

export interface Lobby {
  readonly menus: Menus;
  readonly store: ProgressStore;
  readonly settings: SettingsStore;
  /** Flight school, then the campaign. */
  readonly missions: readonly MissionFile[];
  /** Each terrain's name, by its id. */
  readonly terrains: ReadonlyMap<string, string>;
  readonly chosen: { hunt: Setting };
  /** Puts a flight behind the menus, loading what it needs. With null, whichever is there will do. */
  preview(plan: FlightPlan | null): void;
  fly(plan: FlightPlan): void;
  /** Null until it has been loaded for a preview. */
  terrainOf(plan: FlightPlan): Terrain | null;
}

/** "Green Valleys, dusk, rain". */
export function describeSetting({ terrains }: Lobby, { terrain, hour, weather }: Setting): string {
  return [terrains.get(terrain) ?? terrain, hour, ...(weather === "clear" ? [] : [weather])].join(", ");
}

export function terrainChooser({ terrains }: Lobby, get: () => string, set: (id: string) => void): Chooser {
  return chooser("Terrain", {
    values: [...terrains.keys()],
    get,
    set,
    nameOf: (id) => terrains.get(id) ?? id,
  });
}

export function difficultyChooser({ settings }: Lobby): Chooser {
  return chooser("Difficulty", {
    values: DIFFICULTY_NAMES,
    get: () => settings.current.difficulty,
    set: (difficulty) => settings.set({ difficulty }),
  });
}
