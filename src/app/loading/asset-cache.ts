/**
 * Loads what a scenario needs (kernel, terrain, models, scenery, sky) and builds its renderer. It caches the last terrain and
 * the last renderer. Only the latest request is answered, and it aborts the download of any other terrain.
 */

import { type Models, readHuntModels } from "../../content/hunt-models.ts";
import { type Scenario, withScenery } from "../../game/spec/flight-spec.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import { atmosphereOf } from "../../render/landscape/atmosphere.ts";
import { buildRenderAssets, type RenderAssets } from "../../render/landscape/render-assets.ts";
import { TerrainRenderer } from "../../render/landscape/terrain-renderer.ts";
import { createKernel, type Kernel } from "../../render/raster/kernel.ts";
import { asFile, type Import, type Library, OWN } from "../../storage/library.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { DownloadError } from "./download-error.ts";
import { inSlices } from "./in-slices.ts";

/** The share of the progress bar that stands for the download; the rest is the baking of light. */
const DOWNLOAD_SHARE = 0.8;

/** Where shipped files come from. Each rejects with a `DownloadError`. */
export interface Downloads {
  fetchKernel(): Promise<WebAssembly.Module>;
  fetchTerrain(id: string, onProgress: (share: number) => void, signal?: AbortSignal): Promise<Terrain>;
}

interface AssetRequest {
  readonly scenario: Scenario;
  onReady(renderer: TerrainRenderer): void;
}

async function readImportedTerrain(entry: Import | undefined): Promise<Terrain> {
  if (!entry) throw new DownloadError("that terrain: it has been deleted");
  const { readFolder } = await import("../../content/terrain-folder.ts").catch((cause: Error) => {
    throw new DownloadError("the reader of imported terrains: it did not arrive", { cause });
  });
  return readFolder(entry.folder.map(asFile)).catch((cause: Error) => {
    throw new DownloadError(`${entry.name}/${cause.message}`, { cause });
  });
}

/** The radio's faces come too, so that they are never fetched during a flight. */
async function fetchAllModels(): Promise<Models> {
  const [{ readShippedModels }] = await Promise.all([
    import("../../content/shipped-models.ts"),
    import("../../ui/portrait-pixels.ts"),
  ]).catch((cause: Error) => {
    throw new DownloadError("the models: they did not arrive", { cause });
  });
  return inSlices(readShippedModels());
}

/** A mission or an imported terrain may name any model. */
function needsAllModels({ mode, terrain }: Scenario): boolean {
  return mode.type === "mission" || terrain.startsWith(OWN);
}

export class AssetCache {
  /** Why the pending request failed, in words for the player. `retry` or another request clears it. */
  error: string | null = null;
  /** How much of the pending request is done, from 0 to 1. */
  progress = 0;
  private pending: AssetRequest | null = null;
  private lastRenderer: { key: string; renderer: TerrainRenderer } | null = null;
  private lastTerrain: { id: string; terrain: Terrain } | null = null;
  private kernel: WebAssembly.Module | null = null;
  /** Each is null until a scenario needs it. */
  private huntModels: Models | null = null;
  private allModels: Models | null = null;
  /** The load that is running. */
  private loading: { terrain: string; controller: AbortController } | null = null;
  private readonly missionModels = new WeakMap<MissionFile, Models>();

  /** `onChange` is called when `isPending`, `progress` or `error` changes. */
  constructor(
    private readonly downloads: Downloads,
    private readonly library: Library,
    private readonly onChange: () => void,
  ) {}

  get isPending(): boolean {
    return this.pending !== null;
  }

  /** If the renderer is cached, `onReady` is called before this returns. */
  request(scenario: Scenario, onReady: AssetRequest["onReady"]): void {
    const renderer = this.cachedRenderer(scenario);
    this.error = null;
    this.pending = renderer ? null : { scenario, onReady };
    if (this.loading?.terrain !== this.pending?.scenario.terrain) this.loading?.controller.abort();
    if (renderer) onReady(renderer);
    else if (!this.loading) this.loadPending();
    this.onChange();
  }

  readonly retry = (): void => {
    if (this.pending) this.request(this.pending.scenario, this.pending.onReady);
  };

  cachedRenderer(scenario: Scenario): TerrainRenderer | null {
    const last = this.lastRenderer;
    const isMatch =
      last?.key === this.rendererKey(scenario) && last.renderer.models === this.modelsFor(scenario);
    return isMatch ? last.renderer : null;
  }

  /** A shipped terrain or an imported one, without any mission's scenery. */
  async loadTerrain(id: string, signal?: AbortSignal): Promise<Terrain> {
    if (this.lastTerrain?.id === id) return this.lastTerrain.terrain;
    const terrain = await (id.startsWith(OWN)
      ? readImportedTerrain(this.library.terrain(id))
      : this.downloads.fetchTerrain(id, (share) => this.setProgress(share * DOWNLOAD_SHARE), signal));
    this.lastTerrain = { id, terrain };
    return terrain;
  }

  /** `loadTerrain`, but it rejects with a whole sentence for the player. */
  openTerrain(id: string): Promise<Terrain> {
    return this.loadTerrain(id).catch((cause: Error) => {
      throw new Error(`Could not load ${cause.message}.`, { cause });
    });
  }

  async createKernel(): Promise<Kernel> {
    return createKernel(await this.loadKernelModule());
  }

  /** An imported mission is flown with these models in place of the shipped ones. */
  setMissionModels(file: MissionFile, models: Models): void {
    this.missionModels.set(file, models);
  }

  missionModelsOf(file: MissionFile): Models | undefined {
    return this.missionModels.get(file);
  }

  private async loadPending(): Promise<void> {
    try {
      while (this.pending && !this.error) {
        const { scenario } = this.pending;
        const controller = new AbortController();
        this.loading = { terrain: scenario.terrain, controller };
        this.progress = 0;
        await this.load(scenario, controller.signal).catch((error) => {
          if (!(error instanceof DownloadError)) throw error;
          if (!controller.signal.aborted) this.error = `Could not load ${error.message}.`;
        });
      }
    } finally {
      this.loading = null;
    }
    this.onChange();
  }

  /** It stops before baking the light if a later request wants another renderer. */
  private async load(scenario: Scenario, signal: AbortSignal): Promise<void> {
    const { mode } = scenario;
    const key = this.rendererKey(scenario);
    // Neither is left running when the other fails, so that a retry starts clean.
    const loads = [this.loadRenderAssets(scenario), this.loadTerrain(scenario.terrain, signal)] as const;
    await Promise.allSettled(loads);
    const [assets, bare] = await Promise.all(loads);
    this.setProgress(DOWNLOAD_SHARE);
    if (!this.wants(key, assets)) return;
    const terrain = mode.type === "mission" ? withScenery(bare, mode.file) : bare;
    const renderer = await inSlices(TerrainRenderer.build(assets, terrain));
    const wanted = this.wants(key, assets);
    if (!wanted) return;
    this.lastRenderer = { key, renderer };
    this.pending = null;
    wanted.onReady(renderer);
  }

  private async loadRenderAssets(scenario: Scenario): Promise<RenderAssets> {
    const [module, models] = await Promise.all([
      this.loadKernelModule(),
      this.modelsFor(scenario) ?? this.loadModels(scenario),
    ]);
    return inSlices(buildRenderAssets(createKernel(module), atmosphereOf(scenario), models));
  }

  private async loadKernelModule(): Promise<WebAssembly.Module> {
    this.kernel ??= await this.downloads.fetchKernel();
    return this.kernel;
  }

  private async loadModels(scenario: Scenario): Promise<Models> {
    if (needsAllModels(scenario)) {
      this.allModels = await fetchAllModels();
      return this.allModels;
    }
    this.huntModels = await inSlices(readHuntModels());
    return this.huntModels;
  }

  /** The pending request, if that renderer would serve it. */
  private wants(key: string, { models }: RenderAssets): AssetRequest | null {
    const { pending } = this;
    const isServed =
      pending && this.rendererKey(pending.scenario) === key && this.modelsFor(pending.scenario) === models;
    return isServed ? pending : null;
  }

  /** Scenarios with the same key and the same models can share a renderer. */
  private rendererKey({ terrain, hour, weather, mode }: Scenario): string {
    const scenery = mode.type === "mission" ? [mode.file.scenery, mode.file.yards] : [];
    return JSON.stringify([terrain, hour, weather, scenery]);
  }

  /** Null if they have yet to be read. */
  private modelsFor(scenario: Scenario): Models | null {
    const { mode } = scenario;
    const own = mode.type === "mission" ? this.missionModels.get(mode.file) : null;
    return own ?? (needsAllModels(scenario) ? this.allModels : this.huntModels);
  }

  private setProgress(progress: number): void {
    this.progress = progress;
    this.onChange();
  }
}
