/**
 * Markers on the enemies in view, drawn around the model and never over it: corners for the target, a ring for one
 * that is painted, and an icon for its state. A clearly visible enemy with nothing to report gets none.
 */
import { rangeMetres } from "../../game/sensors/sight.ts";
import { type Arms, chosenWeapon } from "../../game/state/arms.ts";
import { guidanceOf } from "../../game/state/seats.ts";
import type { Unit } from "../../game/state/unit.ts";
import type { World } from "../../game/state/world.ts";
import { PAINT } from "../../game/weapons/salvo.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import type { HudContext } from "../drawing/context.ts";
import { PALETTE } from "../drawing/palette.ts";
import { drawArc, drawCorners, drawIcon, stackIcon } from "../drawing/shapes.ts";
import type { Surface } from "../drawing/surface.ts";
import { CENTRE, LINE_ROWS, textBuffer } from "../drawing/text.ts";
import type { Contact } from "./contacts.ts";

/** The state of the player's targeting in this frame. */
export interface Aiming {
  target: Contact | null;
  /** From 1 as a target is taken to 0 once its corners have closed in. */
  snap: number;
  /** The chosen weapon is on the target and in range. */
  hasClearShot: boolean;
  /** The missile key would fire. */
  hasMissileShot: boolean;
  /** The player's lock on the target, from 0 to 1. */
  lock: number;
  /** The enemy that has just been painted. */
  flashingId: number | null;
  isCalm: boolean;
}

const CORNERS = { gapPixels: 1, armPixels: 3, partArmPixels: 2, lockedArmPixels: 8, snapPixels: 10 } as const;
/** A model this wide is plain to see. */
const PLAIN_PIXELS = 14;
/** Enemies farther than this get a smaller marker. */
const NEAR_METRES = 450;
const RING = {
  leastPixels: 6,
  mostPixels: 28,
  gapPixels: 2,
  closingPixels: 8,
  leastArc: 0.02,
  wholeArc: 0.125,
} as const;
const HEALTH_BAR = { pixels: 15, rows: 3 } as const;
const PIPS = { pitch: 5, rows: 7 } as const;
const LABEL_SLIDE_PIXELS = 20;

/** Draws an enemy's marks, and keeps text off them and the model. Returns the highest row that they reach. */
export function drawBracket(
  { surface, layout }: HudContext,
  contact: Contact,
  arms: Arms,
  aiming: Aiming,
): number {
  const { unit, box, isHidden } = contact;
  const x = Math.floor(box.x + box.width / 2);
  const isTarget = contact === aiming.target;
  const assigned = countOf(arms.painted, unit.id);
  const radius = drawPaint(surface, contact, arms, assigned, aiming);
  const isFramed = isTarget || radius > 0;
  const margin = isTarget ? CORNERS.gapPixels + 1 : 1;
  const reach = radius > 0 ? radius : box.height / 2 + margin;
  let foot = Math.ceil(box.y + box.height / 2 + reach);

  if (isTarget && radius === 0) drawTargetCorners(surface, contact, arms, aiming);
  // Against its boss's hull, a part that can be hurt would not stand out.
  else if (unit.spec.isPart && !isHidden && radius === 0)
    drawCorners(surface, box, 0, CORNERS.partArmPixels, PALETTE.reward);
  if (isTarget && unit.health < unit.spec.health && !unit.spec.isBoss) {
    const { pixels, rows } = HEALTH_BAR;
    surface.gauge(x - (pixels >> 1), foot + 1, pixels, 1, unit.health / unit.spec.health, PALETTE.bright);
    foot += rows;
  }
  // A white pip for each missile assigned to it, or one in its own colour if the missile key would fire.
  const pips = assigned || Number(isTarget && aiming.hasMissileShot && !aiming.hasClearShot);
  for (let pip = 0; pip < pips; pip++) {
    const column = x + Math.round((pip - (pips - 1) / 2) * PIPS.pitch);
    drawIcon(surface, "missile", column, foot + 1, assigned > 0 ? PALETTE.bright : colourOf(contact));
  }
  if (pips > 0) foot += PIPS.rows;

  const top = drawSigns(surface, contact, x, Math.floor(box.y + box.height / 2 - reach), isFramed);
  const half = Math.max(radius, box.width / 2 + margin);
  if (isFramed || !isHidden) layout.reserve(x - half, top, 2 * half + 1, foot - top);
  return top;
}

/** Shows the target's range while it is out of reach, with its name at first. `top` is the highest row of its markers. */
export function labelTarget(
  { layout }: HudContext,
  { unit, box }: Contact,
  world: World,
  player: Unit,
  top: number,
  isNamed: boolean,
  isAlways: boolean,
): void {
  const metres = rangeMetres(player, unit);
  if (!player.arms || (!isAlways && metres <= chosenWeapon(player.arms).rangeMetres)) return;
  if ((isNamed || isAlways) && !unit.spec.isBoss) textBuffer.word(unit.spec.label).word(" ");
  const colour = unit === guidanceOf(world, player).goal?.unit ? PALETTE.objective : PALETTE.instrument;
  const x = box.x + box.width / 2;
  layout.writeNear(textBuffer.number(metres), x, top - LINE_ROWS, colour, CENTRE, 0, -1, LABEL_SLIDE_PIXELS);
}

function colourOf({ unit }: Contact): number {
  return unit.aircraft ? PALETTE.air : PALETTE.ground;
}

/** Once the gun is on a model that is plain to see, the sight says so, and the corners go. */
function drawTargetCorners(surface: Surface, contact: Contact, arms: Arms, aiming: Aiming): void {
  const { box } = contact;
  const needsLock = chosenWeapon(arms).against !== undefined;
  if (aiming.hasClearShot && !needsLock && box.width >= PLAIN_PIXELS) return;
  // For a weapon that needs one, the corners lengthen as the lock builds.
  const arm = Math.round(lerp(CORNERS.armPixels, CORNERS.lockedArmPixels, needsLock ? aiming.lock : 0));
  const gap = CORNERS.gapPixels + Math.round(CORNERS.snapPixels * aiming.snap);
  drawCorners(surface, box, gap, arm, aiming.hasClearShot ? PALETTE.bright : colourOf(contact));
}

/** A pointer if the model is hard to see, and one icon for its state: firing, locking or off guard. Returns their top row. */
function drawSigns(surface: Surface, contact: Contact, x: number, row: number, isFramed: boolean): number {
  const { unit, box, mark, isHidden, isOffGuard, lock } = contact;
  const isNear = mark.metres < NEAR_METRES;
  let top = row;
  if (!isFramed && (isHidden || (box.width < PLAIN_PIXELS && lock === 0)))
    top = stackIcon(
      surface,
      isNear ? (isHidden ? "wedge" : "caret") : "smallWedge",
      x,
      top,
      colourOf(contact),
    );
  if (unit.arms && unit.arms.windUp > 0) return stackIcon(surface, "windUp", x, top, PALETTE.bright);
  if (lock > 0) {
    top = stackIcon(surface, "lock", x, top, isOffGuard ? PALETTE.friend : PALETTE.bright);
    drawIcon(surface, "lock", x, top, PALETTE.danger, lock);
  } else if (isOffGuard && (isFramed || (mark.metres < PAINT.metres && !isHidden))) {
    top = stackIcon(surface, "offGuard", x, top, PALETTE.friend);
  }
  return top;
}

function countOf(ids: readonly number[], id: number): number {
  let count = 0;
  for (const other of ids) if (other === id) count++;
  return count;
}

/** A ring closes on the enemy being painted, and stays on each that has a missile assigned. Returns its radius, or 0. */
function drawPaint(
  surface: Surface,
  { id, box }: Contact,
  arms: Arms,
  assigned: number,
  aiming: Aiming,
): number {
  const isPainting = arms.paintingId === id;
  if (!isPainting && assigned === 0) return 0;
  const x = Math.floor(box.x + box.width / 2);
  const y = Math.floor(box.y + box.height / 2);
  const fitted = Math.max(box.width, box.height) / 2 + RING.gapPixels;
  const radius = Math.round(clamp(fitted, RING.leastPixels, RING.mostPixels));
  if (assigned > 0)
    drawArc(surface, x, y, radius, 0, 1, aiming.flashingId === id ? PALETTE.bright : PALETTE.reward);
  if (aiming.flashingId === id) drawArc(surface, x, y, radius + 1, 0, 1, PALETTE.bright);
  if (isPainting) {
    const share = arms.paintShare;
    const closing = radius + (aiming.isCalm ? RING.gapPixels : RING.closingPixels * (1 - share) ** 2);
    // Four arcs grow until they meet.
    for (let quarter = 0; quarter < 4; quarter++) {
      const middle = (quarter + 0.5) / 4;
      const half = lerp(RING.leastArc, RING.wholeArc, share);
      drawArc(surface, x, y, closing, middle - half, middle + half, PALETTE.bright);
    }
  }
  return radius;
}
