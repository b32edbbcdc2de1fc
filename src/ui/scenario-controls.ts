/** The choosers and the text for a scenario that several pages share. */
import type { Scenario } from "../game/spec/flight-spec.ts";
import { DIFFICULTY_NAMES } from "../game/tables/difficulty.ts";
import type { SettingsStore } from "../storage/settings-store.ts";
import { type Chooser, chooser } from "./controls.ts";

/** Each terrain's name, by id. */
export type TerrainNames = ReadonlyMap<string, string>;

/** "Green Valleys, dusk, rain". */
export function describeScenario(
  { terrain, hour, weather }: Omit<Scenario, "mode">,
  names: TerrainNames,
): string {
  return [names.get(terrain) ?? terrain, hour, ...(weather === "clear" ? [] : [weather])].join(", ");
}

/** `names` is a function because terrains can be imported and deleted while the page is open. */
export function terrainChooser(
  names: () => TerrainNames,
  get: () => string,
  set: (id: string) => void,
): Chooser {
  return chooser("Terrain", {
    get values() {
      return [...names().keys()];
    },
    get,
    set,
    nameOf: (id) => names().get(id) ?? id,
  });
}

export function difficultyChooser(settings: SettingsStore): Chooser {
  return chooser("Difficulty", {
    values: DIFFICULTY_NAMES,
    get: () => settings.current.difficulty,
    set: (difficulty) => settings.set({ difficulty }),
  });
}
