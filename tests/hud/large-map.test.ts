import { expect, test } from "vitest";
import { incomingMissile } from "../../src/game/sensors/threats.ts";
import { PALETTE, PALETTES } from "../../src/hud/drawing/palette.ts";
import { Surface } from "../../src/hud/drawing/surface.ts";
import { TacticalMap } from "../../src/hud/instruments/tactical-map.ts";
import { channel } from "../../src/math/colour.ts";
import { arena, run, runUntil } from "../fixtures.ts";
import { filmed } from "./filmed.ts";

/** Where the player is on the large map in the chase view, and the rows that are clear of its legend and the alarm. */
const MAP = { x: 160, y: 80, top: 30, bottom: 125 };

function pixelsOf({ pixels, width }, colour, top, bottom, left = 60, right = 260) {
  const found = [];
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++) if (pixels[y * width + x] === colour) found.push({ x, y });
  return found;
}

test("a missile from the east is east of the player on the map, and nowhere else", () => {
  const { world, player, foe } = arena(undefined, 1, { heading: Math.PI / 2 });
  const launcher = foe("launcher", 520, 0, { heading: -Math.PI / 2 });
  runUntil(world, () => incomingMissile(world, player));
  run(world, 1.6);
  const { surface, advance } = filmed(world, 320, "chase");
  advance({}, { showsMap: true, isCalm: true });
  const metresPerPixel = 1800 / 123;
  const east = incomingMissile(world, player).body.position[0] / metresPerPixel;
  const isAt = (pixels) => (mark) => Math.hypot(mark.x - MAP.x - pixels, mark.y - MAP.y) <= 4.5;
  const white = pixelsOf(surface, PALETTE.missile, MAP.top, MAP.bottom);
  const others = [0, launcher.body.position[0] / metresPerPixel];
  const missile = white.filter((mark) => !others.some((pixels) => isAt(pixels)(mark)));
  expect(missile).toHaveLength(8);
  expect(missile.every(isAt(east))).toBe(true);
});

test("the map's ground is far less red than an aircraft or an alarm, even where it is watched", () => {
  const { world } = arena();
  const [open, watched] = [false, true].map((isSeen) => {
    const surface = new Surface(40, 40);
    const map = new TacticalMap(world, world.seats[0], { isSeenAt: () => isSeen });
    map.draw(surface, { x: 0, y: 0, width: 40, height: 40, metresPerPixel: 10, up: 0 });
    return [...surface.pixels.subarray(0, 8)];
  });
  expect(watched).not.toEqual(open);
  for (const { danger } of Object.values(PALETTES))
    for (const pixel of watched) expect(channel(pixel, 0)).toBeLessThanOrEqual(channel(danger, 0) / 2);
});

test.each(["calm", "full"])(
  "the %s gauges are the same with the map open in the chase view",
  (instruments) => {
    const { surface, advance } = filmed(arena().world, 320, "chase");
    const [closed, open] = [false, true].map((showsMap) => {
      advance({}, { showsMap, instruments });
      return pixelsOf(surface, PALETTE.instrument, 145, 180, 0, 100);
    });
    expect(closed.length).toBeGreaterThan(40);
    expect(open).toEqual(closed);
  },
);
