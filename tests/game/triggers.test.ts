import { expect, test } from "vitest";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { run } from "../fixtures.ts";
import { staged } from "../missions.ts";

test.each([
  [false, ["hangar", "jet"]],
  [true, []],
])("with the group that it needs destroyed: %s, a trigger leaves %j", (isDestroyed, kinds) => {
  const { world } = staged({
    units: [
      { kind: "hangar", x: 3000, z: 3000, group: "airfield" },
      { kind: "jet", x: 3000, z: 2000, group: "jets", reserve: true },
    ],
    triggers: [{ when: { type: "start" }, delaySeconds: 1, needs: "airfield", send: ["jets"] }],
  });
  if (isDestroyed) applyDamage(world, world.teams.foe[0], { damage: 1e6, cause: "gun", byId: null });
  run(world, 2);
  expect(world.teams.foe.map(({ kind }) => kind)).toEqual(kinds);
});

test("a trigger changes the wind", () => {
  const wind = { metresPerSecond: 24, fromDegrees: 90, gusts: 0 };
  const { world } = staged({ triggers: [{ when: { type: "start" }, delaySeconds: 1, wind }] });
  run(world, 0.5);
  expect(Math.hypot(...world.wind)).toBe(0);
  run(world, 1);
  expect(world.wind[0]).toBeCloseTo(-24);
});
