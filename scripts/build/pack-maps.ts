/** Writes `.map` files in the form that src/content/packed-maps.ts describes. It expects TrenchBroom's layout. */
import { FIRST_PICK, NEW_PICK, type PackedMaps, SIDE_MARK } from "../../src/content/packed-maps.ts";

const POINT = String.raw`\( (\S+ \S+ \S+) \)`;
/** The start of a brush, or a side: its three points and its texture. The texture's alignment is not kept. */
const BRUSH_OR_SIDE = new RegExp(String.raw`\{|^${POINT} ${POINT} ${POINT} (\S+).*`, "gm");

class AxisWriter {
  readonly recent: string[] = [];
  readonly coordinates: string[] = [];
  picks = "";

  write(coordinate: string): void {
    const place = this.recent.indexOf(coordinate);
    if (place < 0) this.coordinates.push(coordinate);
    else this.recent.splice(place, 1);
    this.picks += place < 0 ? NEW_PICK : String.fromCharCode(FIRST_PICK + place);
    this.recent.unshift(coordinate);
  }
}

export function packMaps(files: readonly (readonly [name: string, text: string])[]): PackedMaps {
  const writers = [new AxisWriter(), new AxisWriter(), new AxisWriter()];
  const pack = (match: string, first: string, second: string, third: string, texture: string): string => {
    if (match === "{") {
      for (const { recent } of writers) recent.length = 0;
      return match;
    }
    for (const point of [first, second, third])
      for (const [axis, coordinate] of point.split(" ").entries()) writers[axis].write(coordinate);
    return `${SIDE_MARK}${texture} `;
  };
  const outlineOf = (text: string): string =>
    text
      .replace(/^\/\/.*\n/gm, "")
      .replace(BRUSH_OR_SIDE, pack)
      .replace(/(?<=[{}" ])\n/g, "");
  return {
    outlines: Object.fromEntries(files.map(([name, text]) => [name, outlineOf(text)])),
    axes: writers.map(({ picks, coordinates }) => ({ picks, coordinates: coordinates.join(" ") })),
  };
}
