import type { Win } from "../../content/sharing/challenge.ts";
import type { Editor } from "../../editor/editor.ts";
import type { Trace } from "../../editor/trace.ts";
import type { Site } from "../../game/state/site.ts";
import type { TerrainRenderer } from "../../render/landscape/terrain-renderer.ts";
import type { Kernel } from "../../render/raster/kernel.ts";
import type { TerrainNames } from "../scenario-controls.ts";

/** A link or, with the reason why there is none, a file. */
export type Shared = { readonly link: string } | { readonly file: File; readonly why: string };

/** What the editor's page needs from the rest of the game. */
export interface Workbench {
  readonly editor: Editor;
  readonly renderer: TerrainRenderer | null;
  readonly trial: Trace | null;
  readonly saving: "unchanged" | "saved" | "failed";
  readonly win: Win | undefined;
  readonly terrainNames: TerrainNames;
  createKernel(): Promise<Kernel>;
  refreshRenderer(): void;
  /** From the start, or from this place. */
  fly(from?: Site): void;
  startTrial(): void;
  advanceTrial(hasTime: () => boolean): void;
  /** Null if it has faults, which the editor then shows. */
  share(): Promise<Shared | null>;
  asFile(): Promise<File>;
  leave(): void;
}
