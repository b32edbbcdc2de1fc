import type { Choices } from "./choices.ts";
import type { Offer } from "./draft.ts";
import type { ImportWorker } from "./import-worker.ts";

/** A height map that has been read, and that the player shapes before it is kept as a terrain. */
export interface TerrainDraft {
  /** The worker that holds the opened files. */
  readonly worker: ImportWorker;
  readonly name: string;
  readonly sources: readonly File[];
  readonly offer: Offer;
  /** Where the choosers start: the player's last choices, or else the offer's. */
  readonly choices: Choices;
  /** How many dropped files wait for this one. A flight would leave them unread. */
  waiting(): number;
  /** Opens a map to choose a part of it from. Null unless it is a survey with room for that. */
  readonly chooseSquare: (() => void) | null;
  /** Resolves to the id of the terrain that these make. */
  preview(folder: readonly File[], choices: Choices, summary: string): Promise<string>;
  /** Keeps the last preview. Resolves to its id, or to null if the player thought better of it. */
  keep(): Promise<string | null>;
}
