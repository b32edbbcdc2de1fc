/** The helicopter's state: hull, fuel and damaged systems at the lower left, weapons at the lower right, and warnings. */
import { SYSTEMS, type System } from "../game/damage.ts";
import { loadInReach } from "../game/flight/sling.ts";
import { incomingMissile, isSeen, secondsToImpact } from "../game/sensors/threats.ts";
import { isInNeed, padUnder } from "../game/supplies.ts";
import type { Unit } from "../game/unit.ts";
import type { Arms } from "../game/weapons/arms.ts";
import { WEAPONS } from "../game/weapons/weapon-table.ts";
import type { World } from "../game/world.ts";
import { MARGIN_PIXELS } from "./instruments.ts";
import { INK } from "./palette.ts";
import type { Surface } from "./surface.ts";
import { CENTRE, pen, RIGHT } from "./text.ts";

export const SYSTEM_NAMES: Readonly<Record<System, string>> = {
  tail: "Tail rotor",
  engine: "Engine",
  gun: "Gun",
  targeting: "Targeting",
};
const LINE_PIXELS = 7;
const GAUGE = { offsetPixels: 20, pixels: 40, lowShare: 0.3 } as const;
const WARNING = { row: 42, pixelsPerSecond: 14, mostPixels: 70 } as const;

export function drawStores(surface: Surface, world: World, player: Unit): void {
  let y = surface.height - MARGIN_PIXELS - 3;
  drawGauge(surface, y, "Fuel", player.flight?.fuel ?? 0);
  y -= LINE_PIXELS;
  drawGauge(surface, y, "Hull", player.health / player.spec.health);
  for (const system of SYSTEMS) {
    if (!player.crippled[system]) continue;
    y -= LINE_PIXELS;
    pen.word(SYSTEM_NAMES[system]).write(surface, MARGIN_PIXELS, y, INK.ground);
  }
  if (player.arms) drawWeapons(surface, player.arms);
  drawWarning(surface, world, player);
}

function drawGauge(surface: Surface, y: number, label: string, share: number): void {
  const colour = share <= GAUGE.lowShare ? INK.danger : INK.instrument;
  pen.word(label).write(surface, MARGIN_PIXELS, y, colour);
  surface.gauge(MARGIN_PIXELS + GAUGE.offsetPixels, y + 1, GAUGE.pixels, 3, share, colour);
}

function drawWeapons(surface: Surface, { slots, chosen, decoys }: Arms): void {
  const right = surface.width - MARGIN_PIXELS;
  const y = surface.height - MARGIN_PIXELS - 3;
  const { weapon, rounds } = slots[chosen];
  pen
    .word(WEAPONS[weapon].label)
    .word(" ")
    .number(Math.floor(rounds))
    .write(surface, right, y - 2 * LINE_PIXELS - 2, rounds < 1 ? INK.danger : INK.bright, RIGHT);
  // Each weapon's key, over a bar of what is left.
  for (let index = 0; index < slots.length; index++) {
    const x = right - (slots.length - index) * 12 + 3;
    const colour = index === chosen ? INK.bright : INK.faint;
    pen.number(index + 1).write(surface, x + 4.5, y - LINE_PIXELS - 2, colour, CENTRE);
    surface.gauge(x, y - 3, 9, 1, Math.floor(slots[index].rounds) / slots[index].most, colour);
  }
  pen
    .word("Flare ")
    .number(Math.floor(decoys.flare))
    .word(" Chaff ")
    .number(Math.floor(decoys.chaff))
    .write(surface, right, y, INK.instrument, RIGHT);
}

function drawWarning(surface: Surface, world: World, player: Unit): void {
  const centre = surface.width / 2;
  const missile = incomingMissile(world, player);
  if (missile) {
    const pixels = Math.min(
      WARNING.mostPixels,
      Math.round(secondsToImpact(missile, player) * WARNING.pixelsPerSecond),
    );
    pen.word("Missile").write(surface, centre, WARNING.row, INK.danger, CENTRE, 2);
    surface.box(Math.round(centre - pixels / 2), WARNING.row + 12, pixels, 2, INK.bright);
  } else if (player.flight?.isDown) {
    pen.word("Down. R lifts off").write(surface, centre, WARNING.row, INK.friend, CENTRE);
  } else if (padUnder(world, player) && isInNeed(player)) {
    pen.word("Hold F to land").write(surface, centre, WARNING.row, INK.friend, CENTRE);
  } else if (player.flight?.slungId === null && loadInReach(world, player)) {
    pen.word("H hooks the cargo").write(surface, centre, WARNING.row, INK.friend, CENTRE);
  } else if (player.arms && player.arms.slots[player.arms.chosen].rounds < 1 && player.command.fire) {
    pen.word("Empty. 1-5 choose a weapon").write(surface, centre, WARNING.row, INK.danger, CENTRE);
  } else if (isSeen(world, player)) {
    pen.word("Seen").write(surface, centre, WARNING.row, INK.ground, CENTRE);
  }
}
