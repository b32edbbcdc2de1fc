import type { Offer } from "./draft.ts";
import type { ImportWorker } from "./import-worker.ts";

/** A height map that has been read, and that the player shapes before it is saved as a terrain. */
export interface TerrainDraft {
  /** The worker that holds the opened files. */
  readonly worker: ImportWorker;
  readonly sources: readonly File[];
  readonly offer: Offer;
  /** What it may be called. A name that is in use replaces that terrain. */
  readonly names: readonly string[];
  /** The suggested one of `names`. */
  readonly name: string;
  /** False while other files of the same drop are waiting. */
  readonly mayFly: boolean;
  onSaved(name: string): void;
  /** Handles files dropped on the draft, such as its colour map. Returns whether it used them. */
  addFiles(files: readonly File[]): boolean;
}
