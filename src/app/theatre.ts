/** Where and when to fly: the choice of terrain and sky, and the loading of a stage for it. */
import { TERRAIN_IDS } from "../content/catalogue.ts";
import { shippedModels } from "../content/shipped-models.ts";
import type { Conditions } from "../game/conditions.ts";
import { atmosphereOf } from "../render/atmosphere.ts";
import { createKernel } from "../render/kernel.ts";
import { Stage } from "../render/stage.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { fetchKernel, fetchTerrain } from "./shipped.ts";

const SKIES: readonly (Conditions & { readonly name: string })[] = [
  { name: "Day", hour: "day", weather: "clear" },
  { name: "Dusk", hour: "dusk", weather: "clear" },
  { name: "Night", hour: "night", weather: "clear" },
  { name: "Dawn", hour: "dawn", weather: "clear" },
  { name: "Rain", hour: "day", weather: "rain" },
  { name: "Snow", hour: "day", weather: "snow" },
];
/** The share of the progress bar that stands for the download; the rest is the baking of light. */
const DOWNLOAD_SHARE = 0.8;
const PAINT_MILLISECONDS = 30;

/** The item `by` places on from `item`, round and round. */
export function cycled<Item>(items: readonly Item[], item: Item, by: number): Item {
  return items[(items.indexOf(item) + by + items.length) % items.length];
}

export class Theatre {
  sky = SKIES[0];
  private readonly models = shippedModels();
  private kernel: WebAssembly.Module | null = null;
  private loaded: { id: string; terrain: Terrain } | null = null;

  constructor(private terrainId: string) {}

  turn(terrains: number, skies: number): void {
    this.terrainId = cycled<string>(TERRAIN_IDS, this.terrainId, terrains);
    this.sky = cycled(SKIES, this.sky, skies);
  }

  /** Makes a stage for the choice as it stands when the files have arrived, however often it changed meanwhile. */
  async load(onProgress: (share: number) => void): Promise<Stage> {
    onProgress(0);
    this.kernel ??= await fetchKernel();
    do {
      const id = this.terrainId;
      if (this.loaded?.id !== id) {
        this.loaded = { id, terrain: await fetchTerrain(id, (share) => onProgress(share * DOWNLOAD_SHARE)) };
      }
      onProgress(DOWNLOAD_SHARE);
      // Baking holds up the page, so let it show the bar first.
      await new Promise((resume) => setTimeout(resume, PAINT_MILLISECONDS));
    } while (this.loaded.id !== this.terrainId);
    return new Stage(createKernel(this.kernel), this.loaded.terrain, atmosphereOf(this.sky), this.models);
  }
}
