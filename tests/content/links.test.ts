import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readMission } from "../../src/content/mission-file.ts";
import { withoutDefaults } from "../../src/content/schema-fields.ts";
import { fingerprintOf } from "../../src/content/sharing/challenge.ts";
import { compress, decompress } from "../../src/content/sharing/context-mixing.ts";
import { createGhost, POSE_SECONDS, pathOf } from "../../src/content/sharing/ghost.ts";
import {
  fragmentFor,
  fragmentOfText,
  MOST_LINK_BYTES,
  readFragment,
} from "../../src/content/sharing/mission-link.ts";
import { shippedMissions, shippedRaces } from "../../src/content/shipped-missions.ts";
import { signedAngle } from "../../src/math/angle.ts";
import { fingerprint } from "../../src/math/fingerprint.ts";
import { distanceBetween, wrap } from "../../src/math/wrap.ts";
import { median } from "../fixtures.ts";

const FROZEN = JSON.parse(readFileSync("tests/content/fixtures/link-v1.json", "utf8"));
const sealed = (body) => `#mission=${body}.${fingerprint(body)}`;

test("a link of version 1 opens whole, and its mission keeps its fingerprint", () => {
  const { file, place, win } = readFragment(FROZEN.fragment);
  expect({ ...FROZEN, file: withoutDefaults(file), place, win, fingerprint: fingerprintOf(file) }).toEqual(
    FROZEN,
  );
});

test("every shipped mission is the same without its defaults", () => {
  for (const file of [...shippedMissions(), ...shippedRaces()])
    expect(readMission(JSON.stringify(withoutDefaults(file))).file).toEqual(file);
});

test("the campaign's median mission fits a chat message", { tags: "long" }, () => {
  expect(median(shippedMissions().map((file) => fragmentFor({ file }).length))).toBeLessThan(1900);
});

test("any bytes come back from the coder", () => {
  const primer = new TextEncoder().encode("abcabc");
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 300, size: "max" }), (bytes) => {
      expect(decompress(compress(bytes, primer), bytes.length, primer)).toEqual(bytes);
    }),
    { numRuns: 25 },
  );
});

describe("a link", () => {
  const { fragment } = FROZEN;

  test("that ends anywhere too soon is said to be cut short", () => {
    for (let end = "#mission=".length; end < fragment.length; end++)
      expect(() => readFragment(fragment.slice(0, end))).toThrow("cut short");
  });

  test("with any letter of its data changed is said to be damaged", () => {
    for (let at = fragment.indexOf(".", 12) + 1; at < fragment.lastIndexOf("."); at++) {
      const changed = fragment.slice(0, at) + (fragment[at] === "A" ? "B" : "A") + fragment.slice(at + 1);
      expect(() => readFragment(changed)).toThrow("damaged");
    }
  });

  test("opens when it is broken over lines, and a sentence ends after it", () => {
    expect(readFragment(`${fragment.slice(0, 60)}%0A${fragment.slice(60)}).`).win).toEqual(FROZEN.win);
  });

  test.each([
    ["is newer", () => "#mission=2.anything", "newer Ridgeline"],
    [
      "unpacks past the limit",
      () => sealed(`1.${(MOST_LINK_BYTES + 1).toString(36)}.AAAA`),
      "more than the 256 kB",
    ],
    ["holds no JSON", () => sealed("1.9.AAAA"), "damaged"],
    [
      "holds a wrong mission",
      () => fragmentOfText(JSON.stringify({ file: { ...FROZEN.file, objectives: [] } })),
      "flown: objectives must be a list",
    ],
  ])("that %s says so", (_, link, cause) => {
    expect(() => readFragment(link())).toThrow(cause);
  });
});

test("a ghost follows a turning flight across the world's edge to within a metre or two", () => {
  const at = (seconds) => ({
    position: [
      wrap(200 * Math.sin(0.4 * seconds)),
      30 + 10 * Math.sin(seconds),
      wrap(-200 * Math.cos(0.4 * seconds)),
    ],
    heading: signedAngle(0.4 * seconds),
  });
  const path = pathOf(
    createGhost(
      20,
      [],
      Array.from({ length: 42 }, (_, pose) => at(pose * POSE_SECONDS)),
    ),
  );
  for (let seconds = 0; seconds < 20; seconds += 0.13) {
    expect(distanceBetween(path(seconds).position, at(seconds).position)).toBeLessThan(1.5);
    expect(Math.abs(signedAngle(path(seconds).heading - at(seconds).heading))).toBeLessThan(0.02);
  }
});
