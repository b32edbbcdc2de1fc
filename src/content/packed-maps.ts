/**
 * The form in which the shipped `.map` files travel, which compresses to under half the size of their text.
 * A brush uses the same few coordinates over and over, so each is written out once for a brush and then referred to.
 * scripts/build/pack-maps.ts writes it.
 */

/** One of x, y and z, through every point of every file. */
interface PackedAxis {
  /** A character for each point. Its code, less FIRST_PICK, is a place among the brush's coordinates, the latest first. */
  readonly picks: string;
  /** The coordinates for the picks that are NEW_PICK, parted by spaces. */
  readonly coordinates: string;
}

export interface PackedMaps {
  /** Each file's text by its name, with SIDE_MARK for the three points of each side. */
  readonly outlines: Readonly<Record<string, string>>;
  readonly axes: readonly PackedAxis[];
}

export const SIDE_MARK = "|";
export const NEW_PICK = "#";
export const FIRST_PICK = NEW_PICK.charCodeAt(0) + 1;

class AxisReader {
  readonly recent: string[] = [];
  private readonly picks: Iterator<string>;
  private readonly coordinates: Iterator<string>;

  constructor({ picks, coordinates }: PackedAxis) {
    this.picks = picks[Symbol.iterator]();
    this.coordinates = coordinates.split(" ").values();
  }

  next(): string {
    const pick: string = this.picks.next().value;
    const coordinate: string =
      pick === NEW_PICK
        ? this.coordinates.next().value
        : this.recent.splice(pick.charCodeAt(0) - FIRST_PICK, 1)[0];
    this.recent.unshift(coordinate);
    return coordinate;
  }
}

/** Each file's name and text. */
export function* unpackMaps({ outlines, axes }: PackedMaps): Generator<[name: string, text: string]> {
  const readers = axes.map((axis) => new AxisReader(axis));
  const point = (): string => `(${readers.map((reader) => reader.next()).join(" ")})`;
  const expand = (mark: string): string => {
    if (mark === SIDE_MARK) return point() + point() + point();
    for (const { recent } of readers) recent.length = 0;
    return mark;
  };
  for (const [name, outline] of Object.entries(outlines)) yield [name, outline.replace(/[{|]/g, expand)];
}
