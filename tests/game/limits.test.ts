/** Work is counted here, and timed in tests/bench/limits.ts. */
import { expect, test, vi } from "vitest";
import { scriptOf } from "../../src/game/missions/scripted/script.ts";
import { advanceTriggers } from "../../src/game/missions/scripted/triggers.ts";
import { inSight } from "../../src/game/sensors/sight.ts";
import { takeSnapshot } from "../../src/game/snapshot.ts";
import { MOST_CONTACTS, updateContacts } from "../../src/hud/markers/contacts.ts";
import { roads, times } from "../heavy.ts";
import { staged } from "../missions.ts";

const heap = (count) => times(count, () => ({ kind: "fuel-tank", x: 1000, z: 800, group: "a" }));

test("however long the roads, 100 km of them are paved", () => {
  const { paving } = staged({ routes: roads(3) }).world;
  expect(paving.length).toBeGreaterThan(96_000 / 6);
  expect(paving.length).toBeLessThan(101_000 / 6);
});

test("a group is looked up once, however many triggers watch it", () => {
  const triggers = times(500, () => ({ when: { type: "hurt", group: "a", below: 0.5 } }));
  const { world, mission } = staged({ units: heap(200), triggers });
  const lookUp = vi.spyOn(world.unitsById, "get");
  advanceTriggers(scriptOf(world));
  expect(lookUp.mock.calls.length).toBeLessThan(210);
  expect(mission.armed).toHaveLength(500);
  world.teams.foe[77].health *= 0.4;
  advanceTriggers(scriptOf(world));
  expect(mission.armed).toEqual([]);
});

test("a line of sight tests each building once, and stops at the first in its way", () => {
  const { world, player } = staged({ units: [...heap(200), { kind: "scout", x: 1000, z: 600 }] });
  const [inHeap, beyond] = [world.teams.foe[0], world.teams.foe[200]];
  player.body.position[1] = beyond.body.position[1] = 200;
  let tests = 0;
  for (const solid of world.solids.at(1000, 800)) {
    const { hulls } = solid;
    Object.defineProperty(solid, "hulls", { get: () => ++tests && hulls });
  }
  expect([inSight(world, player, beyond), tests]).toEqual([true, 200]);
  expect([inSight(world, player, inHeap), tests]).toEqual([false, 201]);
});

test("buildings on one spot are not paired with each other", () => {
  const { world } = staged({ units: heap(200) });
  const visit = vi.fn();
  world.grid.fill(world.teams.foe);
  world.grid.forEachPair(visit, ({ foundation }) => foundation !== null);
  expect(visit).not.toHaveBeenCalled();
});

test("units on one route share it, in a snapshot too", () => {
  const units = times(2, () => ({ kind: "tank", x: 1000, z: 800, route: "road0" }));
  const { world } = staged({ units, routes: { road0: { ...roads(1).road0, paved: false } } });
  const [first, second] = takeSnapshot(world).units.filter(({ kind }) => kind === "tank");
  expect(first.plan.route).toHaveLength(500);
  expect(first.plan.route).toBe(second.plan.route);
});

test("of a crowd, the HUD marks the most urgent and the target", () => {
  const { world, player } = staged({
    units: times(200, (index) => ({ kind: "tank", x: 1000, z: 950 - 4 * index })),
  });
  const { foe } = world.teams;
  player.sensor.targetId = foe[199].id;
  const marked = updateContacts(world, player, []).map(({ id }) => id);
  expect(marked).toEqual([...foe.slice(0, MOST_CONTACTS), foe[199]].map(({ id }) => id));
});
