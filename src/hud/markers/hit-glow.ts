/** A hit reddens the edge of the window on the side that it came from. */
import { hex } from "../../math/colour.ts";
import type { HudContext } from "../drawing/context.ts";
import type { Mark } from "./mark.ts";

/** It outlasts the gaps in a burst, so that it glows and does not flicker. */
export const GLOW_TICKS = 40;
const GLOW = { depthPixels: 22, alpha: 215, rgb: hex(0xe81808, 0), narrowness: 3 } as const;

/** With no `source`, as after a crash, it glows all round. */
export function drawHitGlow({ surface, bottom }: HudContext, source: Mark | null, strength: number): void {
  const { width, height, pixels } = surface;
  for (let y = 0; y < bottom; y++) {
    const rowDepth = Math.min(y, bottom - 1 - y);
    for (let x = 0; x < width; x++) {
      const depth = Math.min(rowDepth, x, width - 1 - x);
      if (depth >= GLOW.depthPixels) {
        x = width - GLOW.depthPixels - 1;
        continue;
      }
      const east = x - width / 2;
      const south = y - height / 2;
      const facing = source
        ? (east * source.way.x + south * source.way.y) / Math.sqrt(east * east + south * south + 1)
        : 0.9;
      const share = (1 - depth / GLOW.depthPixels) * Math.max(0, 1 - (1 - facing) * GLOW.narrowness);
      pixels[y * width + x] = GLOW.rgb | ((GLOW.alpha * strength * share * share) << 24);
    }
  }
}
