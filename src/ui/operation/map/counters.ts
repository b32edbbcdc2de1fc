/** The pieces on an operation's map: a counter for each place, its name, and flags with numbers. */
import { PLACE_ICONS } from "../../../../assets/place-icons.ts";
import { PALETTE } from "../../../hud/drawing/palette.ts";
import type { Surface } from "../../../hud/drawing/surface.ts";
import { CENTRE, TEXT_ROWS, textBuffer } from "../../../hud/drawing/text.ts";
import { hex, mixPixels } from "../../../math/colour.ts";
import { hash } from "../../../math/random.ts";
import type { Place } from "../../../operation/state/operation.ts";
import { type Crop, pixelOf } from "../../maps/crop.ts";
import { LABEL, type Label, type Rectangle, squareAround } from "./labels.ts";

/** From a sign to the outside of its counter's dark edge. */
const RIM_PIXELS = 3;
const SHADE = { face: 0.22, burnt: 0.6, fallen: 0.12, light: 0.25, sign: 0.35, name: 0.62 } as const;
const PIPS = { pixels: 2, pitch: 3 } as const;
const RUIN = {
  colour: hex(0x68646c),
  sign: hex(0xb0a8a4),
  ember: hex(0xff8c28),
  smoke: hex(0xd0ccd0, 170),
  puffs: 3,
} as const;
const FRIENDLY = hex(0x1c74c8);
const NAME_BACKING = hex(0x0c0810, 200);
/** The map's animations repeat after this many frames. */
export const FRAMES = 4;

function colourOf({ holder }: Place): number {
  return { friend: PALETTE.friend, foe: PALETTE.danger, nobody: RUIN.colour }[holder];
}

export function counterOf(crop: Crop, place: Place): Rectangle {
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

export function drawCounter(surface: Surface, box: Rectangle, place: Place, frame: number): void {
  if (place.holder === "nobody") {
    drawRuin(surface, box, place, frame);
    return;
  }
  const face = place.holder === "foe" ? mixPixels(PALETTE.danger, PALETTE.outline, SHADE.face) : FRIENDLY;
  drawPlate(surface, box, face);
  drawSign(surface, box, place, PALETTE.bright, face, () => true);
  const left = box.x + ((box.width - place.level * PIPS.pitch + 1) >> 1);
  if (place.level > 0)
    surface.wash(left - 1, box.y - 2, place.level * PIPS.pitch + 1, PIPS.pixels + 2, PALETTE.outline);
  for (let pip = 0; pip < place.level; pip++)
    surface.wash(left + pip * PIPS.pitch, box.y - 1, PIPS.pixels, PIPS.pixels, PALETTE.reward);
}

function drawSign(
  surface: Surface,
  box: Rectangle,
  { type }: Place,
  lit: number,
  face: number,
  isLeft: (column: number, row: number) => boolean,
): void {
  const inks: Readonly<Record<string, number>> = {
    "#": lit,
    "+": mixPixels(lit, face, SHADE.sign),
    o: PALETTE.outline,
  };
  for (const [row, marks] of PLACE_ICONS[type].entries())
    for (const [column, mark] of [...marks].entries())
      if (inks[mark] && isLeft(column, row))
        surface.wash(box.x + RIM_PIXELS + column, box.y + RIM_PIXELS + row, 1, 1, inks[mark]);
}

/** A burnt counter, struck through and still smoking. */
function drawRuin(surface: Surface, box: Rectangle, place: Place, frame: number): void {
  const face = mixPixels(RUIN.colour, PALETTE.outline, SHADE.burnt);
  drawPlate(surface, box, face);
  drawSign(
    surface,
    box,
    place,
    mixPixels(RUIN.sign, face, SHADE.sign),
    face,
    (column, row) => hash(place.id + column * box.width + row * box.width ** 2) > SHADE.fallen,
  );
  for (let step = 1; step < box.width - 1; step++)
    for (const x of [box.x + step, box.x + box.width - 1 - step])
      surface.wash(x, box.y + step, 1, 1, RUIN.ember);
  for (let puff = 0; puff < RUIN.puffs; puff++) {
    const rise = puff * FRAMES + frame;
    const size = puff === 1 ? 3 : 2;
    surface.wash(
      box.x + (box.width >> 1) + (rise >> 1) - (puff & 1),
      box.y - 1 - rise,
      size,
      size,
      RUIN.smoke,
    );
  }
}

export function drawName(surface: Surface, label: Label, place: Place): void {
  const colour =
    place.holder === "nobody" ? RUIN.sign : mixPixels(colourOf(place), PALETTE.bright, SHADE.name);
  surface.wash(label.x, label.y, label.width, label.height, NAME_BACKING);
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
