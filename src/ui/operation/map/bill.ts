/** The Bursar's invoice, on paper. */
import { Surface } from "../../../hud/drawing/surface.ts";
import {
  CENTRE,
  LEFT,
  LINE_ROWS,
  RIGHT,
  TEXT_ROWS,
  textBuffer,
  widthOf,
  wrapped,
} from "../../../hud/drawing/text.ts";
import { DEGREE, TAU } from "../../../math/angle.ts";
import { channel, hex, mixPixels } from "../../../math/colour.ts";
import { hash, pick } from "../../../math/random.ts";
import { type Operation, randomFor } from "../../../operation/state/operation.ts";
import { invoiceFor } from "../../../operation/war/invoice.ts";

const INK = { black: hex(0x2c2430), faint: hex(0x8c7c6c), red: hex(0xc02828), pen: hex(0x28449c) } as const;
const PAPER = {
  colour: hex(0xf4ead0),
  band: hex(0xe8dcbc),
  aged: hex(0xc8b080),
  grain: 0.1,
  crease: 0.3,
  tearPixels: 3,
} as const;
const MARGIN = 7;
/** The rows at which the parts of the bill begin; those of the foot count up from its end. */
const HEAD = { name: 8, office: 22, rule: 31, invoice: 37, client: 48, columns: 68, items: 78 } as const;
const FOOT = { total: 116, remark: 93, stamp: 39, signature: 36, terms: 14 } as const;
const ITEM_ROWS = 9;
const COLUMNS = { countRight: MARGIN + 9, item: MARGIN + 14 } as const;
const STAMP = { tilt: -11 * DEGREE, scale: 2, padding: 6, wear: 0.1, share: 0.85 } as const;
const SIGNATURE = { pixels: 42, loops: 5.5, swing: 3.6, rows: 13, slant: 0.45, steps: 400 } as const;
const NUMBERS = 100_000;

const VERDICTS = {
  won: {
    stamps: ["Overdue", "Bad debt", "Unpaid"],
    remarks: [
      "Please remit to the crater formerly known as this office.",
      "I have checked the total twice. It was the only thing left to do.",
      "There is no charge for the ledger. I was holding it at the time.",
      "Prompt payment would be appreciated, as would a roof.",
      "You will note that I have not rounded down.",
    ],
  },
  lost: {
    stamps: ["Collected", "Foreclosed", "Seized"],
    remarks: [
      "Your wreckage has been accepted as a first instalment.",
      "We thank you for your custom, and have swept it up.",
      "The account stays open. I find that they always come back.",
      "A spirited effort. Spirit is not legal tender.",
      "Removal of your helicopter from our hillside is billed separately.",
    ],
  },
} as const;

/** The font's comma is easily taken for a figure, so a space parts the thousands. */
export function inThousands(amount: number): string {
  return amount.toLocaleString("en").replaceAll(",", " ");
}

/** Transparent where its foot is torn off. */
export function paintBill(war: Operation, width: number, height: number): Uint32Array {
  const random = randomFor(war.setup.seed, "bill", war.sorties.length);
  const { stamps, remarks } = VERDICTS[war.outcome ?? "lost"];
  const ink = new Surface(width, height);
  const write = (
    text: string,
    x: number,
    y: number,
    colour: number = INK.black,
    align = LEFT,
    scale = 1,
  ): void => textBuffer.word(text).write(ink, x, y, colour, align, scale);
  const rule = (y: number, colour: number = INK.black): void =>
    ink.wash(MARGIN, y, width - 2 * MARGIN, 1, colour);
  const right = width - MARGIN;

  write("The Tithe", width / 2, HEAD.name, INK.black, CENTRE, 2);
  write("Office of the Bursar", width / 2, HEAD.office, INK.faint, CENTRE);
  rule(HEAD.rule);
  rule(HEAD.rule + 2);
  write("Invoice", MARGIN, HEAD.invoice, INK.red);
  write(`No. ${String(war.setup.seed % NUMBERS).padStart(5, "0")}`, right, HEAD.invoice, INK.red, RIGHT);
  write("To: the pilot", MARGIN, HEAD.client);
  write(`For: damage, operation ${war.name}`, MARGIN, HEAD.client + LINE_ROWS + 1);
  write("Item", COLUMNS.item, HEAD.columns, INK.faint);
  write("No", COLUMNS.countRight, HEAD.columns, INK.faint, RIGHT);
  write("Sum", right, HEAD.columns, INK.faint, RIGHT);
  rule(HEAD.columns + LINE_ROWS, INK.faint);

  const { items, total } = invoiceFor(war);
  const totalRow = height - FOOT.total;
  for (let y = HEAD.items + ITEM_ROWS; y + ITEM_ROWS < totalRow; y += 2 * ITEM_ROWS)
    ink.wash(MARGIN, y - 1, width - 2 * MARGIN, ITEM_ROWS, PAPER.band);
  if (items.length === 0) write("Nothing, remarkably", COLUMNS.item, HEAD.items + 1);
  for (const [index, { text, count, amount }] of items.entries()) {
    const y = HEAD.items + 1 + index * ITEM_ROWS;
    write(text, COLUMNS.item, y);
    if (count !== null) write(String(count), COLUMNS.countRight, y, INK.black, RIGHT);
    write(inThousands(amount), right, y, amount < 0 ? INK.red : INK.black, RIGHT);
  }
  rule(totalRow - 4);
  write("Total due", MARGIN, totalRow + TEXT_ROWS);
  write(inThousands(total), right, totalRow, INK.red, RIGHT, 3);
  rule(totalRow + 18);

  for (const [index, line] of wrapped(pick(random, remarks), width - 2 * MARGIN).entries())
    write(line, MARGIN, height - FOOT.remark + index * (LINE_ROWS + 1), INK.pen);
  sign(ink, MARGIN + 2, height - FOOT.signature);
  write("The Bursar", MARGIN, height - FOOT.signature + LINE_ROWS, INK.faint);
  write("Terms: at once. No refunds.", width / 2, height - FOOT.terms, INK.faint, CENTRE);

  // Ink has no outline, so only what is opaque is printed.
  const paper = paintPaper(width, height).map((blank, at) =>
    channel(ink.pixels[at], 3) === 255 ? ink.pixels[at] : blank,
  );
  stamp(paper, width, pick(random, stamps), right, height - FOOT.stamp - LINE_ROWS);
  return paper;
}

/** It has been folded in three, and torn from a pad. */
function paintPaper(width: number, height: number): Uint32Array {
  const { colour, aged, grain, crease, tearPixels } = PAPER;
  return new Uint32Array(width * height).map((_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    if (height - y <= Math.abs((x % (2 * tearPixels)) - tearPixels)) return 0;
    const isCreased = y % Math.ceil(height / 3) === 0 || x === 0 || x === width - 1;
    return mixPixels(colour, aged, grain * hash(index) + (isCreased ? crease : 0));
  });
}

/** A tall first loop, and smaller ones after it. */
function sign(ink: Surface, x: number, y: number): void {
  const { pixels, loops, swing, rows, slant, steps } = SIGNATURE;
  for (let step = 0; step < steps; step++) {
    const share = step / steps;
    const angle = share * loops * TAU;
    const rise = (rows * ((1 - share) ** 4 + 2 / loops) * (1 - Math.cos(angle))) / 2;
    ink.wash(
      Math.round(x + share * pixels + swing * Math.sin(angle) + slant * rise),
      Math.round(y - rise + swing),
      1,
      1,
      INK.pen,
    );
  }
}

/** A worn rubber stamp, put down askew. It ends at the column `right`, and is centred on the row `middle`. */
function stamp(paper: Uint32Array, width: number, word: string, right: number, middle: number): void {
  const { tilt, scale, padding, wear, share } = STAMP;
  const die = new Surface(widthOf(word) * scale + 2 * padding, TEXT_ROWS * scale + 2 * padding);
  die.wash(0, 0, die.width, die.height, INK.red);
  die.wash(scale, scale, die.width - 2 * scale, die.height - 2 * scale, 0);
  textBuffer.word(word).write(die, padding, padding, INK.red, LEFT, scale);
  for (let index = 0; index < paper.length; index++) {
    const across = (index % width) - right + die.width / 2;
    const down = Math.floor(index / width) - middle;
    const column = Math.floor(across * Math.cos(tilt) + down * Math.sin(tilt) + die.width / 2);
    const row = Math.floor(down * Math.cos(tilt) - across * Math.sin(tilt) + die.height / 2);
    if (column >= 0 && column < die.width && die.pixels[row * die.width + column] === INK.red)
      paper[index] = mixPixels(paper[index], INK.red, hash(-index) < wear ? 1 - share : share);
  }
}
