import { expect, test, vi } from "vitest";
import { Drafting, describeHeight, describeOffer } from "../../src/ui/imports/drafting.ts";

const OFFER = { width: 9, height: 9, min: -0.2, max: 163, isMetres: true, choices: { encoding: "metres" } };

test("paint that arrives after the player has left is thrown away", async () => {
  const workshop = {
    relief: async () => null,
    async write() {
      drafting.stop();
      return [];
    },
  };
  const watcher = { onSketch() {}, onPainted: vi.fn(), onError: vi.fn() };
  const drafting = new Drafting({ run: (work) => work(workshop) }, [], OFFER, "alps", watcher);
  drafting.choose({});
  expect(await drafting.finish()).toBeNull();
  expect([watcher.onPainted.mock.calls, watcher.onError.mock.calls]).toEqual([[], []]);
});

test("heights are whole numbers, unless the whole map spans only a few", () => {
  expect(describeOffer(OFFER)).toBe("9 x 9, from 0 to 163 m");
  expect(describeHeight(OFFER, 0.5)).toBe("0 m");
  expect(describeHeight({ min: 0, max: 1, isMetres: false }, 0.371)).toBe("0.37");
});
