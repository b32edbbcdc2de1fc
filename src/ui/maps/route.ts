/** The way that a flight will go, and the head of an arrow. */
import { siteAt } from "../../game/missions/shared/sites.ts";
import { PALETTE } from "../../hud/drawing/palette.ts";
import { hex } from "../../math/colour.ts";
import { endOf, headingTo, lengthOf, type Path, pointAlong, upTo } from "../../operation/ground/geometry.ts";
import { FRAMES } from "./counters.ts";
import { along, pixelOf } from "./crop.ts";
import type { Plotter } from "./plotter.ts";

const ROUTE = { pixels: 2, period: 8, drawn: 4, headPixels: 7, shortPixels: 8, gap: hex(0xb050d0) } as const;

/** Dashes that march from a dot where the flight starts to an arrowhead where it ends. */
export function drawRoute(plotter: Plotter, route: Path, frame: number): void {
  const { surface, crop } = plotter;
  const { pixels, period, drawn } = ROUTE;
  const lag = period - (frame * period) / FRAMES;
  for (const [step, site] of [...along(route, crop.metresPerPixel)].entries())
    surface.box(
      ...pixelOf(crop, site),
      pixels,
      pixels,
      (step + lag) % period < drawn ? PALETTE.bright : ROUTE.gap,
    );
  if (route.length === 0) return;
  plotter.symbol(route[0], "start", PALETTE.bright);
  drawArrowhead(
    plotter,
    upTo(route, lengthOf(route) - ROUTE.shortPixels * crop.metresPerPixel),
    ROUTE.headPixels,
    PALETTE.bright,
  );
}

/** Its tip is the path's end. */
export function drawArrowhead({ surface, crop }: Plotter, path: Path, pixels: number, colour: number): void {
  const headMetres = pixels * crop.metresPerPixel;
  const [neck, tip] = [pointAlong(path, lengthOf(path) - headMetres), endOf(path)];
  const across = headingTo(neck, tip) + Math.PI / 2;
  const base = [-1, 1].map((side) => siteAt(neck, across, (side * headMetres * 2) / 3));
  for (const from of along(base, crop.metresPerPixel / 2))
    for (const site of along([from, tip], crop.metresPerPixel / 2))
      surface.box(...pixelOf(crop, site), 1, 1, colour);
}
