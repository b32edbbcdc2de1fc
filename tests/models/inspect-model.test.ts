import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { boxAround, brushesOf } from "../../src/models/bounds.ts";
import { MapError } from "../../src/models/map-error.ts";
import { inspectModel } from "../../src/models/read-model.ts";
import { boxFaces, entity, face, faceAt } from "./map-text.ts";

const inspect = (text, encoding = "utf8") => inspectModel(Buffer.from(text, encoding));
const box = (tail) => boxFaces([-8, -16, 0], [8, 16, 24], tail);
const boxOf = (text) => boxAround(brushesOf(inspect(text).model));
const BOX = entity(box());
const VOLUME = 16 * 32 * 24;
const MATRIX = "( ( 0.03125 0 -0.5 ) ( 0 0.03125 0 ) )";
const EQUATIONS = ["-1 0 0 -8", "2 0 0 -16", "0 -1 0 -16", "0 1 0 -1.6e1", "0 0 -1 0", "0 0 1 -24"];
const BRUSH_DEF = entity(["brushDef", "{", ...box(`${MATRIX} steel 0 0 0`), "}"]);
const brushDef3 = (...keys) =>
  `Version 2\n${entity(["brushDef3", "{", ...EQUATIONS.map((plane) => `( ${plane} ) ${MATRIX} "steel" 0 0 0`), "}"], ...keys)}`;
const patch = (kind) => entity([kind, "{", "{fence", "( 3 3 0 0 0 )", "(", "( ( 0 0 0 0 0 ) )", ")", "}"]);

describe("the same box is read from", () => {
  it.each([
    ["brushDef", BRUSH_DEF],
    ["brushDef3", brushDef3()],
    ["dialects mixed face by face", entity(box().with(2, box("steel [ 1 0 0 0 ] [ 0 1 0 0 ] 0 1 1 8")[2]))],
    ["alignment that is not a number", entity(box("steel -1.#IND nan 0 1 1 //TX1 (}"))],
    ["one line", BOX.replaceAll("\n", " ")],
    ["carriage returns alone, and a DOS end mark", `${BOX.replaceAll("\n", "\r")}\x1a`],
    ["a backslash before a quote and a comment", entity(box(), '"wad" "c:\\" // here')],
    ["a very long value", entity(box(), `"message" "${'a\\"'.repeat(200_000)}."`)],
    ["Latin-1", entity(box(), '"message" "café"'), "latin1"],
  ])("%s", (_, text, encoding) => {
    const { model, brushes, volume, warnings } = inspect(text, encoding);
    expect([brushes, volume, warnings]).toEqual([1, VOLUME, []]);
    expect(boxAround(brushesOf(model))).toEqual(boxOf(BOX));
  });
});

it("a Doom 3 brush is measured from its entity's origin, and a Quake brush is not", () => {
  expect(boxOf(brushDef3('"origin" "0 0 80"') + BOX).high[1]).toBe(13);
  expect(boxOf(entity(box(), '"origin" "0 0 80"') + BOX).high[1]).toBe(3);
});

describe("what is skipped is listed with its line", () => {
  const inLine = face([0, 1, 2].map((x) => [x, 0, 0]));
  it.each([
    [patch("patchDef2"), 1, "line 13: this patch is skipped"],
    [patch("patchDef3"), 1, "line 13: this patch is skipped"],
    [entity(box().slice(1)), 1, "line 12: this brush is open: a face is missing, so it is skipped"],
    [entity([]), 1, "line 12: this brush encloses no space"],
    [entity([inLine, ...box()]), 2, "line 13: this face has no plane"],
    [entity(box(), '"pivot" "1"'), 2, "line 11: this entity does not move"],
    [entity(box(), '"name" "body"', '"pivot" "0 0 0"'), 2, "line 11: this entity does not move"],
    [entity(box("sky4")), 2, "line 12: this brush of sky is left out"],
  ])("(%#)", (oddity, brushes, warning) => {
    expect(inspect(BOX + oddity)).toMatchObject({
      brushes,
      volume: brushes * VOLUME,
      warnings: [expect.stringContaining(warning)],
    });
  });

  it("and a long list is cut short", () => {
    const [warning] = inspect(BOX + entity([]).repeat(100)).warnings;
    expect(warning).toContain("(also lines 16, 20, 24, 28, 32, 36, 40, 44, 48 and 90 more)");
  });
});

describe("a TrenchBroom layer that is omitted from export", () => {
  const OMIT = '"_tb_layer_omit_from_export" "1"';
  const layer = (id, ...keys) => entity(box(), '"_tb_type" "_tb_layer"', `"_tb_id" "${id}"`, ...keys);

  it("takes its groups and their members with it", () => {
    const member = entity(box(), '"_tb_group" "3"');
    const group = entity(box(), '"_tb_type" "_tb_group"', '"_tb_id" "3"', '"_tb_layer" "1"');
    expect(inspect(BOX + member + layer(1, OMIT) + layer(2) + group).brushes).toBe(2);
  });

  it("may be the default layer", () => {
    expect(inspect(entity(box(), '"classname" "worldspawn"', OMIT) + BOX + layer(2)).brushes).toBe(1);
  });
});

it.each([
  ["func_wall", "brick", [true]],
  ["func_wall", "common/weapclip", [true]],
  ["func_wall", "water_tower", [true]],
  ["func_wall", "*water", [false]],
  ["func_illusionary", "brick", [false]],
  ["trigger_once", "brick", []],
  ["func_wall", "common/hint", []],
  ["func_wall", "skies/blue", []],
])("a %s brush of %s is solid: %j", (className, texture, solidity) => {
  const { model } = inspect(entity(box(texture), `"classname" "${className}"`));
  expect(brushesOf(model).map(({ isSolid }) => isSolid)).toEqual(solidity);
});

it("the caulked back of a wall takes the wall's paint, and a skipped face does not", () => {
  const faces = box("common/caulk").with(1, box("brick")[1]).with(2, box("skip")[2]);
  const [brush] = brushesOf(inspect(entity(faces)).model);
  expect(brush.faces.map(({ texture }) => texture)).toEqual(Array(6).fill("brick").with(2, "skip"));
});

describe("a player's model", () => {
  it.each([
    ["built far away stands on its origin", [4000, 4000, 800], [4160, 4080, 880], [-10, 0, -5]],
    ["built underground is raised", [-80, -40, -80], [80, 40, 0], [-10, 0, -5]],
    ["built about its origin keeps its foundations", [-64, -40, -16], [96, 40, 80], [-8, -2, -5]],
  ])("%s", (_, low, high, corner) => {
    expect(boxOf(entity(boxFaces(low, high))).low).toEqual(corner);
  });

  it("takes its pivots along", () => {
    const text = entity(boxFaces([800, 0, 0], [816, 16, 16]), '"name" "dish"', '"pivot" "808 8 16"');
    expect(inspect(text).model.parts[1].pivot).toEqual([0, 2, 0]);
  });

  it("is shrunk if the world could not hold it", () => {
    const text = entity(boxFaces([0, 0, 0], [65_536, 64, 64]));
    expect(boxOf(text).high).toEqual([1024, 2, 1]);
    expect(inspect(text).warnings).toEqual([expect.stringContaining("8192 m across")]);
  });
});

describe("bad input", () => {
  it.each([
    ["line 1: the file is binary or UTF-16", Buffer.from(`\uFEFF${BOX}`, "utf16le")],
    ["line 1: the file is binary", Buffer.from([29, 0, 0, 0, 124])],
    ["line 2: this brush is open", Buffer.from(entity(box().slice(1)) + entity([]))],
    ["line 50002: the file has more than 50,000 brushes", Buffer.from(`{\n${"{ }\n".repeat(50_001)}}`)],
    [
      "line 2: this brush has more than 1,024 planes",
      Buffer.from(entity(Array(1025).fill(faceAt([0, 0, 0], [0, 0, 1])))),
    ],
  ])("is refused: %s", (message, bytes) => {
    expect(() => inspectModel(bytes)).toThrow(message);
  });

  it("only ever gives a sound model or an error with a line", () => {
    const whole =
      brushDef3() + BRUSH_DEF + patch("patchDef2") + entity(box(), '"name" "gun"', '"pivot" "0 0 8"');
    const scraps = fc.oneof(
      fc.constantFrom(...'{}()"\\\n-09e.', "1e9", "1e-300", "//"),
      fc.string({ unit: "binary" }),
    );
    const cuts = fc.tuple(fc.nat(whole.length), fc.oneof(fc.nat(2), fc.nat(whole.length)), scraps);
    const outcomes = new Set();
    const law = (damage) => {
      const text = damage.reduce(
        (sofar, [at, length, scrap]) => sofar.slice(0, at) + scrap + sofar.slice(at + length),
        whole,
      );
      const outcome = outcomeOf(text);
      outcomes.add(outcome instanceof MapError);
      if (outcome instanceof MapError) return /^line [1-9]\d*: \w/.test(outcome.message);
      return outcome.volume > 0 && Number.isFinite(outcome.volume + outcome.model.radiusMetres);
    };
    fc.assert(fc.property(fc.array(cuts, { minLength: 1, maxLength: 2 }), law), {
      seed: 1996,
      numRuns: 1000,
    });
    expect(outcomes.size).toBe(2);
  });
});

function outcomeOf(text) {
  try {
    return inspect(text);
  } catch (error) {
    return error;
  }
}
