/** The hostile arrows at the screen's edge, and the mark on a missile in view. */
import type { Unit } from "../../game/state/unit.ts";
import { lerp } from "../../math/scalar.ts";
import type { HudContext } from "../drawing/context.ts";
import { PALETTE } from "../drawing/palette.ts";
import type { Tracked } from "./arrow-clusters.ts";
import { drawArrow, drawInStyle, reserveArrow, SEARCHING_FILL, type Style } from "./arrows.ts";
import type { Contact } from "./contacts.ts";

const MISSILE_DIAMOND_PIXELS = 6;
/** An arrow that stands for several has a pip inward of it for each of the others, up to `most`. */
const PIPS = { most: 3, pitch: 2, quietPixels: 6, boldPixels: 8, behindPixels: 12 } as const;

/** Hollow while it is unaware, and solid only once its lock on the player is complete. */
export function fillOf({ unit, lock }: Pick<Contact, "unit" | "lock">): number {
  return unit.sensor.intent === "unaware" && lock === 0 ? 0 : lerp(SEARCHING_FILL, 1, lock);
}

export function reserveArrows(
  { layout }: HudContext,
  contacts: readonly Contact[],
  missiles: readonly Tracked[],
  objective: Unit | null,
): void {
  for (const contact of contacts)
    if (contact.leader === contact)
      reserveArrow(layout, contact.mark, contact.isBold || contact.unit === objective);
  for (const { mark } of missiles) reserveArrow(layout, mark);
}

/**
 * The most urgent is drawn on top. An enemy that is the `objective` gets a bold arrow in the objective's colour.
 * The `spotter`, whose lock would lose the mission, is red.
 */
export function drawEnemies(
  context: HudContext,
  contacts: readonly Contact[],
  objective: Unit | null,
  spotter: Unit | null,
  style: Style,
): void {
  for (let index = contacts.length - 1; index >= 0; index--) {
    const contact = contacts[index];
    if (contact.leader !== contact) continue;
    const { unit, mark } = contact;
    const kind = unit.aircraft ? "air" : "ground";
    const colour = unit === spotter ? PALETTE.danger : PALETTE[unit === objective ? "objective" : kind];
    const isBold = contact.isBold || unit === objective;
    drawPips(context, contact, isBold, colour);
    drawInStyle(context.surface, mark, kind, fillOf(contact), style, colour, isBold);
  }
}

function drawPips(
  { surface }: HudContext,
  { mark: { point, way, isBehind }, count }: Tracked,
  isBold: boolean,
  colour: number,
): void {
  const pips = Math.min(PIPS.most, count - 1);
  const back = isBold ? (isBehind ? PIPS.behindPixels : PIPS.boldPixels) : PIPS.quietPixels;
  for (let pip = 0; pip < pips; pip++) {
    const aside = (pip - (pips - 1) / 2) * PIPS.pitch;
    surface.box(
      Math.floor(point.x - way.x * back - way.y * aside),
      Math.floor(point.y - way.y * back + way.x * aside),
      1,
      1,
      colour,
    );
  }
}

/** Only the missile that will arrive first is bold. `isBlinkOn` is the bright half of the warning's pulse. */
export function drawMissile(
  { surface }: HudContext,
  missile: Tracked,
  isFirst: boolean,
  isBlinkOn: boolean,
): void {
  const { mark } = missile;
  const colour = isBlinkOn ? PALETTE.missile : PALETTE.danger;
  if (missile.leader === missile) drawArrow(surface, mark, "missile", 1, colour, isFirst);
  if (!mark.isInView || !isFirst) return;
  for (let step = 0; step <= MISSILE_DIAMOND_PIXELS; step++) {
    for (let corner = 0; corner < 4; corner++) {
      const x = Math.floor(mark.point.x) + (corner & 1 ? step : -step);
      surface.box(
        x,
        Math.floor(mark.point.y) + (corner & 2 ? 1 : -1) * (MISSILE_DIAMOND_PIXELS - step),
        1,
        1,
        colour,
      );
    }
  }
}
