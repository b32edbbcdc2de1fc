/** Keeps a terrain's preview in step with the player's choices: a sketch at once, and paint when the choosing pauses. */
import type { Choices } from "../../content/importing/choices.ts";
import type { Offer } from "../../content/importing/draft.ts";
import type { ImportWorker } from "../../content/importing/import-worker.ts";
import { ENCODINGS } from "../../content/rasters/raster.ts";
import { createImport, type Import } from "../../storage/library.ts";
import type { Relief } from "../../terrain/terrain.ts";

const PAUSE_MILLISECONDS = 350;
/** Heights that span less than this are shown with decimals, so that sea levels differ. */
const LEAST_WHOLE_RANGE = 20;

export interface PreviewListener {
  onOffer(): void;
  onSketch(relief: Relief): void;
  onPainted(draft: Import): void;
  onError(error: Error): void;
}

function figureOf({ min, max }: Offer, value: number): string {
  const maximumFractionDigits = max - min < LEAST_WHOLE_RANGE ? 2 : 0;
  // A shore at half a metre reads as 0.
  return value.toLocaleString("en", {
    maximumFractionDigits,
    roundingMode: "halfTrunc",
    signDisplay: "negative",
  });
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
  /** The terrain that the latest choices make, or null if they make none. */
  private latest: Promise<Import | null> = Promise.resolve(null);
  private changes = 0;

  constructor(
    private readonly worker: ImportWorker,
    private readonly sources: readonly File[],
    public offer: Offer,
    public name: string,
    private readonly listener: PreviewListener,
  ) {
    this.choices = offer.choices;
  }

  choose(change: Partial<Choices>): void {
    this.choices = { ...this.choices, ...change };
    const turn = ++this.changes;
    this.latest = this.latest
      .then(() => this.make(() => turn < this.changes))
      .catch((error) => {
        this.listener.onError(error);
        return null;
      });
  }

  /** Discards any work in progress. */
  stop(): void {
    this.changes++;
  }

  async finish(): Promise<Import | null> {
    const awaited = this.latest;
    const draft = await awaited;
    return awaited === this.latest ? draft : this.finish();
  }

  private async make(isStale: () => boolean): Promise<Import | null> {
    const { worker, listener } = this;
    const { encoding } = this.choices;
    if (isStale()) return null;
    if (encoding !== this.offer.choices.encoding) {
      this.offer = await worker.run((tasks) => tasks.offer(encoding));
      const { reliefMetres, seaLevel } = this.offer.choices;
      this.choices = { ...this.choices, reliefMetres, seaLevel };
      listener.onOffer();
      if (isStale()) return null;
    }
    const { choices, name } = this;
    listener.onSketch(await worker.run((tasks) => tasks.relief(choices)));
    if (this.changes > 1) await new Promise((resume) => setTimeout(resume, PAUSE_MILLISECONDS));
    if (isStale()) return null;
    const folder = await worker.run((tasks) => tasks.write(name, choices));
    if (isStale()) return null;
    const summary = `${describeOffer(this.offer)}, read as ${ENCODINGS[encoding]}`;
    const draft = createImport({ kind: "terrain", name, summary }, this.sources, folder);
    listener.onPainted(draft);
    return draft;
  }
}
