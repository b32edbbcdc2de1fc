/** The read-outs that the panel and the light HUD share. Each block is 47 pixels wide and 27 high. */
import { SYSTEMS, type System } from "../game/damage.ts";
import type { Unit } from "../game/unit.ts";
import { WEAPONS } from "../game/weapons/weapon-table.ts";
import type { World } from "../game/world.ts";
import { headingOf } from "../math/angle.ts";
import { type ReadonlyVec3, vec3 } from "../math/vector.ts";
import { MARGIN_PIXELS } from "./instruments.ts";
import type { Outlook } from "./mark.ts";
import { INK } from "./palette.ts";
import type { Surface } from "./surface.ts";
import { pen, RIGHT } from "./text.ts";

const BLOCK = { width: 47, height: 27 } as const;
/** Beyond `reachPixels` from the centre, a phone has its stick and triggers. */
const BARE = { reachPixels: 126, windLeftPixels: 10, windAbovePixels: 5 } as const;
const LINE_PIXELS = 7;
const GAUGE = { offsetPixels: 19, lowShare: 0.3 } as const;
const LEGENDS: Readonly<Record<System, string>> = {
  tail: "Tail",
  engine: "Eng",
  gun: "Gun",
  targeting: "Tgt",
};
const WIND = { pixelsPerSpeed: 0.62, mostPixels: 5.5 } as const;

/** Without the panel, the read-outs stand in the window's lower corners. */
export function drawBareStores({ surface, bottom }: Outlook, { wind }: World, player: Unit): void {
  const left = Math.max(MARGIN_PIXELS, (surface.width >> 1) - BARE.reachPixels);
  const right = surface.width - left - BLOCK.width;
  const foot = bottom - MARGIN_PIXELS;
  drawAirframe(surface, left, foot - BLOCK.height, player);
  drawWeapons(surface, right, foot - BLOCK.height, player);
  drawWind(surface, right - BARE.windLeftPixels, foot - BARE.windAbovePixels, player, wind);
}

/** Hull, fuel, and the systems that are damaged. */
export function drawAirframe(
  surface: Surface,
  x: number,
  y: number,
  { health, spec, flight, crippled }: Unit,
): void {
  drawGauge(surface, x, y, "Hull", health / spec.health);
  drawGauge(surface, x, y + LINE_PIXELS, "Fuel", flight?.fuel ?? 0);
  let damaged = 0;
  for (const system of SYSTEMS) {
    if (!crippled[system]) continue;
    pen
      .word("!")
      .word(LEGENDS[system])
      .write(surface, x + (damaged & 1) * 25, y + (2 + (damaged >> 1)) * LINE_PIXELS + 1, INK.ground);
    damaged++;
  }
  if (damaged === 0) pen.word("Systems OK").write(surface, x, y + 3 * LINE_PIXELS + 1, INK.faint);
}

function drawGauge(surface: Surface, x: number, y: number, label: string, share: number): void {
  const colour = share <= GAUGE.lowShare ? INK.danger : INK.instrument;
  pen.word(label).write(surface, x, y, colour);
  surface.gauge(x + GAUGE.offsetPixels, y + 1, BLOCK.width - GAUGE.offsetPixels, 3, share, colour);
}

/** The chosen weapon, a bar of what is left for each key, and the decoys. */
export function drawWeapons(surface: Surface, x: number, y: number, { arms }: Unit): void {
  if (!arms) return;
  const { slots, chosen, decoys } = arms;
  const { weapon, rounds } = slots[chosen];
  const colour = rounds < 1 ? INK.danger : INK.bright;
  pen.word(WEAPONS[weapon].label).write(surface, x, y, colour);
  pen.number(Math.floor(rounds)).write(surface, x + BLOCK.width, y + LINE_PIXELS + 2, colour, RIGHT);
  for (let index = 0; index < slots.length; index++) {
    if (slots[index].most === 0) continue;
    const ink = index === chosen ? INK.bright : INK.dim;
    pen.number(index + 1).write(surface, x + index * 7 + 1, y + LINE_PIXELS + 1, ink);
    surface.gauge(
      x + index * 7,
      y + 2 * LINE_PIXELS + 1,
      5,
      2,
      Math.floor(slots[index].rounds) / slots[index].most,
      index === chosen ? ink : INK.faint,
    );
  }
  pen
    .word("Flr ")
    .number(Math.floor(decoys.flare))
    .write(surface, x, y + 3 * LINE_PIXELS + 1, INK.instrument);
  pen
    .word("Chf ")
    .number(Math.floor(decoys.chaff))
    .write(surface, x + BLOCK.width, y + 3 * LINE_PIXELS + 1, INK.instrument, RIGHT);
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
