import { expect, it } from "vitest";
import { MATERIALS, materialOf } from "../../src/models/materials.ts";

it.each(["skip", "CLIP", "common/caulk", "common/weapclip", "sky4", "trigger"])("never draws %s", (name) => {
  expect(materialOf(name)).toBeNull();
});

it("finds a material whatever its case and folder", () => {
  expect(materialOf("ridgeline/OLIVE")).toBe(MATERIALS.olive);
});

it.each(["brick", "skylight", "constructor"])("paints the unknown texture %s grey", (name) => {
  const { colour, finish } = materialOf(name);
  expect(new Set(colour).size).toBe(1);
  expect(finish).toBe("matte");
});
