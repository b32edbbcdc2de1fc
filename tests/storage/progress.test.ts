import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { MEDALS } from "../../src/game/missions/scripted/medals.ts";
import { PROGRESS, type Progress } from "../../src/storage/progress.ts";
import { readSave, writeSave } from "../../src/storage/save-format.ts";

const { merge } = PROGRESS;
/** The laws are stated of the text, since that is what two tabs compare. */
const text = (progress: Progress): string => writeSave(PROGRESS, progress);

const id = fc.oneof(
  fc.constantFrom("a", "10", "9", "constructor", "__proto__"),
  fc.string({ unit: "binary" }),
);
const seconds = fc.double({ min: 0, max: 1e4, noNaN: true });
const progress = fc
  .record({
    missions: fc.dictionary(
      id,
      fc.record({ medal: fc.constantFrom(...MEDALS), score: fc.integer(), seconds }),
    ),
    hunts: fc.dictionary(id, fc.record({ score: fc.integer(), wave: fc.nat() })),
  })
  .map((plain) => v.parse(PROGRESS.schema, plain));

test("merging is commutative, associative and idempotent", () => {
  fc.assert(
    fc.property(progress, progress, progress, (a, b, c) => {
      expect(text(merge(a, b))).toBe(text(merge(b, a)));
      expect(text(merge(merge(a, b), c))).toBe(text(merge(a, merge(b, c))));
      expect(text(merge(a, a))).toBe(text(a));
    }),
  );
});

test("what is written reads back the same", () => {
  fc.assert(
    fc.property(progress, (saved) => {
      const reading = readSave(PROGRESS, text(saved));
      expect("value" in reading && text(reading.value)).toBe(text(saved));
    }),
  );
});

test("damaged text is either still a save or refused in plain words", () => {
  const spliced = fc
    .tuple(progress.map(text), fc.nat(), fc.nat(8), fc.string({ maxLength: 3 }))
    .map(([whole, place, cut, noise]) => [...whole].toSpliced(place % whole.length, cut, noise).join(""));
  const mistyped = fc
    .tuple(progress.map(text), fc.constantFrom("version", "missions", "hunts"), fc.jsonValue())
    .map(([whole, field, junk]) => JSON.stringify({ ...JSON.parse(whole), [field]: junk }));
  fc.assert(
    fc.property(fc.oneof(spliced, mistyped, fc.json()), (damaged) => {
      const reading = readSave(PROGRESS, damaged);
      if ("value" in reading) expect(readSave(PROGRESS, text(reading.value))).toHaveProperty("value");
      else
        expect(reading.problem).toMatch(
          /^it is (not|from a newer) | (must |is missing$|is not a known field$)/,
        );
    }),
    { numRuns: 500 },
  );
});
