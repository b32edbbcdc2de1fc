/** Keeps a terrain's preview in step with the player's choices: a sketch at once, and paint when the choosing pauses. */
import type { Choices } from "../../content/importing/choices.ts";
import type { Offer } from "../../content/importing/draft.ts";
import type { TerrainDraft } from "../../content/importing/terrain-draft.ts";
import { ENCODINGS } from "../../content/rasters/raster.ts";
import type { Relief } from "../../terrain/terrain.ts";

const PAUSE_MILLISECONDS = 350;
/** Heights that span less than this are shown with decimals, so that sea levels differ. */
const LEAST_WHOLE_RANGE = 20;

export interface PreviewListener {
  onOffer(): void;
  onSketch(relief: Relief): void;
  onPainted(terrainId: string): void;
  onError(error: Error): void;
}

function figureOf({ min, max }: Offer, value: number): string {
  const maximumFractionDigits = max - min < LEAST_WHOLE_RANGE ? 2 : 0;
  // A shore at half a metre reads as 0. Firefox 115 throws at `signDisplay: "negative"`.
  return value
    .toLocaleString("en", { maximumFractionDigits, roundingMode: "halfTrunc" })
    .replace(/^-0$/, "0");
}

export function describeHeight(offer: Offer, value: number): string {
  return `${figureOf(offer, value)}${offer.isMetres ? " m" : ""}`;
}

export function describeOffer(offer: Offer): string {
  const { width, height, min, max } = offer;
  return `${width} x ${height}, from ${figureOf(offer, min)} to ${describeHeight(offer, max)}`;
}

export class DraftPreview {
  choices: Choices;
  offer: Offer;
  /** Whether the latest choices make a terrain. */
  private latest = Promise.resolve(false);
  private changes = 0;

  constructor(
    private readonly draft: TerrainDraft,
    private readonly listener: PreviewListener,
  ) {
    this.offer = draft.offer;
    this.choices = draft.choices;
  }

  choose(change: Partial<Choices>): void {
    this.choices = { ...this.choices, ...change };
    const turn = ++this.changes;
    this.latest = this.latest
      .then(() => this.make(() => turn < this.changes))
      .catch((error) => {
        this.listener.onError(error);
        return false;
      });
  }

  /** Discards any work in progress. */
  stop(): void {
    this.changes++;
  }

  /** Waits for the latest choices to be painted, and resolves to whether they were. */
  async finish(): Promise<boolean> {
    const awaited = this.latest;
    const isPainted = await awaited;
    return awaited === this.latest ? isPainted : this.finish();
  }

  private async make(isStale: () => boolean): Promise<boolean> {
    const { draft, listener } = this;
    const { worker, name } = draft;
    const { encoding, width } = this.choices;
    if (isStale()) return false;
    if (encoding !== this.offer.choices.encoding || width !== this.offer.choices.width) {
      const offer = await worker.run((tasks) => tasks.offer({ encoding, width }));
      if (isStale()) return false;
      this.offer = offer;
      this.choices = { ...offer.choices, style: this.choices.style };
      listener.onOffer();
    }
    const { choices } = this;
    listener.onSketch(await worker.run((tasks) => tasks.relief(choices)));
    if (this.changes > 1) await new Promise((resume) => setTimeout(resume, PAUSE_MILLISECONDS));
    if (isStale()) return false;
    const folder = await worker.run((tasks) => tasks.write(name, choices));
    if (isStale()) return false;
    const summary = `${describeOffer(this.offer)}, read as ${ENCODINGS[encoding]}`;
    const terrainId = await draft.preview(folder, choices, summary);
    if (isStale()) return false;
    listener.onPainted(terrainId);
    return true;
  }
}
