/** The edge arrows. Size tells distance, fill tells how near an enemy is to firing, and a dot at the tail means "behind you". */
import { lerp, smoothstep } from "../math/scalar.ts";
import type { Mark } from "./mark.ts";
import type { Surface } from "./surface.ts";

/** From the arrow's place to its tip. */
const REACH = { nearPixels: 8.5, farPixels: 6.5, nearMetres: 150, farMetres: 900 } as const;
/** The dart's outline, in reaches: its barbs lie this far back and to the side, and its notch this far back. */
const DART = { barbBack: 0.75, barbSide: 0.7, notchBack: 0.45 } as const;
const TAIL_DOT = { backPixels: 5.5, radiusPixels: 1.5 } as const;
const OUTLINE_PIXELS = 1.1;
/** The rim of a hollow arrow. */
const RIM_PIXELS = 1.3;

/** `fill` runs from 0, hollow, to 1, solid; it rises from the tail to the tip. */
export function drawArrow(
  surface: Surface,
  { point, way, metres, isBehind }: Mark,
  colour: number,
  fill: number,
  outline: number,
): void {
  const reach = lerp(
    REACH.nearPixels,
    REACH.farPixels,
    smoothstep(REACH.nearMetres, REACH.farMetres, metres),
  );
  const filledTo = reach * (fill * 1.2 - 0.7);
  const flank = DART.barbSide / (1 + DART.barbBack);
  const notch = (DART.barbBack - DART.notchBack) / DART.barbSide;
  const dotBack = reach * DART.notchBack + TAIL_DOT.backPixels;

  const extent = Math.ceil(reach + TAIL_DOT.backPixels);
  for (let y = Math.floor(point.y) - extent; y <= point.y + extent; y++) {
    for (let x = Math.floor(point.x) - extent; x <= point.x + extent; x++) {
      const along = (x + 0.5 - point.x) * way.x + (y + 0.5 - point.y) * way.y;
      const aside = Math.abs((x + 0.5 - point.x) * way.y - (y + 0.5 - point.y) * way.x);
      // Roughly the distance outside the shape.
      let outside = Math.max(
        aside - (reach - along) * flank,
        -along - reach * DART.notchBack - aside * notch,
      );
      const isHollow = outside < -RIM_PIXELS && along > filledTo;
      if (isBehind) {
        outside = Math.min(outside, Math.sqrt((along + dotBack) ** 2 + aside ** 2) - TAIL_DOT.radiusPixels);
      }
      if (
        outside <= OUTLINE_PIXELS &&
        aside < reach * DART.barbSide + OUTLINE_PIXELS &&
        along < reach + OUTLINE_PIXELS
      )
        surface.wash(x, y, 1, 1, outside <= 0 && !isHollow ? colour : outline);
    }
  }
}
