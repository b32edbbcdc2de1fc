/** Esri's ASCII grid, `.asc`: a few lines of names and values, then the heights, row by row from the north. */
import { checkCells } from "../limits.ts";
import { withLikelyUnits } from "./placement.ts";
import { inMetres, metresOrVoid, plainRaster, type Raster } from "./raster.ts";
import { notANumber, numberIn } from "./text-numbers.ts";

export function readEsriGrid(bytes: Uint8Array): Raster {
  const text = new TextDecoder().decode(bytes);
  const header = new Map<string, number>();
  const entry = /\s*(?!nan\b)([a-z]\w*)[ \t]+(\S+)/iy;
  const word = /\S+/g;
  for (let found = entry.exec(text); found; found = entry.exec(text)) {
    const value = numberIn(found[2]);
    if (value === null) throw notANumber(found[2], text, entry.lastIndex);
    header.set(found[1].toLowerCase(), value);
    word.lastIndex = entry.lastIndex;
  }
  const [width, height] = [header.get("ncols") ?? NaN, header.get("nrows") ?? NaN];
  if (!Number.isInteger(width) || !Number.isInteger(height))
    throw new Error('it does not begin as an Esri grid does, with "ncols" and "nrows"');
  checkCells(width, height);

  // A declared -3.4e38 is not exact in float32.
  const declared = Math.fround(header.get("nodata_value") ?? NaN);
  // A short file that claims a vast grid must not take the memory for one.
  const values = new Float32Array(Math.min(width * height, text.length));
  let count = 0;
  for (let found = word.exec(text); found; found = word.exec(text)) {
    const value = numberIn(found[0]);
    if (value === null) throw notANumber(found[0], text, found.index);
    values[count++] = Math.fround(value) === declared ? NaN : metresOrVoid(value);
  }
  if (count !== width * height)
    throw new Error(`it holds ${count} heights, but ${width} x ${height} cells need ${width * height}`);

  const [cellWidth, cellHeight] = ["dx", "dy"].map(
    (name) => header.get(name) ?? header.get("cellsize") ?? NaN,
  );
  const west = header.get("xllcorner") ?? (header.get("xllcenter") ?? NaN) - cellWidth / 2;
  const south = header.get("yllcorner") ?? (header.get("yllcenter") ?? NaN) - cellHeight / 2;
  const north = south + height * cellHeight;
  const isPlaced = Number.isFinite(west + north) && cellWidth > 0 && cellHeight > 0;
  const placement = isPlaced ? withLikelyUnits({ west, north, cellWidth, cellHeight }) : null;
  return plainRaster({ width, height }, placement, inMetres(values));
}
