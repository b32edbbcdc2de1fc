/** The read-outs that the panel and the full instruments share. Each block is 47 pixels wide and 27 high. */

import type { Unit } from "../game/state/unit.ts";
import type { World } from "../game/state/world.ts";
import type { System } from "../game/state/wreck.ts";
import { SYSTEMS } from "../game/state/wreck.ts";
import { WEAPONS } from "../game/tables/weapon-table.ts";
import { headingOf } from "../math/angle.ts";
import { type ReadonlyVec3, vec3 } from "../math/vector.ts";
import { drawBoost, drawMissilePips, LOW_SHARE, takeCorner } from "./gauges.ts";
import type { Outlook } from "./mark.ts";
import { INK } from "./palette.ts";
import type { Surface } from "./surface.ts";
import { LINE_ROWS, pen, RIGHT } from "./text.ts";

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
export function drawBareReadouts(outlook: Outlook, world: World, player: Unit, isCalm: boolean): void {
  const { surface, layout } = outlook;
  const left = takeCorner(outlook, -1, BLOCK.width, BLOCK.height);
  if (left) {
    drawAirframe(outlook, left.x, left.y, player, world.tick, isCalm);
    layout.reserveBox(left);
  }
  const right = takeCorner(outlook, 1, BLOCK.width, BLOCK.height);
  if (!right) return;
  drawWeapons(outlook, right.x, right.y, player);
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
  outlook: Outlook,
  x: number,
  y: number,
  { health, spec, aircraft, crippled }: Unit,
  tick: number,
  isCalm: boolean,
): void {
  const { surface, layout } = outlook;
  if (!aircraft) return;
  const hull = health / spec.health;
  drawGauge(outlook, x, y, "Hull", hull, hull <= LOW_SHARE ? INK.danger : INK.instrument);
  layout.write(pen.word("Boost"), x, y + LINE_ROWS, INK.friend);
  drawBoost(surface, x + GAUGE.offsetPixels, y + LINE_ROWS + 1, GAUGE.pixels, aircraft, isCalm ? 0 : tick);
  drawGauge(
    outlook,
    x,
    y + 2 * LINE_ROWS,
    "Fuel",
    aircraft.fuel,
    aircraft.fuel <= LOW_SHARE ? INK.danger : INK.dim,
  );

  const row = y + 3 * LINE_ROWS;
  let damaged = 0;
  for (const system of SYSTEMS) damaged += Number(crippled[system]);
  let turn = Math.floor(tick / LEGEND_TICKS) % damaged;
  for (const system of SYSTEMS)
    if (crippled[system] && turn-- === 0)
      layout.write(pen.word(LEGENDS[system]).word(" hit"), x, row, INK.ground);
}

function drawGauge(
  { surface, layout }: Outlook,
  x: number,
  y: number,
  label: string,
  share: number,
  colour: number,
): void {
  layout.write(pen.word(label), x, y, colour);
  surface.gauge(x + GAUGE.offsetPixels, y + 1, GAUGE.pixels, GAUGE.rows, share, colour);
}

/** The chosen weapon, a bar of what is left for each key, and the decoys. */
export function drawWeapons({ surface, layout }: Outlook, x: number, y: number, { arms }: Unit): void {
  if (!arms) return;
  const { slots, chosen, decoys } = arms;
  const { weapon, rounds } = slots[chosen];
  const colour = rounds < 1 ? INK.danger : INK.bright;
  const right = x + BLOCK.width;
  layout.write(pen.word(WEAPONS[weapon].label), x, y, colour);
  layout.write(pen.number(Math.floor(rounds)), right, y + LINE_ROWS + 1, colour, RIGHT);
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index];
    if (slot.most === 0) continue;
    const { seeker, against } = WEAPONS[slot.weapon];
    const left = x + index * SLOT_PITCH;
    const stock = Math.floor(slot.rounds);
    const ink = seeker ? INK[against === "air" ? "air" : "ground"] : INK.faint;
    layout.write(pen.number(index + 1), left + 1, y + LINE_ROWS + 1, index === chosen ? INK.bright : INK.dim);
    surface.gauge(left, y + 2 * LINE_ROWS + 1, 5, 2, stock / slot.most, ink);
  }
  layout.write(pen.word("Flr ").number(Math.floor(decoys.flare)), x, y + 3 * LINE_ROWS, INK.instrument);
  layout.write(
    pen.word("Chf ").number(Math.floor(decoys.chaff)),
    right,
    y + 3 * LINE_ROWS,
    INK.instrument,
    RIGHT,
  );
}

/** The calm panel's weapons: the missiles first, since they decide an attack. */
export function drawMissilesAndGun({ surface, layout }: Outlook, x: number, y: number, { arms }: Unit): void {
  if (!arms) return;
  const { weapon, rounds } = arms.slots[arms.chosen];
  const right = x + BLOCK.width;
  const colour = rounds < 1 ? INK.danger : INK.instrument;
  drawMissilePips(surface, right, y, arms);
  layout.write(pen.word(WEAPONS[weapon].label), x, y + LINE_ROWS + 2, colour);
  layout.write(pen.number(Math.floor(rounds)), right, y + 2 * LINE_ROWS + 1, colour, RIGHT);
  layout.write(pen.word("Decoys"), x, y + 3 * LINE_ROWS + 1, INK.dim);
  const decoys = Math.floor(arms.decoys.flare) + Math.floor(arms.decoys.chaff);
  layout.write(pen.number(decoys), right, y + 3 * LINE_ROWS + 1, INK.dim, RIGHT);
}

/** A streamer that blows from a mast as the wind does, seen from above with the nose up. */
export function drawWind(
  surface: Surface,
  x: number,
  y: number,
  { attitude }: Unit,
  wind: ReadonlyVec3,
): void {
  const angle = headingOf(wind) - attitude.heading;
  for (
    let along = 0;
    along < Math.min(WIND.mostPixels, vec3.length(wind) * WIND.pixelsPerSpeed);
    along += 0.5
  ) {
    surface.box(
      x + Math.round(along * Math.sin(angle)),
      y - Math.round(along * Math.cos(angle)),
      1,
      1,
      INK.ground,
    );
  }
  surface.box(x, y, 1, 1, INK.bright);
}
