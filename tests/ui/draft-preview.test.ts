import { expect, test, vi } from "vitest";
import { DraftPreview, describeHeight, describeOffer } from "../../src/ui/imports/draft-preview.ts";

const OFFER = { width: 9, height: 9, min: -0.2, max: 163, isMetres: true, choices: { encoding: "metres" } };

test("paint that arrives after the player has left is thrown away", async () => {
  const tasks = {
    relief: async () => null,
    async write() {
      preview.stop();
      return [];
    },
  };
  const listener = { onSketch() {}, onPainted: vi.fn(), onError: vi.fn() };
  const draft = {
    worker: { run: (work) => work(tasks) },
    name: "alps",
    offer: OFFER,
    choices: OFFER.choices,
  };
  const preview = new DraftPreview(draft, listener);
  preview.choose({});
  expect(await preview.finish()).toBe(false);
  expect([listener.onPainted.mock.calls, listener.onError.mock.calls]).toEqual([[], []]);
});

test("heights are whole numbers, unless the whole map spans only a few", () => {
  expect(describeOffer(OFFER)).toBe("9 x 9, from 0 to 163 m");
  expect(describeHeight(OFFER, 0.5)).toBe("0 m");
  expect(describeHeight({ min: 0, max: 1, isMetres: false }, 0.371)).toBe("0.37");
});
