/** The read-outs that the panel and the full instruments share. Each block is 47 pixels wide and 27 high. */

import type { Unit } from "../../game/state/unit.ts";
import type { World } from "../../game/state/world.ts";
import { SYSTEMS, type System } from "../../game/state/wreck.ts";
import { WEAPONS } from "../../game/tables/weapon-table.ts";
import { headingOf } from "../../math/angle.ts";
import { type ReadonlyVec3, vec3 } from "../../math/vector.ts";
import type { HudContext } from "../drawing/context.ts";
import { PALETTE } from "../drawing/palette.ts";
import { drawNeedle } from "../drawing/shapes.ts";
import type { Surface } from "../drawing/surface.ts";
import { LINE_ROWS, RIGHT, textBuffer } from "../drawing/text.ts";
import { drawBoost, drawMissilePips, LOW_SHARE, takeCorner } from "./gauges.ts";

const BLOCK = { width: 47, height: 27 } as const;
const GAUGE = { offsetPixels: 25, pixels: 22, rows: 3 } as const;
const SLOT_PITCH = 7;
const LEGENDS: Readonly<Record<System, string>> = {
  tail: "Tail",
  engine: "Eng",
  gun: "Gun",
  targeting: "Tgt",
};
/** The panel has room for one damaged system, so they take turns. */
const LEGEND_TICKS = 60;
const WIND = { pixelsPerSpeed: 0.62, mostPixels: 5.5, asidePixels: 10 } as const;

/** Without the panel, the read-outs stand in the window's lower corners. */
export function drawBareReadouts(context: HudContext, world: World, player: Unit, isCalm: boolean): void {
  const { surface, layout } = context;
  const left = takeCorner(context, -1, BLOCK.width, BLOCK.height);
  if (left) {
    drawAirframe(context, left.x, left.y, player, world.tick, isCalm);
    layout.reserveBox(left);
  }
  const right = takeCorner(context, 1, BLOCK.width, BLOCK.height);
  if (!right) return;
  drawWeapons(context, right.x, right.y, player);
  layout.reserveBox(right);
  drawWind(
    surface,
    right.x - WIND.asidePixels,
    right.y + BLOCK.height - WIND.asidePixels / 2,
    player,
    world.wind,
  );
}

/** Hull, boost, fuel, and any damaged system. */
export function drawAirframe(
  context: HudContext,
  x: number,
  y: number,
  { health, spec, aircraft, crippled }: Unit,
  tick: number,
  isCalm: boolean,
): void {
  const { surface, layout } = context;
  if (!aircraft) return;
  const hull = health / spec.health;
  drawGauge(context, x, y, "Hull", hull, hull <= LOW_SHARE ? PALETTE.danger : PALETTE.instrument);
  layout.write(textBuffer.word("Boost"), x, y + LINE_ROWS, PALETTE.friend);
  drawBoost(surface, x + GAUGE.offsetPixels, y + LINE_ROWS + 1, GAUGE.pixels, aircraft, isCalm ? 0 : tick);
  drawGauge(
    context,
    x,
    y + 2 * LINE_ROWS,
    "Fuel",
    aircraft.fuel,
    aircraft.fuel <= LOW_SHARE ? PALETTE.danger : PALETTE.dim,
  );

  const row = y + 3 * LINE_ROWS;
  let damaged = 0;
  for (const system of SYSTEMS) damaged += Number(crippled[system]);
  let turn = Math.floor(tick / LEGEND_TICKS) % damaged;
  for (const system of SYSTEMS)
    if (crippled[system] && turn-- === 0)
      layout.write(textBuffer.word(LEGENDS[system]).word(" hit"), x, row, PALETTE.ground);
}

function drawGauge(
  { surface, layout }: HudContext,
  x: number,
  y: number,
  label: string,
  share: number,
  colour: number,
): void {
  layout.write(textBuffer.word(label), x, y, colour);
  surface.gauge(x + GAUGE.offsetPixels, y + 1, GAUGE.pixels, GAUGE.rows, share, colour);
}

/** The chosen weapon, a bar of what is left for each key, and the decoys. */
export function drawWeapons({ surface, layout }: HudContext, x: number, y: number, { arms }: Unit): void {
  if (!arms) return;
  const { slots, chosen, decoys } = arms;
  const { weapon, rounds } = slots[chosen];
  const colour = rounds < 1 ? PALETTE.danger : PALETTE.bright;
  const right = x + BLOCK.width;
  layout.write(textBuffer.word(WEAPONS[weapon].label), x, y, colour);
  layout.write(textBuffer.number(Math.floor(rounds)), right, y + LINE_ROWS + 1, colour, RIGHT);
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index];
    if (slot.most === 0) continue;
    const { seeker, against } = WEAPONS[slot.weapon];
    const left = x + index * SLOT_PITCH;
    const stock = Math.floor(slot.rounds);
    const colour = seeker ? PALETTE[against === "air" ? "air" : "ground"] : PALETTE.faint;
    layout.write(
      textBuffer.number(index + 1),
      left + 1,
      y + LINE_ROWS + 1,
      index === chosen ? PALETTE.bright : PALETTE.dim,
    );
    surface.gauge(left, y + 2 * LINE_ROWS + 1, 5, 2, stock / slot.most, colour);
  }
  layout.write(
    textBuffer.word("Flr ").number(Math.floor(decoys.flare)),
    x,
    y + 3 * LINE_ROWS,
    PALETTE.instrument,
  );
  layout.write(
    textBuffer.word("Chf ").number(Math.floor(decoys.chaff)),
    right,
    y + 3 * LINE_ROWS,
    PALETTE.instrument,
    RIGHT,
  );
}

/** The calm panel's weapons: the missiles first, since they decide an attack. */
export function drawMissilesAndGun(
  { surface, layout }: HudContext,
  x: number,
  y: number,
  { arms }: Unit,
): void {
  if (!arms) return;
  const { weapon, rounds } = arms.slots[arms.chosen];
  const right = x + BLOCK.width;
  const colour = rounds < 1 ? PALETTE.danger : PALETTE.instrument;
  drawMissilePips(surface, right, y, arms);
  layout.write(textBuffer.word(WEAPONS[weapon].label), x, y + LINE_ROWS + 2, colour);
  layout.write(textBuffer.number(Math.floor(rounds)), right, y + 2 * LINE_ROWS + 1, colour, RIGHT);
  layout.write(textBuffer.word("Decoys"), x, y + 3 * LINE_ROWS + 1, PALETTE.dim);
  const decoys = Math.floor(arms.decoys.flare) + Math.floor(arms.decoys.chaff);
  layout.write(textBuffer.number(decoys), right, y + 3 * LINE_ROWS + 1, PALETTE.dim, RIGHT);
}

/** A streamer that blows from a mast as the wind does, seen from above with the nose up. */
export function drawWind(
  surface: Surface,
  x: number,
  y: number,
  { attitude }: Unit,
  wind: ReadonlyVec3,
): void {
  const pixels = Math.min(WIND.mostPixels, vec3.length(wind) * WIND.pixelsPerSpeed);
  drawNeedle(surface, x, y, headingOf(wind) - attitude.heading, pixels, PALETTE.ground);
  surface.box(x, y, 1, 1, PALETTE.bright);
}
