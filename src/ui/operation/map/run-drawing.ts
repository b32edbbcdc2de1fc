/** The picture of a whole run: the map with every sortie on it, the log, the build and the Bursar's invoice. */
import { MAP_SIGNS } from "../../../../assets/place-icons.ts";
import { HELICOPTERS } from "../../../game/tables/helicopter-table.ts";
import { UPGRADES } from "../../../game/tables/upgrade-table.ts";
import { PALETTE } from "../../../hud/drawing/palette.ts";
import { drawIcon } from "../../../hud/drawing/shapes.ts";
import { Surface } from "../../../hud/drawing/surface.ts";
import { LEFT, LINE_ROWS, RIGHT, textBuffer, widthOf, wrapped } from "../../../hud/drawing/text.ts";
import { hex, mixPixels } from "../../../math/colour.ts";
import { endOf } from "../../../operation/ground/geometry.ts";
import type { Operation, Sortie } from "../../../operation/state/operation.ts";
import { TIERS } from "../../../operation/state/tiers.ts";
import type { Terrain } from "../../../terrain/terrain.ts";
import { drawFlag } from "../../maps/counters.ts";
import { along, pixelOf } from "../../maps/crop.ts";
import { controlOf, prominence } from "../../maps/front.ts";
import { squareAround } from "../../maps/labels.ts";
import { Plotter } from "../../maps/plotter.ts";
import { inThousands, paintBill } from "./bill.ts";
import { drawWar, landOf, warMapCrop } from "./ground.ts";
import { asShown, drawPlaces, drawWrecks, labellerFor, nameAll } from "./pieces.ts";

export const RUN_PICTURE = { width: 600, height: 338 } as const;

const MAP = { x: 7, y: 37, pixels: 294 } as const;
const HEADING = { y: 8, detailsY: 26 } as const;
const LOG = {
  x: 309,
  y: 38,
  width: 106,
  indent: 12,
  gap: 3,
  upgradeRows: 9,
  gainRows: 6,
  nameY: 310,
} as const;
const BILL = { x: 421, y: 7, width: 172, height: 324, shadowPixels: 3 } as const;
const DESK = { top: hex(0x14241e), foot: hex(0x08120e), rule: hex(0x3c5a4c), shadow: hex(0x030806) } as const;
const WORDS = {
  plain: hex(0xeef6ea),
  quiet: hex(0xa4c0b0),
  faint: hex(0x74907f),
  accent: hex(0xffd84a),
  won: hex(0x7dff8a),
  lost: hex(0xff7a64),
  glow: hex(0xe8641c),
} as const;
const SORTIE_COLOURS = [0xffe860, 0x70e0ff, 0xf0a8ff, 0x8cff80, 0xffa850, 0xa8b4ff, 0xffffff].map((rgb) =>
  hex(rgb),
);
const FLAG_PIXELS = 11;
const PATH_PIXELS = 2;

export function paintRun(war: Operation, terrain: Terrain): Uint32Array {
  const { width, height } = RUN_PICTURE;
  const page = new Surface(width, height);
  for (let row = 0; row < height; row++)
    page.wash(0, row, width, 1, mixPixels(DESK.top, DESK.foot, row / height));
  page.wash(MAP.x - 1, MAP.y - 1, MAP.pixels + 2, MAP.pixels + 2, DESK.rule);
  page.stamp(paintRunMap(asShown(war), terrain), MAP.pixels, MAP.x, MAP.y);
  const bill = paintBill(war, BILL.width, BILL.height);
  page.stamp(
    bill.map((paper) => paper && DESK.shadow),
    BILL.width,
    BILL.x + BILL.shadowPixels,
    BILL.y + BILL.shadowPixels,
  );
  page.stamp(bill, BILL.width, BILL.x, BILL.y);
  drawHeading(page, war, terrain);
  drawUpgrades(page, war, drawLog(page, war));
  writeLarge(page, "Ridgeline", LOG.x, LOG.nameY, WORDS.plain, 2);
  textBuffer.word("A helicopter war").write(page, LOG.x, LOG.nameY + 2 * LINE_ROWS + 1, WORDS.quiet);
  return page.pixels;
}

function colourOf(index: number): number {
  return SORTIE_COLOURS[index % SORTIE_COLOURS.length];
}

function paintRunMap(war: Operation, terrain: Terrain): Uint32Array {
  const crop = warMapCrop(war, MAP.pixels, MAP.pixels);
  const ground = landOf(crop, terrain);
  const control = controlOf(crop, war.places, (x, z) => prominence(terrain, x, z));
  drawWar(ground, crop, war, control);
  const plotter = new Plotter(crop, ground);
  drawWrecks(plotter, war);

  const flown = [...war.sorties.entries()].filter(([, { path }]) => path.length > 0);
  const crashes = flown
    .filter(([, sortie]) => sortie.isAirframeLost)
    .map(([, { path }]) => pixelOf(crop, endOf(path)));
  const labeller = labellerFor(
    crop,
    { ...war, convoys: [] },
    war.sorties.map(({ path }) => path),
  );
  for (const crash of crashes) labeller.reserve(squareAround(crash, MAP_SIGNS.crash.length));
  const flags = flown.map(([, { path }]) =>
    labeller.flag(squareAround(pixelOf(crop, path[0]), 1), FLAG_PIXELS),
  );
  for (const [index, { path }] of flown)
    for (const site of along(path, crop.metresPerPixel))
      plotter.surface.box(...pixelOf(crop, site), PATH_PIXELS, PATH_PIXELS, colourOf(index));
  drawPlaces(plotter, war, nameAll(labeller, crop, war), 0);
  for (const [at, [index]] of flown.entries())
    drawFlag(plotter.surface, flags[at], index + 1, colourOf(index));
  for (const crash of crashes) drawCrash(plotter.surface, ...crash);
  plotter.margins();
  return plotter.flatten();
}

function drawCrash(surface: Surface, x: number, y: number): void {
  surface.pattern(x, y, MAP_SIGNS.crash, PALETTE.reward);
  surface.pattern(x, y, MAP_SIGNS.blaze, PALETTE.danger);
}

/** In the manner of the menus' headings. */
function writeLarge(
  page: Surface,
  text: string,
  x: number,
  y: number,
  colour: number,
  scale: number,
  align = LEFT,
): void {
  const glow = colour === WORDS.plain ? WORDS.glow : mixPixels(colour, DESK.foot, 0.6);
  textBuffer.word(text).write(page, x, y + 1, glow, align, scale);
  textBuffer.word(text).write(page, x, y, colour, align, scale);
}

function drawHeading(page: Surface, { name, outcome, setup, sorties }: Operation, terrain: Terrain): void {
  const verdict = outcome === "won" ? "Victory" : outcome === "lost" ? "Defeat" : "Unfinished";
  const right = LOG.x + LOG.width;
  const title = `Operation ${name}`;
  const fits = (widthOf(title) + widthOf(` ${verdict}`)) * 3 < right - MAP.x;
  writeLarge(page, fits ? title : name, MAP.x, HEADING.y - 1, WORDS.plain, 3);
  writeLarge(page, verdict, right, HEADING.y - 1, outcome === "won" ? WORDS.won : WORDS.lost, 3, RIGHT);
  const minutes = Math.max(1, Math.round(sorties.reduce((sum, { seconds }) => sum + seconds, 0) / 60));
  const details = [
    setup.day ? `Daily ${setup.day}` : `Seed ${setup.seed}`,
    terrain.name,
    HELICOPTERS[setup.helicopter].label,
    `${TIERS[setup.tier].label}, ${setup.difficulty}`,
    `${minutes} min`,
  ];
  textBuffer.word(details.join("  /  ")).write(page, MAP.x, HEADING.detailsY + 1, WORDS.quiet);
}

function resultOf({ outcome, isAirframeLost }: Sortie): string {
  return outcome === "won" ? "Won" : isAirframeLost ? "Went down" : "Lost";
}

/** Returns the first free row below it. */
function drawLog(page: Surface, { sorties }: Operation): number {
  let y: number = LOG.y;
  for (const [index, sortie] of sorties.entries()) {
    const x = LOG.x + LOG.indent;
    drawFlag(
      page,
      { x: LOG.x - 1, y: y - 1, width: FLAG_PIXELS, height: FLAG_PIXELS },
      index + 1,
      colourOf(index),
    );
    for (const line of wrapped(sortie.title, LOG.width - LOG.indent).slice(0, 2)) {
      textBuffer.word(line).write(page, x, y, WORDS.plain);
      y += LINE_ROWS;
    }
    textBuffer.word(resultOf(sortie)).write(page, x, y, WORDS[sortie.outcome]);
    if (sortie.isAirframeLost) drawCrash(page, x + widthOf(resultOf(sortie)) + LINE_ROWS, y + 2);
    textBuffer.word(inThousands(sortie.score)).write(page, LOG.x + LOG.width, y, WORDS.quiet, RIGHT);
    y += LINE_ROWS + LOG.gap + 1;
  }
  return y;
}

/** Each says what it does, if there is room for all to. */
function drawUpgrades(page: Surface, { upgrades }: Operation, top: number): void {
  if (upgrades.length === 0) return;
  page.wash(LOG.x, top, LOG.width, 1, DESK.rule);
  const gains = upgrades.map((kind) => wrapped(UPGRADES[kind].gain, LOG.width));
  let y = top + 2 * LOG.gap;
  const hasRoom =
    y + upgrades.length * (LOG.upgradeRows + LOG.gap) + gains.flat().length * LOG.gainRows < LOG.nameY;
  for (const [index, kind] of upgrades.entries()) {
    drawIcon(page, kind, LOG.x + 4, y, WORDS.accent);
    textBuffer.word(UPGRADES[kind].label).write(page, LOG.x + LOG.indent, y + 1, WORDS.accent);
    y += LOG.upgradeRows;
    if (!hasRoom) continue;
    for (const line of gains[index]) {
      textBuffer.word(line).write(page, LOG.x, y, WORDS.faint);
      y += LOG.gainRows;
    }
    y += LOG.gap;
  }
}
