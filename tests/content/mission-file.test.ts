import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readMission } from "../../src/content/mission-file.ts";
import { PROMPT_ACTIONS } from "../../src/content/mission-names.ts";
import { DEFAULT_KEY_NAMES } from "../../src/input/key-names.ts";
import { MODELS, reliefOf } from "../fixtures.ts";
import { missionText } from "../missions.ts";

const FROZEN = readFileSync("tests/content/fixtures/mission-v1.json", "utf8");
/** Sea to the west of x = 500, and a cliff at x = 2000. */
const COAST = { ...reliefOf((x) => (x < 500 ? 0 : x < 2000 ? 20 : 200), 10), structures: [] };
const check = (fields) => readMission(missionText(fields)).checkOn({ terrain: COAST, models: MODELS });
const tank = (more) => ({ units: [{ kind: "tank", group: "a", x: 1000, z: 0, ...more }] });

test("a mission of version 1 opens whole", () => {
  expect(readMission(FROZEN).file).toMatchObject(JSON.parse(FROZEN));
});

test.each([
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["comments", (text) => `// Mine\n${text.replace("{", "{ /* a note */")}`],
  ["a trailing comma", (text) => text.replace(/\n}\s*$/, ",\n}")],
])("%s makes no difference", (_, change) => {
  expect(readMission(Buffer.from(change(FROZEN))).file).toEqual(readMission(FROZEN).file);
});

test.each([
  ["", "line 1, column 1: the file ends too soon"],
  ['{\n  "id": "a"\n  "title": 1\n}', "line 3, column 3: not JSON: comma expected"],
  ['{"id": "a",\r\n "id": "b"}', 'line 2, column 2: "id" is given twice'],
  ['{"routes": {"constructor": {}}}', 'line 1, column 13: "constructor" is a reserved word'],
  ['{"routes": {"__proto__": {}}}', 'line 1, column 13: "__proto__" is a reserved word'],
  ["[]", "line 1, column 1:"],
  ['{"version": 2}', "line 1, column 13: version is 2: this file needs a newer Ridgeline"],
  ["[".repeat(1e5), "nested too deeply"],
  [Buffer.from("\ufeff{}", "utf16le"), "not UTF-8"],
])("a malformed file is refused: %#", (source, message) => {
  expect(() => readMission(source)).toThrow(message);
});

test("a text may name any action's key, and nothing else", () => {
  expect(PROMPT_ACTIONS.toSorted()).toEqual(Object.keys(DEFAULT_KEY_NAMES).sort());
  const triggers = [{ when: { type: "start" }, radio: [{ from: "Base", text: "{fire}, then {forwards}" }] }];
  expect(() => check({ triggers })).toThrow(/line \d+, .*triggers\[0].radio\[0].text has "{forwards}"/);
});

test("a mistake is reported at its line and column", () => {
  const text = missionText(tank({ kind: "tanq" }));
  const lines = text.split("\n");
  const line = lines.findIndex((each) => each.includes("tanq"));
  expect(() => readMission(text)).toThrow(
    `line ${line + 1}, column ${lines[line].indexOf('"tanq') + 1}: units[0].kind is "tanq", but must be one of "wingman", "scout"`,
  );
});

test.each([
  [{ titel: "x", title: undefined }, "titel is not a known field"],
  [{ start: { x: 1 } }, "start.z is missing"],
  [{ start: { x: "1", z: 1 } }, "start.x must be a number from 0 to 5120"],
  [{ start: 5 }, "start must be { ... }, not 5"],
  [{ objectives: [] }, "objectives must be a list of 1 to 50 entries"],
  [
    { objectives: [{ type: "kill", text: "x" }] },
    'objectives[0].type is "kill", but must be one of "destroy"',
  ],
  [{ units: Array(2001).fill({ kind: "tank", x: 0, z: 0 }) }, "units is past the limit of 2000 entries"],
  [tank({ reserve: "yes" }), 'units[0].reserve must be true or false, not "yes"'],
  [tank({ route: "constructor" }), 'units[0].route is "constructor", but there is no such route'],
  [
    { ...tank(), objectives: [{ type: "destroy", text: "x", groups: ["b"] }] },
    'groups[0] is "b", but no unit has that group',
  ],
  [
    { ...tank(), objectives: [{ type: "intercept", text: "x", groups: ["a"] }] },
    "a group of enemies on a route that ends",
  ],
  [{ ...tank(), objectives: [{ type: "rescue", text: "x", groups: ["a"] }] }, "a group of survivors"],
  [
    { triggers: [{ when: { type: "done", objective: "z" } }] },
    'triggers[0].when.objective is "z", but no objective has that id',
  ],
  [
    { scenery: [{ model: "castle", x: 0, z: 0 }] },
    'scenery[0].model is "castle", but there is no such model',
  ],
  [tank({ x: 100 }), "units[0] is a tank placed in the water"],
  [tank({ x: 1998 }), "units[0] is a tank placed on a slope"],
  [tank({ kind: "boat" }), "units[0] is a boat placed aground"],
  [
    {
      ...tank({ route: "r" }),
      routes: {
        r: {
          points: [
            [1000, 0],
            [900, 0],
            [100, 0],
          ],
        },
      },
    },
    "routes.r.points[1] begins a leg that puts a tank",
  ],
])("%#: says what is wrong", (fields, message) => {
  expect(() => check(fields)).toThrow(message);
});

test("a damaged file is read, or refused with a place", () => {
  const damage = fc.tuple(fc.nat(FROZEN.length), fc.nat(30), fc.oneof(fc.string(), fc.json()));
  fc.assert(
    fc.property(damage, ([at, length, insert]) => {
      try {
        readMission(FROZEN.slice(0, at) + insert + FROZEN.slice(at + length));
      } catch (error) {
        expect(error.message).toMatch(/^line \d+, column \d+: /);
      }
    }),
    { numRuns: 500 },
  );
});

test("the published schema is the validator's", () => {
  const path = join(mkdtempSync(join(tmpdir(), "ridgeline-")), "schema.json");
  execFileSync(process.execPath, ["--import", "tsx", "scripts/schema.ts", path]);
  expect(JSON.parse(readFileSync("maps/mission.schema.json"))).toEqual(JSON.parse(readFileSync(path)));
});

test.each([
  ["{ “version”: 1 }", "column 3: “ is a curly quote"],
  ['{ "title": "Raid”,\n"version": 1 }', "column 17: ” is a curly quote"],
  ["{ ‘version’: 1 }", "column 3: ‘ is a curly quote"],
])("the curly quote in %s is named", (text, cause) => {
  expect(() => readMission(text)).toThrow(cause);
});
