/** Loads the stage that a flight needs: its terrain, its scenery and its sky. Only the latest request counts. */
import { shippedModels } from "../content/shipped-models.ts";
import { dress } from "../game/missions/start.ts";
import { atmosphereOf } from "../render/atmosphere.ts";
import { createKernel } from "../render/kernel.ts";
import { Stage } from "../render/stage.ts";
import type { Terrain } from "../terrain/terrain.ts";
import type { FlightPlan } from "../ui/lobby.ts";
import { DownloadError, fetchKernel, fetchTerrain } from "./shipped.ts";

/** The share of the progress bar that stands for the download; the rest is the baking of light. */
const DOWNLOAD_SHARE = 0.8;
const PAINT_MILLISECONDS = 30;

interface Request {
  readonly plan: FlightPlan;
  onReady(stage: Stage): void;
}

/** Plans with the same key can share a stage. */
function keyOf({ kind, setting }: FlightPlan): string {
  const scenery = kind === "mission" ? setting.scenery : [];
  return JSON.stringify([setting.terrain, setting.hour, setting.weather, scenery]);
}

export class Theatre {
  /** Why the waiting request is not being served. `retry` or another request tries again. */
  problem: string | null = null;
  /** The share of the waiting request's work that is done. */
  progress = 0;
  private waiting: Request | null = null;
  private built: { key: string; stage: Stage } | null = null;
  private fetched: { id: string; terrain: Terrain } | null = null;
  private kernel: WebAssembly.Module | null = null;
  private isLoading = false;
  private readonly models = shippedModels();

  /** `onChange` hears of any change to `isWaiting`, `progress` or `problem`. */
  constructor(private readonly onChange: () => void) {
    window.addEventListener("online", this.retry);
  }

  readonly retry = (): void => {
    if (this.waiting) this.request(this.waiting.plan, this.waiting.onReady);
  };

  get isWaiting(): boolean {
    return this.waiting !== null;
  }

  stageFor(plan: FlightPlan): Stage | null {
    return this.built?.key === keyOf(plan) ? this.built.stage : null;
  }

  /** If the stage is there already, `onReady` is called before this returns. */
  request(plan: FlightPlan, onReady: Request["onReady"]): void {
    const stage = this.stageFor(plan);
    this.problem = null;
    this.waiting = stage ? null : { plan, onReady };
    if (stage) onReady(stage);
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
    this.kernel ??= await fetchKernel();
    const { plan } = request;
    const id = plan.setting.terrain;
    if (this.fetched?.id !== id)
      this.fetched = { id, terrain: await fetchTerrain(id, (share) => this.advance(share * DOWNLOAD_SHARE)) };
    this.advance(DOWNLOAD_SHARE);
    // Baking holds up the page, so let it show the bar first.
    await new Promise((resume) => setTimeout(resume, PAINT_MILLISECONDS));
    if (this.waiting !== request) return;
    const terrain =
      plan.kind === "mission" ? dress(this.fetched.terrain, plan.setting) : this.fetched.terrain;
    const stage = new Stage(createKernel(this.kernel), terrain, atmosphereOf(plan.setting), this.models);
    this.built = { key: keyOf(plan), stage };
    this.waiting = null;
    request.onReady(stage);
  }

  private advance(progress: number): void {
    this.progress = progress;
    this.onChange();
  }
}
