/** Loads the stage that a flight needs: its terrain, its scenery and its sky. Only the latest request counts. */
import { shippedModels } from "../../content/shipped-models.ts";
import { withScenery } from "../../game/spec/flight-spec.ts";
import { atmosphereOf } from "../../render/landscape/atmosphere.ts";
import { TerrainRenderer } from "../../render/landscape/terrain-renderer.ts";
import { createKernel, type Kernel } from "../../render/raster/kernel.ts";
import { asFile, type Import, type Library, OWN } from "../../storage/library.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import type { FlightPlan, Supplies } from "../../ui/lobby.ts";
import { DownloadError, fetchKernel, fetchTerrain } from "./downloads.ts";

/** The share of the progress bar that stands for the download; the rest is the baking of light. */
const DOWNLOAD_SHARE = 0.8;
const PAINT_MILLISECONDS = 30;

interface Request {
  readonly plan: FlightPlan;
  onReady(renderer: TerrainRenderer): void;
}

async function readOwnTerrain(entry: Import | undefined): Promise<Terrain> {
  if (!entry) throw new DownloadError("that terrain: it has been deleted");
  const { readFolder } = await import("../../content/terrain-folder.ts").catch((cause: Error) => {
    throw new DownloadError("the reader of imported terrains: it did not arrive", { cause });
  });
  return readFolder(entry.folder.map(asFile)).catch((cause: Error) => {
    throw new DownloadError(`${entry.name}/${cause.message}`, { cause });
  });
}

export class Theatre implements Supplies {
  readonly models = shippedModels();
  /** Why the waiting request is not being served. `retry` or another request tries again. */
  problem: string | null = null;
  /** The share of the waiting request's work that is done. */
  progress = 0;
  private waiting: Request | null = null;
  private built: { key: string; renderer: TerrainRenderer } | null = null;
  private fetched: { edition: string; terrain: Terrain } | null = null;
  private kernel: WebAssembly.Module | null = null;
  private isLoading = false;

  /** `onChange` hears of any change to `isWaiting`, `progress` or `problem`. */
  constructor(
    private readonly library: Library,
    private readonly onChange: () => void,
  ) {
    window.addEventListener("online", this.retry);
  }

  readonly retry = (): void => {
    if (this.waiting) this.request(this.waiting.plan, this.waiting.onReady);
  };

  get isWaiting(): boolean {
    return this.waiting !== null;
  }

  rendererFor(plan: FlightPlan): TerrainRenderer | null {
    const { built } = this;
    return built?.key === this.keyOf(plan) && built.renderer.models === this.modelsFor(plan)
      ? built.renderer
      : null;
  }

  /** A shipped terrain or an imported one. The last is kept at hand. */
  async terrain(id: string): Promise<Terrain> {
    const edition = this.editionOf(id);
    if (this.fetched?.edition === edition) return this.fetched.terrain;
    const terrain = await (id.startsWith(OWN)
      ? readOwnTerrain(this.library.terrain(id))
      : fetchTerrain(id, (share) => this.advance(share * DOWNLOAD_SHARE)));
    this.fetched = { edition, terrain };
    return terrain;
  }

  async createKernel(): Promise<Kernel> {
    return createKernel(await this.kernelModule());
  }

  /** If the stage is there already, `onReady` is called before this returns. */
  request(plan: FlightPlan, onReady: Request["onReady"]): void {
    const renderer = this.rendererFor(plan);
    this.problem = null;
    this.waiting = renderer ? null : { plan, onReady };
    if (renderer) onReady(renderer);
    else if (!this.isLoading) this.load();
    this.onChange();
  }

  private async load(): Promise<void> {
    this.isLoading = true;
    this.progress = 0;
    try {
      while (this.waiting && !this.problem) {
        const request = this.waiting;
        await this.serve(request).catch((error) => {
          if (!(error instanceof DownloadError)) throw error;
          const isStillWanted = this.waiting?.plan.setting.terrain === request.plan.setting.terrain;
          if (isStillWanted) this.problem = `Could not load ${error.message}.`;
        });
      }
    } finally {
      this.isLoading = false;
    }
    this.onChange();
  }

  /** It gives up as soon as it finds that another request has taken this one's place. */
  private async serve(request: Request): Promise<void> {
    const { plan } = request;
    const key = this.keyOf(plan);
    const module = await this.kernelModule();
    const bare = await this.terrain(plan.setting.terrain);
    this.advance(DOWNLOAD_SHARE);
    // Baking holds up the page, so let it show the bar first.
    await new Promise((resume) => setTimeout(resume, PAINT_MILLISECONDS));
    if (this.waiting !== request) return;
    const terrain = plan.kind === "mission" ? withScenery(bare, plan.setting) : bare;
    const renderer = new TerrainRenderer(
      createKernel(module),
      terrain,
      atmosphereOf(plan.setting),
      this.modelsFor(plan),
    );
    this.built = { key, renderer };
    this.waiting = null;
    request.onReady(renderer);
  }

  private async kernelModule(): Promise<WebAssembly.Module> {
    this.kernel ??= await fetchKernel();
    return this.kernel;
  }

  /** An import keeps its id when it is replaced. */
  private editionOf(id: string): string {
    return `${id} ${this.library.terrain(id)?.made}`;
  }

  /** Plans with the same key and the same models can share a stage. */
  private keyOf({ kind, setting }: FlightPlan): string {
    const scenery = kind === "mission" ? setting.scenery : [];
    return JSON.stringify([this.editionOf(setting.terrain), setting.hour, setting.weather, scenery]);
  }

  private modelsFor(plan: FlightPlan): Supplies["models"] {
    return (plan.kind === "mission" && plan.models) || this.models;
  }

  private advance(progress: number): void {
    this.progress = progress;
    this.onChange();
  }
}
