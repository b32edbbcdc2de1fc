/** The pieces on the map of an operation or of the campaign: a counter for each place, its name, and flags with numbers. */
import { MAP_SIGNS, PLACE_ICONS } from "../../../assets/place-icons.ts";
import { PALETTE } from "../../hud/drawing/palette.ts";
import { Surface } from "../../hud/drawing/surface.ts";
import { CENTRE, TEXT_ROWS, textBuffer } from "../../hud/drawing/text.ts";
import { hex, mixPixels } from "../../math/colour.ts";
import { hash } from "../../math/random.ts";
import type { Place } from "../../operation/state/operation.ts";
import { type Crop, pixelOf } from "./crop.ts";
import { LABEL, type Label, type Rectangle, squareAround } from "./labels.ts";

/** From a sign to the outside of its counter's dark edge. */
const RIM_PIXELS = 3;
const SHADE = { face: 0.22, light: 0.25, sign: 0.35, name: 0.62, trophy: 0.3 } as const;
const PIPS = { pixels: 2, pitch: 3 } as const;
const RUIN = {
  face: hex(0x38343c),
  sign: hex(0xb8b0ac),
  ember: hex(0xff7820),
  smoke: hex(0xc8c4c8, 150),
  puffs: 2,
  brokenShare: 0.22,
  jagPixels: 2.5,
} as const;
const FRIENDLY = hex(0x1c74c8);
const NAME_BACKING = hex(0x0c0810, 200);
/** The map's animations repeat after this many frames. */
export const FRAMES = 4;

export type Piece = Pick<Place, "id" | "type" | "holder" | "level" | "x" | "z">;

export function counterOf(crop: Crop, place: Piece): Rectangle {
  return squareAround(pixelOf(crop, place), PLACE_ICONS[place.type].length + 2 * RIM_PIXELS);
}

/** A box without its corner pixels. */
function rounded(surface: Surface, { x, y, width, height }: Rectangle, inset: number, colour: number): void {
  surface.wash(x + inset + 1, y + inset, width - 2 * inset - 2, height - 2 * inset, colour);
  surface.wash(x + inset, y + inset + 1, width - 2 * inset, height - 2 * inset - 2, colour);
}

/** A raised plate, lit from above. */
function drawPlate(surface: Surface, box: Rectangle, face: number): void {
  rounded(surface, box, 0, PALETTE.outline);
  rounded(surface, box, 1, face);
  surface.wash(box.x + 2, box.y + 1, box.width - 4, 1, mixPixels(face, PALETTE.bright, SHADE.light));
  surface.wash(
    box.x + 2,
    box.y + box.height - 2,
    box.width - 4,
    1,
    mixPixels(face, PALETTE.outline, SHADE.light),
  );
}

export function drawCounter(surface: Surface, box: Rectangle, place: Piece, frame: number): void {
  if (place.holder === "nobody") {
    drawRuin(surface, box, place, frame);
    return;
  }
  const face = place.holder === "foe" ? mixPixels(PALETTE.danger, PALETTE.outline, SHADE.face) : FRIENDLY;
  drawPlate(surface, box, face);
  drawSign(surface, box, place, PALETTE.bright, face);
  const left = box.x + ((box.width - place.level * PIPS.pitch + 1) >> 1);
  if (place.level > 0)
    surface.wash(left - 1, box.y - 2, place.level * PIPS.pitch + 1, PIPS.pixels + 2, PALETTE.outline);
  for (let pip = 0; pip < place.level; pip++)
    surface.wash(left + pip * PIPS.pitch, box.y - 1, PIPS.pixels, PIPS.pixels, PALETTE.reward);
}

/** One of the player's own counters, with a square picture in place of its sign. */
export function drawTrophy(surface: Surface, box: Rectangle, picture: Uint32Array): void {
  drawPlate(surface, box, mixPixels(FRIENDLY, PALETTE.outline, SHADE.trophy));
  const side = Math.sqrt(picture.length);
  const inset = (box.width - side) >> 1;
  surface.stamp(picture, side, box.x + inset, box.y + inset);
}

function drawSign(surface: Surface, box: Rectangle, { type }: Piece, lit: number, face: number): void {
  const inks: Readonly<Record<string, number>> = {
    "#": lit,
    "+": mixPixels(lit, face, SHADE.sign),
    o: PALETTE.outline,
  };
  for (const [row, marks] of PLACE_ICONS[type].entries())
    for (const [column, mark] of [...marks].entries())
      if (inks[mark]) surface.wash(box.x + RIM_PIXELS + column, box.y + RIM_PIXELS + row, 1, 1, inks[mark]);
}

/** A burnt counter whose upper right corner has broken off, with fire and smoke in the break. */
function drawRuin(surface: Surface, box: Rectangle, place: Piece, frame: number): void {
  const { width, height } = box;
  const whole = new Surface(width, height);
  const inside = { x: 0, y: 0, width, height };
  drawPlate(whole, inside, RUIN.face);
  drawSign(whole, inside, place, RUIN.sign, RUIN.face);
  for (const [at, colour] of whole.pixels.entries()) {
    const [column, row] = [at % width, Math.floor(at / width)];
    const depth = row - column + RUIN.brokenShare * width + RUIN.jagPixels * hash(place.id * width + column);
    if (colour && depth > 0)
      surface.wash(box.x + column, box.y + row, 1, 1, depth <= 1 ? PALETTE.outline : colour);
  }
  const [x, y] = [box.x + width - RIM_PIXELS - 1, box.y + RIM_PIXELS];
  for (let puff = 0; puff < RUIN.puffs; puff++) {
    const rise = (puff + 1) * FRAMES + frame;
    surface.wash(x + (rise >> 2) - 2 * (puff & 1), y - rise, 2 + puff, 2 + puff, RUIN.smoke);
  }
  const flame = MAP_SIGNS.flame.map((row) => (frame & 1 ? [...row].reverse().join("") : row));
  surface.pattern(x, y, flame, RUIN.ember);
  surface.wash(x - (frame & 1), y, 2, 2, PALETTE.reward);
}

export function drawName(surface: Surface, label: Label, place: Piece): void {
  const colour =
    place.holder === "nobody"
      ? RUIN.sign
      : mixPixels(place.holder === "foe" ? PALETTE.danger : PALETTE.friend, PALETTE.bright, SHADE.name);
  drawLabel(surface, label, colour);
}

export function drawLabel(surface: Surface, label: Label, colour: number, backing = NAME_BACKING): void {
  surface.wash(label.x, label.y, label.width, label.height, backing);
  for (const [row, line] of label.lines.entries())
    textBuffer
      .word(line)
      .write(
        surface,
        label.x + label.width / 2,
        label.y + LABEL.padding + row * LABEL.lineRows,
        colour,
        CENTRE,
      );
}

/** The figure is as large as fits. */
export function drawFlag(surface: Surface, box: Rectangle, number: number, colour: number): void {
  const scale = Math.max(1, Math.floor((box.height - 4) / TEXT_ROWS));
  drawPlate(surface, box, colour);
  const top = box.y + ((box.height - TEXT_ROWS * scale) >> 1);
  textBuffer.number(number).write(surface, box.x + box.width / 2, top, PALETTE.outline, CENTRE, scale);
}
