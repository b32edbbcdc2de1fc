/** Which way up a GeoTIFF is, and where it lies. Its tags may run its rows from the south, or turn it by any angle. */
import type { GeoTIFFImage } from "geotiff";
import { hypot } from "../../math/portable.ts";
import type { Placed, Placement } from "./placement.ts";

/** The file's grid with north at the top. */
export interface Upright extends Placed {
  /** Turned by an angle, and not just mirrored. A column then does not lie in any one column of the file. */
  readonly isTurned: boolean;
  /** The file's column and row at a cell of the upright grid. They may lie beyond its edge. */
  columnAt(column: number, row: number): number;
  rowAt(column: number, row: number): number;
}

/** x = a * column + b * row + c, and y = d * column + e * row + f. */
type Affine = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

const GEOGRAPHIC_MODEL = 2;
const PIXEL_IS_POINT = 2;
const WEB_MERCATOR = 3857;

export function uprightOf(image: GeoTIFFImage): Upright {
  const [width, height] = [image.getWidth(), image.getHeight()];
  const [a, b, c, d, e, f] = affineOf(image) ?? [0, 0, 0, 0, 0, 0];
  const determinant = a * e - b * d;
  if (!Number.isFinite(c + f + determinant + 1 / determinant))
    return {
      width,
      height,
      placement: null,
      isTurned: false,
      columnAt: (column) => column,
      rowAt: (_, row) => row,
    };

  const keys = image.getGeoKeys();
  const isInDegrees = keys?.GTModelTypeGeoKey === GEOGRAPHIC_MODEL;
  const [cellWidth, cellHeight] = [hypot(a, b), hypot(d, e)];
  const across = Math.abs(a * width) + Math.abs(b * height);
  const down = Math.abs(d * width) + Math.abs(e * height);
  // Measured from the file's first corner.
  const left = Math.min(0, a * width) + Math.min(0, b * height);
  const top = Math.max(0, d * width) + Math.max(0, e * height);
  const shift = keys?.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0.5 : 0;
  const placement: Placement = {
    units: isInDegrees ? "degrees" : keys?.ProjectedCSTypeGeoKey === WEB_MERCATOR ? "mercator" : "metres",
    projection: keys?.ProjectedCSTypeGeoKey,
    west: c + left - shift * (a + b),
    north: f + top - shift * (d + e),
    cellWidth,
    cellHeight,
  };
  const x = (column: number): number => left + (column + 0.5) * cellWidth;
  const y = (row: number): number => top - (row + 0.5) * cellHeight;
  return {
    width: Math.round(across / cellWidth),
    height: Math.round(down / cellHeight),
    placement,
    isTurned: Math.abs(b * height) > cellWidth / 2 || Math.abs(d * width) > cellHeight / 2,
    columnAt: (column, row) => Math.floor((e * x(column) - b * y(row)) / determinant),
    rowAt: (column, row) => Math.floor((a * y(row) - d * x(column)) / determinant),
  };
}

/** The library's own `getResolution` loses the signs that tell which way up the grid is. */
function affineOf({ fileDirectory }: GeoTIFFImage): Affine | null {
  const matrix = fileDirectory.getValue("ModelTransformation");
  if (matrix) return [matrix[0], matrix[1], matrix[3], matrix[4], matrix[5], matrix[7]];
  const scale = fileDirectory.getValue("ModelPixelScale");
  const tie = fileDirectory.getValue("ModelTiepoint");
  if (!scale || !tie) return null;
  // Programs that write a negative scale mean north to be up all the same, and GDAL reads them so.
  const down = Math.abs(scale[1]);
  return [scale[0], 0, tie[3] - tie[0] * scale[0], 0, -down, tie[4] + tie[1] * down];
}

/** Samples of the whole file, turned north up. What lies beyond its edges is a void, or black. */
export function turnUpright<Samples extends Float32Array | Uint16Array | Uint8Array>(
  image: GeoTIFFImage,
  upright: Upright,
  samples: ArrayLike<number>,
  Type: new (length: number) => Samples,
): Samples {
  const [width, height] = [image.getWidth(), image.getHeight()];
  const channels = samples.length / (width * height);
  // In an array of whole numbers, NaN is stored as 0.
  const turned = new Type(upright.width * upright.height * channels).fill(NaN) as Samples;
  for (let row = 0, at = 0; row < upright.height; row++) {
    for (let column = 0; column < upright.width; column++, at += channels) {
      const x = upright.columnAt(column, row);
      const y = upright.rowAt(column, row);
      if (x < 0 || x >= width || y < 0 || y >= height) continue;
      for (let channel = 0; channel < channels; channel++)
        turned[at + channel] = samples[(y * width + x) * channels + channel];
    }
  }
  return turned;
}
