/**
 * Marks on the enemies in view. They stand round the model and never on it: corners for the target, a ring for one that is
 * painted, and over it what its crew is doing. A model that is plain to see and has nothing to tell gets no mark.
 */
import { isOffGuard } from "../game/sensors/awareness.ts";
import { rangeMetres } from "../game/sensors/sight.ts";
import { type Arms, chosenWeapon } from "../game/weapons/arms.ts";
import { playerOf, type World } from "../game/world.ts";
import { clamp, lerp } from "../math/scalar.ts";
import type { Contact } from "./contacts.ts";
import type { Outlook } from "./mark.ts";
import { INK } from "./palette.ts";
import { drawArc, drawCorners, drawIcon, stackIcon } from "./shapes.ts";
import type { Surface } from "./surface.ts";
import { CENTRE, pen } from "./text.ts";

/** How the player's aim stands in this frame. */
export interface Aiming {
  target: Contact | null;
  /** From 1 as a target is taken to 0 once its corners have closed in. */
  snap: number;
  hasClearShot: boolean;
  /** The one that has just been painted. */
  flashingId: number | null;
  isCalm: boolean;
}

const CORNERS = { gapPixels: 2, armPixels: 3, snapPixels: 10 } as const;
/** A model this wide is plain to see. */
const PLAIN_PIXELS = 14;
/** Beyond this an enemy is no part of the next attack, and its mark is quiet. */
const NEAR_METRES = 450;
const RING = {
  leastPixels: 6,
  mostPixels: 36,
  gapPixels: 2,
  closingPixels: 12,
  leastArc: 0.02,
  wholeArc: 0.125,
} as const;
const BAR = { leastPixels: 11, mostPixels: 25 } as const;
const PIP_PITCH = 5;
const LABEL = { belowPixels: 8, slidePixels: 14 } as const;

/** Draws an enemy's marks and keeps text off them. Returns the highest row that they reach. */
export function drawBracket(
  { surface, layout }: Outlook,
  contact: Contact,
  world: World,
  aiming: Aiming,
): number {
  const { unit, box, isHidden } = contact;
  const player = playerOf(world);
  const x = Math.floor(box.x + box.width / 2);
  const colour = unit.flight ? INK.air : INK.ground;
  const isTarget = contact === aiming.target;
  const isNear = contact.mark.metres < NEAR_METRES;
  const promised = player.arms ? countOf(player.arms.painted, unit.id) : 0;
  const radius = player.arms ? drawPaint(surface, contact, player.arms, promised, aiming) : 0;
  const barPixels = clamp(Math.round(box.width), BAR.leastPixels, BAR.mostPixels) | 1;
  const margin = isTarget ? CORNERS.gapPixels + 1 : 1;
  let top = Math.floor(radius > 0 ? box.y + box.height / 2 - radius : box.y - margin);
  let foot = Math.ceil(radius > 0 ? box.y + box.height / 2 + radius : box.y + box.height + margin);

  if (isTarget && radius === 0) {
    // For a weapon that needs one, the corners grow into a whole frame as the lock builds.
    const lock = player.arms && chosenWeapon(player.arms).against ? player.sensor.lock : 0;
    const arm = Math.round(lerp(CORNERS.armPixels, box.width / 2 + margin + 1, lock));
    const gap = CORNERS.gapPixels + Math.round(CORNERS.snapPixels * aiming.snap);
    drawCorners(surface, box, gap, arm, aiming.hasClearShot ? INK.bright : colour);
  }
  if (isTarget && unit.health < unit.spec.health && !unit.spec.isBoss) {
    surface.gauge(x - (barPixels >> 1), foot + 2, barPixels, 1, unit.health / unit.spec.health, INK.bright);
    foot += 3;
  }
  for (let pip = 0; pip < promised; pip++)
    drawIcon(
      surface,
      "missile",
      x + Math.round((pip - (promised - 1) / 2) * PIP_PITCH),
      foot + 2,
      INK.bright,
    );
  if (promised > 0) foot += 8;

  const isFramed = isTarget || radius > 0;
  if (isHidden && !isFramed) top = stackIcon(surface, isNear ? "wedge" : "smallWedge", x, top, colour);
  else if (!isFramed && box.width < PLAIN_PIXELS && contact.lock === 0)
    top = stackIcon(surface, isNear ? "caret" : "smallWedge", x, top, colour);
  if (contact.lock > 0) {
    top -= 4;
    surface.gauge(x - (barPixels >> 1), top, barPixels, 2, contact.lock, INK.danger);
  }
  if (unit.arms && unit.arms.windUp > 0) top = stackIcon(surface, "windUp", x, top - 1, INK.bright);
  else if (unit.spec.eyes && (isFramed || (isNear && !isHidden)) && isOffGuard(world, unit))
    top = stackIcon(surface, "offGuard", x, top - 1, INK.friend);

  const half = Math.max(radius, box.width / 2 + margin);
  if (isFramed || !isHidden) layout.reserve(x - half, top, 2 * half + 1, foot - top);
  return top;
}

/** A target that the weapon cannot reach yet has its name and range. In range, the model speaks for itself. */
export function labelTarget(
  { layout }: Outlook,
  { unit, box }: Contact,
  world: World,
  isAlways: boolean,
): boolean {
  const player = playerOf(world);
  const metres = rangeMetres(player, unit);
  if (!player.arms || (!isAlways && metres <= chosenWeapon(player.arms).rangeMetres)) return false;
  if (!unit.spec.isBoss) pen.word(unit.spec.label).word(" ");
  const colour = unit === world.mission?.goal?.unit ? INK.objective : INK.instrument;
  const row = box.y + box.height + LABEL.belowPixels;
  return layout.writeNear(
    pen.number(metres),
    box.x + box.width / 2,
    row,
    colour,
    CENTRE,
    0,
    1,
    LABEL.slidePixels,
  );
}

function countOf(ids: readonly number[], id: number): number {
  let count = 0;
  for (const other of ids) if (other === id) count++;
  return count;
}

/** A ring closes on the one being painted, and stays on each that has a missile promised. Returns its radius, or 0. */
function drawPaint(
  surface: Surface,
  { id, box }: Contact,
  arms: Arms,
  promised: number,
  aiming: Aiming,
): number {
  const isPainting = arms.paintingId === id;
  if (!isPainting && promised === 0) return 0;
  const x = Math.floor(box.x + box.width / 2);
  const y = Math.floor(box.y + box.height / 2);
  const fitted = Math.sqrt(box.width ** 2 + box.height ** 2) / 2 + RING.gapPixels;
  const radius = Math.round(clamp(fitted, RING.leastPixels, RING.mostPixels));
  if (promised > 0) drawArc(surface, x, y, radius, 0, 1, aiming.flashingId === id ? INK.bright : INK.reward);
  if (aiming.flashingId === id) drawArc(surface, x, y, radius + 1, 0, 1, INK.bright);
  if (isPainting) {
    const share = arms.paintShare;
    const closing = radius + (aiming.isCalm ? RING.gapPixels : RING.closingPixels * (1 - share) ** 2);
    // Four arcs grow until they meet.
    for (let quarter = 0; quarter < 4; quarter++) {
      const middle = (quarter + 0.5) / 4;
      const half = lerp(RING.leastArc, RING.wholeArc, share);
      drawArc(surface, x, y, closing, middle - half, middle + half, INK.bright);
    }
  }
  return radius;
}
