/** The signs of the upgrades that a seat owns, and of those that it is offered. */
import type { Build } from "../../game/state/build.ts";
import type { Seat } from "../../game/state/seat.ts";
import { secondsSince, type World } from "../../game/state/world.ts";
import { UPGRADES, type UpgradeKind } from "../../game/tables/upgrade-table.ts";
import type { Body } from "../../physics/body.ts";
import type { HudContext } from "../drawing/context.ts";
import { createBox, setBox } from "../drawing/layout.ts";
import { PALETTE } from "../drawing/palette.ts";
import { drawIcon } from "../drawing/shapes.ts";
import { CENTRE, LEFT, LINE_ROWS, textBuffer } from "../drawing/text.ts";
import { createMark, locate } from "../markers/mark.ts";
import { SCORE_COLUMN, statusLeft } from "./status.ts";

const SIGN = { pixels: 7, pitch: 9, slideRows: 60 } as const;
/** A sign stays lit this long after its upgrade has worked, and is dim while that has longer than `restSeconds` to rest. */
const SHOWN = { litSeconds: 0.6, restSeconds: 1 } as const;
/** A crate's name stands this many of its half-heights below its middle. */
const NAME_DROP = 1.2;

const box = createBox();
const mark = createMark();

/** A row at the upper left, under the score and the points for a kill. */
export function drawOwnedUpgrades({ surface, layout }: HudContext, world: World, build: Build): void {
  const x = statusLeft(surface);
  setBox(box, x, SCORE_COLUMN.upgradesRow, build.upgrades.length * SIGN.pitch, SIGN.pixels);
  if (!layout.slide(box, 0, 1, SIGN.slideRows)) return;
  layout.reserveBox(box);
  for (const [index, kind] of build.upgrades.entries())
    drawIcon(surface, kind, x + (SIGN.pixels >> 1) + index * SIGN.pitch, box.y, colourOf(world, build, kind));
  if (build.isVeiled)
    layout.write(textBuffer.word("Hidden"), x, box.y + SIGN.pitch + 1, PALETTE.friend, LEFT);
}

function colourOf(world: World, { usedTicks, readyTicks }: Build, kind: UpgradeKind): number {
  if (secondsSince(world, usedTicks[kind] ?? -Infinity) < SHOWN.litSeconds) return PALETTE.reward;
  return -secondsSince(world, readyTicks[kind] ?? 0) > SHOWN.restSeconds ? PALETTE.dim : PALETTE.instrument;
}

/** The crate that is the `goal` has the objective's own label. */
export function drawOfferedUpgrades(context: HudContext, { pickups }: Seat, goal: Body | undefined): void {
  const { surface, layout } = context;
  for (const { upgrade, body } of pickups) {
    if (!locate(mark, body, context).isInView) continue;
    const { x, y } = mark.point;
    const row = Math.round(y + body.halfHeightMetres * NAME_DROP * mark.pixelsPerMetre);
    const colour = body === goal ? PALETTE.objective : PALETTE.bright;
    if (layout.isFree(x - SIGN.pixels / 2, row, SIGN.pixels, SIGN.pixels)) {
      drawIcon(surface, upgrade, Math.floor(x), row, colour);
      layout.reserve(x - SIGN.pixels / 2, row, SIGN.pixels, SIGN.pixels);
    }
    if (body !== goal)
      layout.writeNear(
        textBuffer.word(UPGRADES[upgrade].label),
        x,
        row + SIGN.pitch,
        colour,
        CENTRE,
        0,
        LINE_ROWS,
        2,
      );
  }
}
