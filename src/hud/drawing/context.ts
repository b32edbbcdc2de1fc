import type { Camera } from "../../render/raster/camera.ts";
import type { Layout } from "./layout.ts";
import type { Surface } from "./surface.ts";

/** What every part of the HUD needs to draw one frame. */
export interface HudContext {
  surface: Surface;
  camera: Camera;
  readonly layout: Layout;
  /** Interpolation: 0 draws the previous step, and 1 the latest. */
  blend: number;
  /** The row at which the window ends, and the panel if there is one begins. */
  bottom: number;
}
