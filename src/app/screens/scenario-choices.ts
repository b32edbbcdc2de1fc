/** The terrain and the sky that Hunt and Free flight offer. Each choice is kept in the settings, for the next visit. */
import { TERRAIN_IDS, terrainForSeed } from "../../content/catalogue.ts";
import { huntScenario, type Scenario } from "../../game/spec/flight-spec.ts";
import type { Library } from "../../storage/library.ts";
import type { Place } from "../../storage/settings.ts";
import type { SettingsStore } from "../../storage/settings-store.ts";
import { terrainNames } from "../loading/terrain-names.ts";

export class ScenarioChoices {
  /** This tab's own copy, so that a choice made in another does not change what is on show. */
  private readonly chosen: Record<"hunt" | "freeFlight", Place | null>;
  private readonly defaultTerrain: string;

  /** A `seed` gives the same Hunt to everyone, whatever they chose before. */
  constructor(
    private readonly settings: SettingsStore,
    private readonly library: Library,
    seed: number | null,
  ) {
    const { hunt, freeFlight } = settings.current;
    this.chosen = { hunt: seed === null ? hunt : null, freeFlight };
    this.defaultTerrain = terrainForSeed(seed ?? Math.floor(Math.random() * TERRAIN_IDS.length));
  }

  get hunt(): Scenario {
    return this.scenarioAt(this.chosen.hunt, huntScenario(this.defaultTerrain));
  }

  /** It follows Hunt until it has a choice of its own. */
  get freeFlight(): Scenario {
    return this.scenarioAt(this.chosen.freeFlight, { ...this.hunt, mode: { type: "free" } });
  }

  /** The address's terrain is offered for this visit, and is kept only if it is flown. */
  offerHuntOn(terrain: string): void {
    const { hour, weather } = this.hunt;
    this.chosen.hunt = { terrain, hour, weather };
  }

  choose(name: "hunt" | "freeFlight", change: Partial<Place>): void {
    const { terrain, hour, weather } = { ...this[name], ...change };
    this.chosen[name] = { terrain, hour, weather };
    this.settings.set({ [name]: this.chosen[name] });
  }

  /** A terrain that has been deleted gives way to the fallback's. */
  private scenarioAt(place: Place | null, fallback: Scenario): Scenario {
    const exists = place && terrainNames(this.library).has(place.terrain);
    return { ...fallback, ...place, terrain: exists ? place.terrain : fallback.terrain };
  }
}
