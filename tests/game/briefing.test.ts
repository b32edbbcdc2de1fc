import { expect, test } from "vitest";
import { shippedMissions } from "../../src/content/shipped-missions.ts";
import { briefingOf } from "../../src/game/missions/scripted/briefing.ts";
import { horizontalDistance } from "../../src/math/wrap.ts";

const MISSIONS = shippedMissions();
const briefing = (id) => briefingOf(MISSIONS.find((file) => file.id === id));

test.each(MISSIONS.map(({ id }) => id))("in %s, no two numbers share a place", (id) => {
  const { marks } = briefing(id);
  expect(new Set(marks.map(({ x, z }) => `${x},${z}`)).size).toBe(marks.length);
});

test("a defence is marked at its attackers: in The Last Lamp, east, south and west of the lamp", () => {
  const { marks, route, lanes } = briefing("last-lamp");
  const [lamp, [east, south, west]] = [route.at(-1), marks];
  const isNear = (mark, x, z) => horizontalDistance(mark.x, mark.z, lamp.x + x, lamp.z + z) < 500;
  expect([isNear(east, 900, 0), isNear(south, 0, 900), isNear(west, -900, 0)]).toEqual([true, true, true]);
  expect(lanes.flat().filter(({ z }) => z < lamp.z - 1000)).toEqual([]);
});

test("the numbers of Deep Water follow the ferry east", () => {
  const eastings = briefing("deep-water").marks.map(({ x }) => x);
  expect(eastings).toEqual([...new Set(eastings)].sort((a, b) => a - b));
});

test.each(["long-road", "one-for-sorrow"])("the last number of %s is where the lane ends", (id) => {
  const { marks, route, lanes } = briefing(id);
  expect(marks.at(-1)).toMatchObject(lanes[0].at(-1));
  expect(route.at(-1)).toEqual(lanes[0].at(-1));
});
