/** What the pages before a flight share: the player's choices, and what they may ask of the game. */
import type { Conditions } from "../game/spec/conditions.ts";
import type { MissionFile } from "../game/spec/mission-format.ts";
import { DIFFICULTY_NAMES } from "../game/tables/difficulty.ts";
import type { Model } from "../models/model.ts";
import type { Kernel } from "../render/raster/kernel.ts";
import type { Library } from "../storage/library.ts";
import type { ProgressStore } from "../storage/progress-store.ts";
import type { SettingsStore } from "../storage/settings-store.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { type Chooser, chooser } from "./controls.ts";
import type { Menus } from "./menus.ts";

/** Where and when. A mission file is one of these. */
export interface Setting extends Conditions {
  readonly terrain: string;
}

export interface MissionPlan {
  readonly kind: "mission";
  readonly setting: MissionFile;
  /** Left out, they are the shipped ones. */
  readonly models?: Models;
}

export type FlightPlan = { readonly kind: "hunt" | "free"; readonly setting: Setting } | MissionPlan;

type Models = Readonly<Record<string, Model>>;

/** What the game loads for its flights, and lends to a page. */
export interface Supplies {
  readonly models: Models;
  terrain(id: string): Promise<Terrain>;
  createKernel(): Promise<Kernel>;
}

export interface Lobby {
  readonly menus: Menus;
  readonly store: ProgressStore;
  readonly settings: SettingsStore;
  readonly library: Library;
  readonly theatre: Supplies;
  /** Flight school, then the campaign. */
  readonly missions: readonly MissionFile[];
  /** Each terrain's name, by its id. */
  readonly terrains: ReadonlyMap<string, string>;
  readonly chosen: { hunt: Setting };
  /** Puts a flight behind the menus, loading what it needs. With null, whichever is there will do. */
  preview(plan: FlightPlan | null): void;
  fly(plan: FlightPlan): void;
  /** Leaves whatever is on show for the page of imports, and has it take these files in. */
  openImports(files: readonly File[]): void;
  /** Null until it has been loaded for a preview. */
  terrainOf(plan: FlightPlan): Terrain | null;
}

/** "Green Valleys, dusk, rain". */
export function describeSetting({ terrains }: Lobby, { terrain, hour, weather }: Setting): string {
  return [terrains.get(terrain) ?? terrain, hour, ...(weather === "clear" ? [] : [weather])].join(", ");
}

export function terrainChooser(lobby: Lobby, get: () => string, set: (id: string) => void): Chooser {
  return chooser("Terrain", {
    // Imports come and go while the title page stands.
    get values() {
      return [...lobby.terrains.keys()];
    },
    get,
    set,
    nameOf: (id) => lobby.terrains.get(id) ?? id,
  });
}

export function difficultyChooser({ settings }: Lobby): Chooser {
  return chooser("Difficulty", {
    values: DIFFICULTY_NAMES,
    get: () => settings.current.difficulty,
    set: (difficulty) => settings.set({ difficulty }),
  });
}
