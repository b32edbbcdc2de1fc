import { expect, it } from "vitest";
import { MATERIALS, materialOf } from "../../src/models/materials.ts";

it.each(["skip", "CLIP", "common/caulk", "common/weapclip", "sky4", "trigger"])("never draws %s", (name) => {
  expect(materialOf(name)).toBeNull();
});

it("finds a material whatever its case and folder", () => {
  expect(materialOf("ridgeline/OLIVE")).toBe(MATERIALS.olive);
});

const strongest = (name) => {
  const { colour } = materialOf(name);
  return ["red", "green", "blue"][colour.indexOf(Math.max(...colour))];
};

it.each([
  ["bricks_w_256", "red"],
  ["*water1", "blue"],
  ["{GRASS1", "green"],
  ["e1u1/brick-blue", "blue"],
  ["armoured_hedge", "green"],
])("the words in %s make it mostly %s", (name, channel) => {
  expect(strongest(name)).toBe(channel);
});

it("lava and lamps glow, and a light shade of paint does not", () => {
  const finishes = ["*lava1", "+1LIGHT01", "wood_light", "light_wood"].map((name) => materialOf(name).finish);
  expect(finishes).toEqual(["glow", "glow", "matte", "matte"]);
});

it("names that say nothing get muted colours, each its own", () => {
  const colours = ["city2_3", "city2_4", "dung01", "666", "skylight", "constructor"].map(
    (name) => materialOf(name).colour,
  );
  expect(new Set(colours.map(String)).size).toBe(colours.length);
  for (const colour of colours) expect(Math.min(...colour)).toBeGreaterThan(Math.max(...colour) / 2);
});
