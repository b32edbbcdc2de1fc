import fc from "fast-check";
import { expect, test } from "vitest";
import { placement } from "../../src/math/attitude.ts";
import { asin, atan2, cos, exp, hypot, log, sin, tan } from "../../src/math/portable.ts";
import { between, createRandom } from "../../src/math/random.ts";
import { mat4 } from "../../src/math/vector.ts";

const portable = { sin, cos, tan, asin, atan2, exp, log, hypot };

/** Evenly spread over the range, or drawn toward its tiny values and its ends. */
const within = (min, max) =>
  fc.oneof(
    fc.nat().map((seed) => between(createRandom(seed), min, max)),
    fc.double({ min, max, noNaN: true }),
  );
const angle = fc.oneof(within(-7, 7), within(-1e6, 1e6));
const length = within(-1e4, 1e4);

/** The error allowed is four units in the last place, and `slack` for results too near zero to be held to that. */
test.each([
  ["sin", [angle], 1e-20],
  ["cos", [angle], 1e-20],
  ["tan", [within(-1.57, 1.57)], 0],
  ["asin", [within(-1, 1)], 0],
  ["atan2", [length, length], 0],
  ["exp", [fc.oneof(within(-1, 1), within(-700, 700))], 0],
  ["log", [fc.oneof(within(0.5, 2), within(Number.MIN_VALUE, 1e300))], 0],
  ["hypot", [length, length], 1e-150],
])("%s agrees with Math's", (name, inputs, slack) => {
  fc.assert(
    fc.property(fc.tuple(...inputs), (input) => {
      const native = Math[name](...input);
      return Math.abs(portable[name](...input) - native) <= 4 * Number.EPSILON * Math.abs(native) + slack;
    }),
    { numRuns: 3000 },
  );
});

test("zeros, axes and values out of range come out exactly as Math's do", () => {
  const axes = [0, -0, 1, -1].flatMap((y) => [0, -0, 1, -1].map((x) => ["atan2", y, x]));
  const edges = {
    sin: [0, Math.PI / 2, Infinity, NaN],
    cos: [0, Math.PI, Infinity, NaN],
    asin: [0, 1, -1, 2],
    exp: [0, 1000, -1000, Infinity, -Infinity, NaN],
    log: [0, 1, -1, Infinity, NaN],
  };
  const cases = Object.entries(edges).flatMap(([name, inputs]) => inputs.map((x) => [name, x]));
  for (const [name, ...input] of [...axes, ...cases, ["atan2", NaN, 1], ["atan2", 0, NaN]])
    expect(portable[name](...input), `${name}(${input})`).toBe(Math[name](...input));
});

test("the bits are frozen", () => {
  const bitsOf = (name, low, high) => {
    const random = createRandom(1);
    const results = Float64Array.from({ length: 1000 }, () =>
      portable[name](between(random, low, high), between(random, low, high)),
    );
    return new BigUint64Array(results.buffer)
      .reduce((sum, bits) => BigInt.asUintN(64, sum * 31n + bits))
      .toString(16);
  };
  expect({
    sin: bitsOf("sin", -50, 50),
    cos: bitsOf("cos", -50, 50),
    tan: bitsOf("tan", -1.5, 1.5),
    asin: bitsOf("asin", -1, 1),
    atan2: bitsOf("atan2", -100, 100),
    exp: bitsOf("exp", -5, 5),
    log: bitsOf("log", 0, 1000),
    hypot: bitsOf("hypot", -100, 100),
  }).toMatchInlineSnapshot(`
    {
      "asin": "99e8428505bb7625",
      "atan2": "a183360b1422ada3",
      "cos": "4a1d0be34561a7c2",
      "exp": "578f07bd25f09b4e",
      "hypot": "15295e8b928591e0",
      "log": "aefee81c296e6c2b",
      "sin": "26a61e8d9975cf0c",
      "tan": "ecbad713e7dea440",
    }
  `);
});

test("a placement is gl-matrix's translation, heading, pitch and bank", () => {
  const turn = within(-7, 7);
  fc.assert(
    fc.property(turn, turn, turn, (heading, pitch, bank) => {
      const expected = mat4.fromTranslation(mat4.create(), [1, 2, 3]);
      mat4.rotateY(expected, expected, -heading);
      mat4.rotateX(expected, expected, pitch);
      mat4.rotateZ(expected, expected, -bank);
      expect(mat4.equals(placement(mat4.create(), [1, 2, 3], { heading, pitch, bank }), expected)).toBe(true);
    }),
  );
});
