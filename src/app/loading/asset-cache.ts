/**
 * Loads what a scenario needs (kernel, terrain, models, scenery, sky) and builds its renderer. It caches the last terrain and
 * the last renderer. Only the latest request is answered.
 */
import { huntModels, type Models } from "../../content/hunt-models.ts";
import { type Scenario, withScenery } from "../../game/spec/flight-spec.ts";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import { atmosphereOf } from "../../render/landscape/atmosphere.ts";
import { TerrainRenderer } from "../../render/landscape/terrain-renderer.ts";
import { createKernel, type Kernel } from "../../render/raster/kernel.ts";
import { asFile, type Import, type Library, OWN } from "../../storage/library.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { DownloadError } from "./download-error.ts";

/** The share of the progress bar that stands for the download; the rest is the baking of light. */
const DOWNLOAD_SHARE = 0.8;
const PAINT_MILLISECONDS = 30;

/** Where shipped files come from. Each rejects with a `DownloadError`. */
export interface Downloads {
  fetchKernel(): Promise<WebAssembly.Module>;
  fetchTerrain(id: string, onProgress: (share: number) => void): Promise<Terrain>;
}

interface Request {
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
  const [{ shippedModels }] = await Promise.all([
    import("../../content/shipped-models.ts"),
    import("../../ui/portrait-pixels.ts"),
  ]).catch((cause: Error) => {
    throw new DownloadError("the models: they did not arrive", { cause });
  });
  return shippedModels();
}

export class AssetCache {
  /** Why the pending request failed, in words for the player. `retry` or another request clears it. */
  error: string | null = null;
  /** How much of the pending request is done, from 0 to 1. */
  progress = 0;
  private pending: Request | null = null;
  private lastRenderer: { key: string; renderer: TerrainRenderer } | null = null;
  private lastTerrain: { id: string; terrain: Terrain } | null = null;
  private kernel: WebAssembly.Module | null = null;
  /** Null until a scenario needs more than the models of Hunt. */
  private allModels: Models | null = null;
  private isLoading = false;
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
  request(scenario: Scenario, onReady: Request["onReady"]): void {
    const renderer = this.cachedRenderer(scenario);
    this.error = null;
    this.pending = renderer ? null : { scenario, onReady };
    if (renderer) onReady(renderer);
    else if (!this.isLoading) this.loadPending();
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
  async loadTerrain(id: string): Promise<Terrain> {
    if (this.lastTerrain?.id === id) return this.lastTerrain.terrain;
    const terrain = await (id.startsWith(OWN)
      ? readImportedTerrain(this.library.terrain(id))
      : this.downloads.fetchTerrain(id, (share) => this.setProgress(share * DOWNLOAD_SHARE)));
    this.lastTerrain = { id, terrain };
    return terrain;
  }

  /** The same, but it rejects with a whole sentence for the player. */
  openTerrain(id: string): Promise<Terrain> {
    return this.loadTerrain(id).catch((cause: Error) => {
      throw new Error(`Could not load ${cause.message}.`, { cause });
    });
  }

  async createKernel(): Promise<Kernel> {
    return createKernel(await this.loadKernelModule());
  }

  /** Has an imported mission flown with these models in place of the shipped ones. */
  setMissionModels(file: MissionFile, models: Models): void {
    this.missionModels.set(file, models);
  }

  missionModelsOf(file: MissionFile): Models | undefined {
    return this.missionModels.get(file);
  }

  private async loadPending(): Promise<void> {
    this.isLoading = true;
    this.progress = 0;
    try {
      while (this.pending && !this.error) {
        const request = this.pending;
        await this.load(request).catch((error) => {
          if (!(error instanceof DownloadError)) throw error;
          const isStillWanted = this.pending?.scenario.terrain === request.scenario.terrain;
          if (isStillWanted) this.error = `Could not load ${error.message}.`;
        });
      }
    } finally {
      this.isLoading = false;
    }
    this.onChange();
  }

  /** It stops before building the renderer if a later request has replaced this one. */
  private async load(request: Request): Promise<void> {
    const { scenario } = request;
    const { mode } = scenario;
    const key = this.rendererKey(scenario);
    const module = await this.loadKernelModule();
    const models = this.modelsFor(scenario) ?? (await this.loadAllModels());
    const bare = await this.loadTerrain(scenario.terrain);
    this.setProgress(DOWNLOAD_SHARE);
    // Baking blocks the main thread, so let the browser paint the progress bar first.
    await new Promise((resume) => setTimeout(resume, PAINT_MILLISECONDS));
    if (this.pending !== request) return;
    const terrain = mode.type === "mission" ? withScenery(bare, mode.file) : bare;
    const renderer = new TerrainRenderer(createKernel(module), terrain, atmosphereOf(scenario), models);
    this.lastRenderer = { key, renderer };
    this.pending = null;
    request.onReady(renderer);
  }

  private async loadKernelModule(): Promise<WebAssembly.Module> {
    this.kernel ??= await this.downloads.fetchKernel();
    return this.kernel;
  }

  private async loadAllModels(): Promise<Models> {
    this.allModels = await fetchAllModels();
    return this.allModels;
  }

  /** Scenarios with the same key and the same models can share a renderer. */
  private rendererKey({ terrain, hour, weather, mode }: Scenario): string {
    const scenery = mode.type === "mission" ? [mode.file.scenery, mode.file.yards] : [];
    return JSON.stringify([terrain, hour, weather, scenery]);
  }

  /** Null if they have yet to be fetched. A mission or an imported terrain may name any model. */
  private modelsFor({ mode, terrain }: Scenario): Models | null {
    if (mode.type === "mission") return this.missionModels.get(mode.file) ?? this.allModels;
    return terrain.startsWith(OWN) ? this.allModels : huntModels();
  }

  private setProgress(progress: number): void {
    this.progress = progress;
    this.onChange();
  }
}
