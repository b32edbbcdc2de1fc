import { expect, test } from "vitest";
import { shippedMissions, shippedTerrain } from "../../scripts/checkout.ts";
import { DEFAULT_OPTIONS } from "../../src/app/flight/flight-view.ts";
import { step } from "../../src/game/step.ts";
import { fitUpgrade } from "../../src/game/upgrades/upgrades.ts";
import { SCORE_COLUMN } from "../../src/hud/instruments/status.ts";
import { Frame } from "../../src/render/raster/frame.ts";
import { arena, MODELS, playerOf, startHunt, startMission } from "../fixtures.ts";
import { rendererOf } from "../render/studio.ts";
import { filmed, overlaps } from "./filmed.ts";

const FLIGHT = { ticks: 1500, ticksApart: 20 };
/** As tall and wide as the page prints a long caption. */
const captions = {
  measure: (out, _, mostPixels) => Object.assign(out, { width: mostPixels, height: 16 }),
  showAt() {},
};

test.each([
  ["canyon", "cockpit", 320, "calm"],
  ["islands", "chase", 320, "full"],
  ["quiet-eyes", "chase", 267, "calm"],
])(
  "%s, %s, %d wide, %s: no text covers the sight, the target or another text",
  async (id, view, width, instruments) => {
    const file = shippedMissions().find((mission) => mission.id === id);
    const terrain = await shippedTerrain(file?.terrain ?? id);
    const setup = { terrain, models: MODELS, seed: 1, difficulty: "normal" };
    const world = file ? startMission(setup, file) : startHunt(setup);
    const renderer = rendererOf(terrain, MODELS);
    const { flightView, surface, probe } = filmed(world, width, view, renderer);
    const { hud } = flightView;
    // The layout does not depend on the world's picture, so that is drawn tiny.
    const frame = new Frame(renderer.kernel, 32, 20);
    const counts = [];
    let unplaced = 0;
    while (world.tick < FLIGHT.ticks && !world.seats[0].outcome) {
      playerOf(world).health = playerOf(world).spec.health;
      step(world, [null]);
      flightView.update();
      if (world.tick % FLIGHT.ticksApart > 0 || world.seats[0].outcome) continue;
      flightView.draw(frame, surface, 1, { ...DEFAULT_OPTIONS, instruments, captions });
      const { labels } = probe();
      const { target } = hud.aiming;
      const kept = [hud.sight.box, ...(target?.mark.isInView && target.box.width > 0 ? [target.box] : [])];
      const covering = labels.filter((label) =>
        [...kept, ...labels].some((other) => other !== label && overlaps(label, other)),
      );
      expect(covering, `at tick ${world.tick}`).toEqual([]);
      counts.push(labels.length);
      unplaced += Number(!hud.hadRoomForMessage);
    }
    expect(counts.length).toBeGreaterThan(50);
    expect(Math.max(...counts)).toBeGreaterThan(1);
    // A message with no room waits its turn.
    expect(unplaced / counts.length).toBeLessThan(0.08);
    if (instruments === "calm") expect(Math.max(...counts)).toBeLessThanOrEqual(8);
  },
);

test("the points for a kill stand clear above the signs of the upgrades", () => {
  const { world, player } = arena();
  fitUpgrade(world, player, "ram");
  const { flightView, advance, probe } = filmed(world);
  world.events.push({ type: "scored", unitId: player.id, points: 150, position: player.body.position });
  flightView.update();
  advance();
  const { y, height } = probe().labels.find(({ text }) => text === "+150");
  // Each has an outline of one pixel.
  expect(SCORE_COLUMN.upgradesRow - (y + height)).toBeGreaterThan(2);
});
