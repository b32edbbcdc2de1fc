import { describe, expect, it } from "vitest";
import { readModel } from "../../src/models/read-model.ts";
import { boxFaces, entity, face, faceAt } from "./map-text.ts";

const box = (tail) => boxFaces([0, 0, 0], [8, 16, 24], tail);
const BOX = entity(box());
const facesOf = (text) => readModel(text).parts[0].brushes[0].faces;
const part = (name, pivot) => entity(box(), `"name" "${name}"`, `"pivot" "${pivot}"`);

describe("a model", () => {
  it("is in metres, with map +y toward -z and map +z up", () => {
    expect(facesOf(BOX).flatMap(({ vertices }) => vertices)).toContainEqual([1, 3, -2]);
    expect(facesOf(BOX)[3].normal[2]).toBe(-1);
    expect(readModel(BOX).radiusMetres).toBeCloseTo(Math.hypot(1, 2, 3));
  });

  it("has a part for each entity with a name and a pivot, and the rest in its body", () => {
    const lamp = '{ "classname" "light" }\n';
    const { parts } = readModel(part("rotor", "8 16 24") + BOX + lamp + entity(box(), '"name" "door"'));
    expect(parts.map(({ name, pivot, brushes }) => [name, pivot, brushes.length])).toEqual([
      ["body", [0, 0, 0], 2],
      ["rotor", [1, 3, -2], 1],
    ]);
  });
});

describe("the same box", () => {
  it.each([
    ["Valve 220 faces", entity(box("steel [ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1"))],
    ["a copied texture's name", entity(box("steel (2) 0 0 0 1 1"))],
    ["a name of several words", entity(box("steel 2 - Copy (3) [ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1"))],
    ["surface flags", entity(box("steel 0 0 0 1 1 0 8 0"))],
    ["no alignment", entity(box("steel"))],
    ["a quoted texture", entity(box('"steel" 0 0 0 1 1'))],
    ["exponents", BOX.replaceAll(" 16 ", " 1.6E+1 ")],
    ["tight brackets", BOX.replaceAll("( ", "(").replaceAll(" )", ")")],
    ["CRLF and a byte order mark", `\uFEFF${BOX.replaceAll("\n", "\r\n")}`],
    ["comments", `; {\n# "\n${BOX.replaceAll("\n", " // }\n")}`],
    ["braces, slashes and quotes in a value", entity(box(), '"message" "} // \\"hello\\" {"')],
    ["a value that ends in a backslash", entity(box(), '"wad" "c:\\quake\\"', '"light" "1"')],
  ])("is read from a file with %s", (_, text) => {
    expect(readModel(text)).toEqual(readModel(BOX));
  });

  it.each(["*water", "+0lamp", "{fence", "!lake", "666", "metal_(122)", "#slime"])(
    "may have the texture %s",
    (name) => {
      expect(facesOf(entity(box(`${name} 0 0 0 1 1`)))[0].texture).toBe(name);
    },
  );
});

describe("a faulty file", () => {
  const inLine = face([0, 1, 2].map((x) => [x, 0, 0]));
  it.each([
    ["// nothing", "line 1: the file has no brushes"],
    ["\r\n\r\nhello", 'line 3: expected "{" to open an entity but found "hello"'],
    ['{\n"name" rotor\n}', 'line 2: expected a quoted value for "name" but found "rotor"'],
    [`{\n{\n${box()[0]}`, 'line 3: expected a face or "}" to close the brush from line 2 but found the end'],
    [entity(["( 0 0,5 0 )"]), 'line 3: expected a number but found "0,5"'],
    [entity(["( 0 1e999 0 )"]), 'line 3: expected a number but found "1e999"'],
    [entity(box("")), "line 3: this face has no texture name"],
    [entity([...box().slice(1), inLine]), "line 8: this face has no plane: its points lie on one line"],
    ['{\n"name" "rotor\n}', "line 2: this quote is never closed"],
    [entity(box().slice(1)), "line 2: this brush is open"],
    [entity([...box(), faceAt([0, 0, -8], [0, 0, 1])]), "line 2: this brush encloses no space"],
  ])("is refused with its line and cause (%#)", (text, message) => {
    expect(() => readModel(text)).toThrow(message);
  });
});
