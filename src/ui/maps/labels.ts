/** Finds room on a map for names and numbers, so that none lies over another or over a place. */
import type { Box } from "../../hud/drawing/layout.ts";
import { TEXT_ROWS, widthOf } from "../../hud/drawing/text.ts";
import { least } from "../../operation/ground/geometry.ts";

export type Rectangle = Readonly<Box>;

export interface Label extends Rectangle {
  readonly lines: readonly string[];
}

export const LABEL = { padding: 1, lineRows: TEXT_ROWS + 1 } as const;
/** Where a thing may go beside its anchor, best first: -1 is left or above, 0 is centred, and 1 is right or below. */
// biome-ignore format: a table
const SIDES = [
  [0, 1], [0, -1], [1, 0], [-1, 0], [0.5, 1], [-0.5, 1], [0.5, -1], [-0.5, -1], [1, 0.5], [-1, 0.5], [1, -0.5], [-1, -0.5],
  [0.8, 1], [-0.8, 1], [0.8, -1], [-0.8, -1],
] as const;
const CORNERS = [[1, -0.7], [-1, -0.7], [1, 0.7], [-1, 0.7], ...SIDES] as const;
/** A side is passed over for the next if that covers this many fewer pixels of line. */
const PIXELS_PER_RANK = 1.2;
const FLAG_GAPS_PIXELS = [0, 4, 9, 16];

function overlap(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** How far a pixel is from a box. Inside it, zero. */
export function gapTo(box: Rectangle, x: number, y: number): number {
  return Math.hypot(
    Math.max(0, box.x - x, x - box.x - box.width),
    Math.max(0, box.y - y, y - box.y - box.height),
  );
}

export function squareAround([x, y]: readonly [number, number], pixels: number): Rectangle {
  return { x: x - (pixels >> 1), y: y - (pixels >> 1), width: pixels, height: pixels };
}

/** Whatever is placed first has the first choice. */
export class Labeller {
  private readonly taken: Rectangle[];

  constructor(
    private readonly bounds: Pick<Rectangle, "width" | "height">,
    obstacles: readonly Rectangle[],
    /** Pixels of lines that should stay in sight, and are covered only for want of other room. */
    private readonly lines: readonly (readonly [number, number])[],
  ) {
    this.taken = [...obstacles];
  }

  reserve(box: Rectangle): void {
    this.taken.push(box);
  }

  /** On one line, or else two, or else its first word alone. It is null if there is no room even for that. */
  name(anchor: Rectangle, name: string): Label | null {
    const words = name.split(" ");
    for (const lines of [[name], words, words.slice(0, 1)]) {
      const width = Math.max(...lines.map(widthOf)) + 2 * LABEL.padding;
      const height = lines.length * LABEL.lineRows - 1 + 2 * LABEL.padding;
      const room = this.claim(SIDES.map((side) => beside(anchor, width, height, side, 1)));
      if (room) return { ...room, lines };
    }
    return null;
  }

  /** A square for a number. It must be shown, so where there is no room it covers its anchor. */
  flag(anchor: Rectangle, pixels: number): Rectangle {
    const choices = FLAG_GAPS_PIXELS.flatMap((gap) =>
      CORNERS.map((side) => beside(anchor, pixels, pixels, side, gap)),
    );
    return this.claim(choices) ?? beside(anchor, pixels, pixels, [0, 0], 0);
  }

  private claim(choices: readonly Rectangle[]): Rectangle | undefined {
    const { bounds, taken } = this;
    const free = choices.filter(
      (box) =>
        box.x > 0 &&
        box.y > 0 &&
        box.x + box.width < bounds.width &&
        box.y + box.height < bounds.height &&
        !taken.some((other) => overlap(box, other)),
    );
    const covered = (box: Rectangle): number =>
      this.lines.filter(
        ([x, y]) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
      ).length;
    const room = least(free, (box) => covered(box) + PIXELS_PER_RANK * choices.indexOf(box));
    if (room) taken.push({ x: room.x - 1, y: room.y - 1, width: room.width + 2, height: room.height + 2 });
    return room;
  }
}

function beside(
  anchor: Rectangle,
  width: number,
  height: number,
  [across, down]: readonly [number, number],
  gap: number,
): Rectangle {
  return {
    x: Math.round(anchor.x + (anchor.width - width) / 2 + across * ((anchor.width + width) / 2 + gap)),
    y: Math.round(anchor.y + (anchor.height - height) / 2 + down * ((anchor.height + height) / 2 + gap)),
    width,
    height,
  };
}
