import { expect, test } from "vitest";
import { exactGridFor, gridFor } from "../../src/app/browser/pixel-grid.ts";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { PALETTES } from "../../src/hud/drawing/palette.ts";
import { channel } from "../../src/math/colour.ts";
import { Viewpoint } from "../../src/render/cameras/viewpoint.ts";
import { createCamera } from "../../src/render/raster/camera.ts";
import { arena, run } from "../fixtures.ts";

/** With red and green mixed into one signal, by a share that stands for one or the other kind of cone missing. */
function leastDifference(palette, redShare) {
  const seen = ["air", "ground", "friend", "objective"].map((kind) => {
    const [red, green, blue] = [0, 1, 2].map((index) => (channel(palette[kind], index) / 255) ** 2.2);
    return [redShare * red + (1 - redShare) * green, blue].map((light) => light ** (1 / 2.2));
  });
  return Math.min(
    ...seen.flatMap((a, index) => seen.slice(index + 1).map((b) => Math.hypot(a[0] - b[0], a[1] - b[1]))),
  );
}

test.each([0.11, 0.29])(
  "the colour-blind set keeps its four kinds farther apart (red share %d)",
  (redShare) => {
    expect(leastDifference(PALETTES.colourBlind, redShare)).toBeGreaterThan(
      2 * leastDifference(PALETTES.green, redShare),
    );
  },
);

test("with reduced motion the view neither banks nor shakes", () => {
  const { world, player } = arena();
  const viewpoint = new Viewpoint(world, world.seats[0], "cockpit");
  run(world, 1, { forward: 1, turn: 1 });
  applyDamage(world, player, { damage: 20, byId: null });
  viewpoint.step();
  const [lively, calm] = [false, true].map((isCalm) => {
    const camera = createCamera();
    viewpoint.place(camera, 1, isCalm);
    return camera.attitude;
  });
  expect(lively.bank).toBeGreaterThan(0.2);
  expect(lively.pitch).not.toBeCloseTo(player.attitude.pitch, 4);
  expect(calm.bank).toBe(0);
  expect(calm.pitch).toBeCloseTo(player.attitude.pitch, 9);
});

test("the exact frame is as large as fits, and an upright window gets a squarish picture", () => {
  expect(exactGridFor(1920, 1080)).toEqual({ width: 320, height: 200, scale: 5 });
  expect(gridFor(1170, 2532)).toEqual({ width: 293, height: 322, scale: 4 });
});
