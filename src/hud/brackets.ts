/** Brackets on the enemies in view. The target also has its name, range and health; one behind a hill is a wedge. */

import { rangeMetres } from "../game/sensors/sight.ts";
import { chosenWeapon } from "../game/weapons/arms.ts";
import { playerOf, type World } from "../game/world.ts";
import { clamp, lerp } from "../math/scalar.ts";
import type { Contact } from "./contacts.ts";
import type { Outlook } from "./mark.ts";
import { INK } from "./palette.ts";
import type { Surface } from "./surface.ts";
import { CENTRE, pen } from "./text.ts";

const HALF_SIZE = { leastPixels: 4, mostPixels: 30, perRadius: 1.35 } as const;
/** A new lock closes in from this much larger. */
const SNAP = { pixels: 14, ticks: 9 } as const;
const HEALTH_BAR_PIXELS = 16;
/** The name stands under the corners, or over the health where the window ends too soon. */
const LABEL = { belowPixels: 5, abovePixels: 11, rows: 6 } as const;

export function drawBracket(
  { surface, bottom }: Outlook,
  contact: Contact,
  world: World,
  ticksLocked: number,
  hasClearShot: boolean,
): void {
  const { unit, mark } = contact;
  const { point, pixelsPerMetre } = mark;
  const player = playerOf(world);
  const x = Math.floor(point.x);
  const y = Math.floor(point.y);
  const fitted = unit.body.radiusMetres * HALF_SIZE.perRadius * pixelsPerMetre;
  const half = Math.round(clamp(fitted, HALF_SIZE.leastPixels, HALF_SIZE.mostPixels));
  const colour = unit.flight ? INK.air : INK.ground;
  if (unit.arms && unit.sensor.lock > 0) {
    surface.gauge(x - half, y + half + 4, 2 * half + 1, 1, unit.sensor.lock, INK.danger);
  }
  if (player.sensor.targetId !== unit.id) {
    if (contact.isHidden) drawHiddenMark(surface, x, y, colour);
    else drawCorners(surface, x, y, half + 1, 3, colour);
    return;
  }

  const box = half + 2 + Math.round(SNAP.pixels * Math.max(0, 1 - ticksLocked / SNAP.ticks));
  const ink = hasClearShot ? INK.bright : colour;
  // For a weapon that needs one, the corners grow into a whole box as the lock builds.
  const lock = player.arms && chosenWeapon(player.arms).against ? player.sensor.lock : 0;
  drawCorners(surface, x, y, box, Math.round(lerp(4, box + 1, lock)), ink);
  surface.gauge(
    x - HEALTH_BAR_PIXELS / 2,
    y - box - 4,
    HEALTH_BAR_PIXELS + 1,
    1,
    unit.health / unit.spec.health,
    colour,
  );
  const below = y + box + LABEL.belowPixels;
  const row = below + LABEL.rows > bottom ? y - box - LABEL.abovePixels : below;
  pen
    .word(unit.spec.label)
    .word(" ")
    .number(rangeMetres(player, unit))
    .write(surface, x + 0.5, row, ink === colour ? INK.reward : ink, CENTRE);
}

/** A wedge that points down behind the hill. */
export function drawHiddenMark(surface: Surface, x: number, y: number, colour: number): void {
  for (let row = 0; row < 4; row++) surface.box(x - row, y - row, 2 * row + 1, 1, colour);
}

function drawCorners(
  surface: Surface,
  x: number,
  y: number,
  half: number,
  arm: number,
  colour: number,
): void {
  for (let side = -1; side <= 1; side += 2) {
    const armX = side < 0 ? x - half : x + half - arm + 1;
    surface.box(armX, y - half, arm, 1, colour);
    surface.box(armX, y + half, arm, 1, colour);
    surface.box(x + side * half, y - half, 1, arm, colour);
    surface.box(x + side * half, y + half - arm + 1, 1, arm, colour);
  }
}
