/** From surveyed ground to a terrain, with no choices made. The same patch always gives the same terrain, in every engine. */
import { createRandom } from "../../math/random.ts";
import { clamp, smoothstep } from "../../math/scalar.ts";
import { WORLD_METRES } from "../../math/wrap.ts";
import { levelSites } from "../earthworks.ts";
import { MITCHELL, resampleWindow } from "../fitting/fit.ts";
import { shapeRelief } from "../fitting/shape.ts";
import { extentOf } from "../fitting/voids.ts";
import { createField, type Field } from "../paint/field.ts";
import type { Landscape } from "../paint/landscape.ts";
import { withHighlands } from "../paint/landscapes/highlands.ts";
import { RED_ROCK } from "../paint/landscapes/red-rock.ts";
import { SAND_SEA } from "../paint/landscapes/sand-sea.ts";
import { TEMPERATE } from "../paint/landscapes/temperate.ts";
import { TROPICAL } from "../paint/landscapes/tropical.ts";
import { VOLCANIC } from "../paint/landscapes/volcanic.ts";
import { computeMasks, drawPatterns, type Masks, type Patterns } from "../paint/masks.ts";
import { paintByMasks } from "../paint/paint.ts";
import type { Structures } from "../settlements.ts";
import { CELL_METRES, cellIndex, type Relief } from "../terrain.ts";
import { type Country, climateOf } from "./climate.ts";
import { weather } from "./detail.ts";
import { placeHamlets } from "./hamlets.ts";
import { cellMetresOf, mend, type Patch } from "./patch.ts";
import { SURVEYED_CELLS, SURVEYED_SHARE, wrapEdges } from "./seam.ts";
import { findWaters } from "./water.ts";

export interface ShapedPlace extends Relief, Pick<Landscape, "scatter"> {
  readonly colours: Uint32Array;
  readonly structures: Structures;
}

interface CountryStyle {
  readonly landscape: Landscape;
  /** The landscape was made for hills of about this height, so the place's own are painted as if they were. */
  readonly paintedMetres: number;
  readonly isGreen: boolean;
  readonly ledges: number;
  readonly buildings: readonly [home: string, outbuilding: string];
}

// biome-ignore format: a table
const STYLES: Readonly<Record<Country, CountryStyle>> = {
  temperate: { landscape: TEMPERATE, paintedMetres: 100, isGreen: true, ledges: 0.15, buildings: ["house", "barn"] },
  tropical: { landscape: TROPICAL, paintedMetres: 150, isGreen: true, ledges: 0.05, buildings: ["hut", "hut"] },
  "red-rock": { landscape: RED_ROCK, paintedMetres: 250, isGreen: false, ledges: 0.6, buildings: ["adobe", "barn"] },
  "sand-sea": { landscape: SAND_SEA, paintedMetres: 110, isGreen: false, ledges: 0.2, buildings: ["adobe", "hut"] },
  volcanic: { landscape: VOLCANIC, paintedMetres: 260, isGreen: false, ledges: 0.25, buildings: ["house", "barn"] },
};

/** Heights keep their true scale if that puts the summit within these. A plain is raised by no more than `mostGain`. */
const SUMMIT = { leastMetres: 380, mostMetres: 900, mostGain: 3 } as const;
const LEAST_LAND_SHARE = 0.002;
/** A slope of 45° that faces the pole is as cold as level ground this much higher. Zones also wander by this much. */
const COLD = { shadeMetres: 170, wanderMetres: 90, fullLatitude: 30 } as const;
/** In the desert, slopes steeper than this are rock, and each degree more counts as this far within it. */
const OUTCROP = { degrees: 20, metresPerDegree: 5 } as const;
/** Beaches and reefs are painted by true altitude, up to this. */
const SHORE_METRES = 12;
/** Low hills are painted as if they were at most this many times their height. */
const MOST_PAINTED_GAIN = 1.5;
const HAMLETS_ABOVE_TREES_METRES = 200;
const SEED = 1992;

let patterns: Patterns | undefined;

/** They are slow to make and the same for every place, so they can be made while its ground is fetched. */
export function preparePatterns(): Patterns {
  patterns ??= drawPatterns(createRandom(SEED));
  return patterns;
}

/** The patch's window is `SURVEYED_SHARE` times as wide as the place. The patch is changed. Throws if it has no land. */
export function shapePlace(patch: Patch, topMetres: number): ShapedPlace {
  if (patch.values.every(Number.isNaN)) throw new Error("There are no heights in this square. Move it.");
  mend(patch);
  const waters = findWaters(patch, climateOf(patch.centre));
  const climate = climateOf(patch.centre, waters.floorMetres);
  const style = STYLES[climate.country];
  const patterns = preparePatterns();
  const random = createRandom(SEED);

  const altitudes = wrapEdges(
    resampleWindow(waters.altitudes, patch.window, SURVEYED_CELLS, MITCHELL),
    patterns.detours,
  );
  const landCells = altitudes.reduce((count, metres) => count + Number(metres > 0), 0);
  if (landCells < LEAST_LAND_SHARE * altitudes.length)
    throw new Error("This square is open sea. Move it to some land.");
  const trueScale = (WORLD_METRES * SURVEYED_SHARE) / patch.metres;
  const summit = extentOf(altitudes).max;
  const scale = Math.min(
    SUMMIT.mostGain * trueScale,
    clamp(summit * trueScale, SUMMIT.leastMetres, SUMMIT.mostMetres) / summit,
  );
  for (let cell = 0; cell < altitudes.length; cell++) altitudes[cell] *= scale;

  const spacingMetres = Math.max(patch.surveyMetres, cellMetresOf(patch)) * trueScale;
  const moisture = weather(altitudes, { spacingMetres, ledges: style.ledges }, patterns, random);
  const habitableMetres = (climate.treeLineMetres + HAMLETS_ABOVE_TREES_METRES - waters.floorMetres) * scale;
  const structures = placeHamlets(altitudes, habitableMetres, style.buildings, random);
  levelSites(altitudes, structures);
  const relief = shapeRelief(altitudes, { metresPerUnit: 1, floor: 0, hasSea: true }, topMetres);

  const masks = computeMasks(relief, moisture, patterns);
  const elevationMetres = elevationsOf(masks, waters.floorMetres, scale, patch.centre?.latitude ?? 1);
  const landscape = withHighlands(style.landscape, climate, style.isGreen, extentOf(elevationMetres).max);
  const colours = paintByMasks(relief, landscape, {
    ...masks,
    elevationMetres,
    altitudeMetres: regraded(masks.altitudeMetres, style.paintedMetres / (summit * scale)),
    outcropMetres: masks.hillsideDegrees.map(
      (degrees) => (OUTCROP.degrees - degrees) * OUTCROP.metresPerDegree,
    ),
  });
  return { ...relief, colours, structures, scatter: landscape.scatter };
}

function elevationsOf(
  { altitudeMetres, patches }: Masks,
  floorMetres: number,
  scale: number,
  latitude: number,
): Field {
  const shadeMetres =
    COLD.shadeMetres * Math.sign(latitude) * smoothstep(0, COLD.fullLatitude, Math.abs(latitude));
  return createField((cell, column, row) => {
    const rise = altitudeMetres[cellIndex(column, row + 2)] - altitudeMetres[cellIndex(column, row - 2)];
    const shade = clamp(rise / (4 * CELL_METRES), -1, 1) * shadeMetres;
    return floorMetres + altitudeMetres[cell] / scale + shade + patches[cell] * COLD.wanderMetres;
  });
}

function regraded(altitudes: Field, gain: number): Field {
  return createField((cell) => {
    const metres = altitudes[cell];
    return metres > SHORE_METRES
      ? SHORE_METRES + (metres - SHORE_METRES) * Math.min(gain, MOST_PAINTED_GAIN)
      : metres;
  });
}
