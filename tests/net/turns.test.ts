import fc from "fast-check";
import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { DEEDS, idleCommand } from "../../src/game/state/command.ts";
import { invitationLink, newAddress, newKey, readInvitation } from "../../src/net/invitation.ts";
import { cleanName, distinctNames } from "../../src/net/names.ts";
import { packTurns, quantised, unpackTurns } from "../../src/net/turns.ts";
import { CHOICES } from "../../src/storage/settings.ts";

const within = (most) => fc.double({ min: -most, max: most, noNaN: true });
const command = fc.record({
  forward: within(1),
  strafe: within(1),
  turn: within(1.5),
  lift: within(1),
  popUp: fc.boolean(),
  fire: fc.boolean(),
  missile: fc.boolean(),
  boost: fc.boolean(),
  aimHeading: fc.option(within(Math.PI)),
  aimPitch: within(Math.PI / 2),
  weapon: fc.option(fc.integer({ min: 0, max: 4 })),
  deed: fc.option(fc.constantFrom(...DEEDS)),
  autoDecoys: fc.boolean(),
  isAssisted: fc.boolean(),
});

test("turns arrive as their own pilots stepped with them, to the sign of a zero", () => {
  const turns = fc.array(fc.array(fc.option(command), { minLength: 1, maxLength: 4 }), { minLength: 1 });
  fc.assert(
    fc.property(turns, (sent) => {
      const stepped = sent.map((turn) => turn.map(quantised));
      expect(unpackTurns(packTurns(stepped))).toEqual(stepped);
    }),
  );
});

test("quantising moves an axis by under a hundredth, and an aim by under a thousandth of a radian", () => {
  fc.assert(
    fc.property(command, (asked) => {
      const { forward, turn, aimHeading, fire, deed, weapon } = quantised(asked);
      expect(Math.max(Math.abs(forward - asked.forward), Math.abs(turn - asked.turn))).toBeLessThan(0.01);
      expect(Math.abs(aimHeading - asked.aimHeading)).toBeLessThan(0.001);
      expect([fire, deed, weapon]).toEqual([asked.fire, asked.deed, asked.weapon]);
    }),
  );
});

test.each(CHOICES.turnSensitivity)("a key at a sensitivity of %d loses nothing", (turn) =>
  expect(quantised({ ...idleCommand(), turn }).turn).toBe(turn),
);

test("any bytes are refused, or are commands that controls could give", () => {
  const turn = fc.uint8Array({ minLength: 10, maxLength: 10 }).map((bytes) => Uint8Array.of(1, ...bytes));
  fc.assert(
    fc.property(
      fc.oneof(
        turn.map((bytes) => deflateSync(bytes)),
        fc.uint8Array(),
      ),
      (bytes) => {
        let turns = [];
        try {
          turns = unpackTurns(bytes);
        } catch {
          return;
        }
        expect(turns.map((turn) => turn.map(quantised))).toEqual(turns);
      },
    ),
    { numRuns: 2000 },
  );
});

test("a helicopter cannot be sent faster than a stick goes", () => {
  expect(() => unpackTurns(deflateSync(Uint8Array.of(1, 81, 0, 0, 0, 128, 0, 0, 0, 0, 0)))).toThrow(
    "out of range",
  );
});

test("a link gives back its invitation, however a chat has ended or cased it", () => {
  const invitation = { address: newAddress(), key: newKey() };
  const link = invitationLink("https://a.test/games/?mission=hunt&invite#x", invitation);
  const { hash } = new URL(link);
  expect(link).toBe(`https://a.test/games/${hash}`);
  const spellings = [hash, `${hash}.`, `${hash})`, `#join=${hash.slice(6).toUpperCase()}`];
  expect(spellings.map(readInvitation)).toEqual(spellings.map(() => invitation));
  expect([hash.slice(0, -1), `${hash}a`, "#join="].map(readInvitation)).toEqual([null, null, null]);
});

test("a link of the first release still reads", () => {
  expect(readInvitation("#join=8zvfw4wa41hrv3et550wkck6nbeq1fg3cfr57q5dztq9qvmg")).toEqual({
    address: "8zvfw4wa41hrv3et",
    key: "550wkck6nbeq1fg3cfr57q5dztq9qvmg",
  });
});

test.each([
  ["  Zoë  ", "Zoë"],
  ["<b>{fire}</b>", "b fire b"],
  ["\u202Eevil\n\u3164", "evil"],
  ["山田太郎", "山田太郎"],
  ["A very long name indeed", "A very long"],
])("the name %j becomes %j", (given, name) => expect(cleanName(given)).toBe(name));

test("no two pilots have one name", () => {
  expect(distinctNames(["", "Swift", "swift", ""])).toEqual(["Lead", "Swift", "Heron", "Plover"]);
});
