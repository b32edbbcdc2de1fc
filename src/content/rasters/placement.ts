/** Where a grid lies on the Earth, which gives it its true shape and lets neighbouring tiles join. */
import { DEGREE } from "../../math/angle.ts";
import { type Coordinates, EQUATOR_METRES, unproject } from "../../math/mercator.ts";
import { cos } from "../../math/portable.ts";
import { stemOf } from "../file-kinds.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Placement {
  /** "mercator" is metres at the equator, as web maps count them. "metres" is any other projection. */
  readonly units: "degrees" | "metres" | "mercator";
  /** Its EPSG code, if the file gives one. */
  readonly projection?: number;
  /** The outer corner of the first cell. */
  readonly west: number;
  readonly north: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
}

export interface Placed extends Size {
  readonly placement: Placement | null;
}

/** Cells longer than this against their width come from a wrong tag, not from a survey. */
const MOST_ASPECT = 20;
/** A cell of this many degrees is 11 km across, and no survey has cells of so few metres. */
const LARGEST_CELL_DEGREES = 0.1;
/** What a cell is taken to be if the file does not say. */
const USUAL_CELL_METRES = 10;
const DEEPEST_ZOOM = 24;

/** The middle of the grid. Null unless it is placed in units that tell. */
export function centreOf({ width, height, placement }: Placed): Coordinates | null {
  if (!placement || placement.units === "metres") return null;
  const east = placement.west + (width * placement.cellWidth) / 2;
  const north = placement.north - (height * placement.cellHeight) / 2;
  return placement.units === "degrees"
    ? { latitude: north, longitude: east }
    : unproject({ x: 0.5 + east / EQUATOR_METRES, y: 0.5 - north / EQUATOR_METRES });
}

/** A cell's size on the ground, in the middle of the grid. */
export function cellMetresOf(grid: Placed): Size {
  const unknown = { width: USUAL_CELL_METRES, height: USUAL_CELL_METRES };
  if (!grid.placement) return unknown;
  const { units, cellWidth, cellHeight } = grid.placement;
  const narrowing = cos((centreOf(grid)?.latitude ?? 0) * DEGREE);
  const metresPerUnit = { degrees: EQUATOR_METRES / 360, mercator: narrowing, metres: 1 }[units];
  const width = cellWidth * metresPerUnit * (units === "degrees" ? narrowing : 1);
  const height = cellHeight * metresPerUnit;
  return width > height / MOST_ASPECT && width < height * MOST_ASPECT ? { width, height } : unknown;
}

/** A cell's size from west to east over its size from north to south. */
export function cellAspectOf(grid: Placed): number {
  const { width, height } = cellMetresOf(grid);
  return width / height;
}

/** For a text file, which does not name its units. */
export function withLikelyUnits(corner: Omit<Placement, "units">): Placement {
  const { west, north, cellWidth } = corner;
  const isInDegrees = Math.abs(west) <= 360 && Math.abs(north) <= 91 && cellWidth < LARGEST_CELL_DEGREES;
  return { ...corner, units: isInDegrees ? "degrees" : "metres" };
}

/** A web map's tile is saved under its zoom, column and row, as 12_2135_1457.png. */
export function webTilePlacement(name: string, { width, height }: Size): Placement | null {
  const numbers = stemOf(name).match(/(?<!\d)(\d{1,2})[-_](\d+)[-_](\d+)(?:@2x)?$/);
  const [zoom, x, y] = numbers?.slice(1).map(Number) ?? [];
  if (!numbers || zoom > DEEPEST_ZOOM || Math.max(x, y) >= 1 << zoom || width !== height) return null;
  const metres = EQUATOR_METRES / (1 << zoom);
  const [west, north] = [x * metres - EQUATOR_METRES / 2, EQUATOR_METRES / 2 - y * metres];
  return { units: "mercator", west, north, cellWidth: metres / width, cellHeight: metres / height };
}
