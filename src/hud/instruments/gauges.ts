/** Without the panel: hull and boost at the lower left, and missiles at the lower right. The rest shows once it matters. */

import { incomingMissile, isSeen } from "../../game/sensors/threats.ts";
import type { Aircraft } from "../../game/state/aircraft.ts";
import { type Arms, chosenWeapon } from "../../game/state/arms.ts";
import type { Unit } from "../../game/state/unit.ts";
import type { World } from "../../game/state/world.ts";
import { SYSTEMS } from "../../game/state/wreck.ts";
import { WEAPONS } from "../../game/tables/weapon-table.ts";
import type { HudContext } from "../drawing/context.ts";
import { type Box, createBox, setBox } from "../drawing/layout.ts";
import { PALETTE } from "../drawing/palette.ts";
import { drawIcon, type Icon } from "../drawing/shapes.ts";
import type { Surface } from "../drawing/surface.ts";
import { LEFT, LINE_ROWS, RIGHT, textBuffer } from "../drawing/text.ts";

/** The blocks stand just inside the arrows, within `reachPixels` of the middle, and slide in past a touch button. */
const CORNER = { edgePixels: 22, reachPixels: 140, slidePixels: 70 } as const;
const BAR = { iconPixels: 8, pixels: 40, rows: 3 } as const;
const BLOCK_PIXELS = BAR.iconPixels + BAR.pixels;
export const LOW_SHARE = 0.3;
/** Fuel and cannon rounds show below these shares. */
const MATTERS = { fuel: 0.4, rounds: 0.25 } as const;
const PIP = { pitch: 4, height: 6, perRow: 12 } as const;
/** While the boost charges, stripes run along the empty part of its bar. */
const STRIPES = { pitch: 5, ticksPerPixel: 2, leastCharge: 0.05 } as const;

const block = createBox();

/** The place for a block in a lower corner: `side` is -1 for the left and 1 for the right. Null if there is none. */
export function takeCorner(
  { surface, layout, bottom }: HudContext,
  side: number,
  width: number,
  height: number,
): Box | null {
  const inset = Math.max(CORNER.edgePixels, (surface.width >> 1) - CORNER.reachPixels);
  setBox(
    block,
    side < 0 ? inset : surface.width - inset - width,
    bottom - CORNER.edgePixels - height,
    width,
    height,
  );
  const isPlaced =
    layout.slide(block, 0, -1, CORNER.slidePixels / 2) ||
    layout.slide(block, -side, 0, CORNER.slidePixels) ||
    layout.slide(block, 0, -1, block.y);
  return isPlaced ? block : null;
}

export function drawGauges(context: HudContext, world: World, player: Unit, isCalm: boolean): void {
  const { arms, aircraft } = player;
  if (aircraft) drawAirframeGauges(context, world, player, aircraft, isCalm);
  if (arms) drawMissilesLeft(context, arms, incomingMissile(world, player) !== null);
}

function drawAirframeGauges(
  context: HudContext,
  world: World,
  player: Unit,
  aircraft: Aircraft,
  isCalm: boolean,
): void {
  const { surface, layout } = context;
  const cannon = player.arms?.slots[0];
  const rounds = cannon?.most ? cannon.rounds / cannon.most : 1;
  const rows = 2 + Number(aircraft.fuel < MATTERS.fuel) + Number(rounds < MATTERS.rounds);
  const place = takeCorner(context, -1, BLOCK_PIXELS, rows * LINE_ROWS);
  if (!place) return;
  layout.reserveBox(place);
  const { x } = place;
  let y = place.y + place.height - LINE_ROWS;
  drawIcon(surface, "boost", x + 2, y, boostColour(aircraft));
  drawBoost(surface, x + BAR.iconPixels, y + 1, BAR.pixels, aircraft, isCalm ? 0 : world.tick);
  y = drawBar(surface, x, y - LINE_ROWS, "hull", player.health / player.spec.health);
  if (aircraft.fuel < MATTERS.fuel) y = drawBar(surface, x, y, "fuel", aircraft.fuel);
  if (rounds < MATTERS.rounds) y = drawBar(surface, x, y, "rounds", rounds);
  if (isSeen(world, player)) {
    drawIcon(surface, "eye", x + 4, y, PALETTE.ground);
    layout.reserve(x, y, BAR.iconPixels + 1, LINE_ROWS);
  }
  let isDamaged = false;
  for (const system of SYSTEMS) isDamaged ||= player.crippled[system];
  if (isDamaged)
    layout.write(textBuffer.word("Damaged"), x + BAR.iconPixels + 4, y - 1, PALETTE.ground, LEFT);
}

/** Returns the row for the next bar up. */
function drawBar(surface: Surface, x: number, y: number, icon: Icon, share: number): number {
  const colour = share <= LOW_SHARE ? PALETTE.danger : PALETTE.instrument;
  drawIcon(surface, icon, x + 2, y, colour);
  surface.gauge(x + BAR.iconPixels, y + 1, BAR.pixels, BAR.rows, share, colour);
  return y - LINE_ROWS;
}

function isCharging({ skim, wallHug, boost }: Aircraft): boolean {
  return boost < 1 && skim + Math.abs(wallHug) > STRIPES.leastCharge;
}

function boostColour(aircraft: Aircraft): number {
  return aircraft.isBoosting || isCharging(aircraft) ? PALETTE.bright : PALETTE.friend;
}

export function drawBoost(
  surface: Surface,
  x: number,
  y: number,
  pixels: number,
  aircraft: Aircraft,
  tick: number,
): void {
  surface.gauge(
    x,
    y,
    pixels,
    BAR.rows,
    aircraft.boost,
    aircraft.isBoosting ? PALETTE.bright : PALETTE.friend,
  );
  if (!isCharging(aircraft)) return;
  const filled = Math.ceil(pixels * aircraft.boost);
  const phase = Math.floor(tick / STRIPES.ticksPerPixel) % STRIPES.pitch;
  for (let column = phase; column < pixels - 1; column += STRIPES.pitch) {
    if (column < filled) continue;
    for (let row = 0; row < BAR.rows; row++)
      surface.wash(x + column + (row & 1), y + row, 1, 1, PALETTE.friend);
  }
  surface.box(x + Math.min(filled, pixels - 1), y - 1, 1, BAR.rows + 2, PALETTE.bright);
}

/** A pip for each missile, in the colour of the enemies that it is for. A large load packs them closer. */
export function drawMissilePips(surface: Surface, right: number, y: number, { slots }: Arms): void {
  let count = 0;
  for (const { weapon, most } of slots) if (WEAPONS[weapon].seeker) count += most;
  const pitch = Math.min(PIP.pitch, (PIP.perRow * PIP.pitch) / count);
  let pip = 0;
  for (const { weapon, most, rounds } of slots) {
    const { seeker, against } = WEAPONS[weapon];
    const colour = against === "air" ? PALETTE.air : PALETTE.ground;
    for (let round = 1; seeker && round <= most; round++) {
      const x = right - 2 - Math.round(pip++ * pitch);
      if (round > rounds) surface.box(x, y + PIP.height - 1, 1, 1, PALETTE.dim);
      else if (pitch < PIP.pitch) surface.box(x, y, 1, PIP.height, colour);
      else drawIcon(surface, "missile", x, y, colour);
    }
  }
}

/** Above the missiles stand any chosen weapon but the cannon, and the decoys while they are needed. */
function drawMissilesLeft(context: HudContext, arms: Arms, showsDecoys: boolean): void {
  const { surface, layout } = context;
  const place = takeCorner(context, 1, BLOCK_PIXELS, PIP.height + 2);
  if (!place) return;
  layout.reserveBox(place);
  const right = place.x + place.width;
  drawMissilePips(surface, right, place.y, arms);
  let y = place.y - LINE_ROWS;
  const weapon = chosenWeapon(arms);
  if (weapon.firedFrom !== "turret") {
    textBuffer.word(weapon.label);
    if (!weapon.seeker) textBuffer.word(" ").number(Math.floor(arms.slots[arms.chosen].rounds));
    if (layout.write(textBuffer, right, y, PALETTE.bright, RIGHT)) y -= LINE_ROWS;
  }
  const decoys = showsDecoys
    ? Math.min(PIP.perRow, Math.floor(arms.decoys.flare) + Math.floor(arms.decoys.chaff))
    : 0;
  for (let decoy = 0; decoy < decoys; decoy++)
    drawIcon(surface, "decoy", right - 2 - decoy * PIP.pitch, y + 2, PALETTE.friend);
}
