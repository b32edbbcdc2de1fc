import { expect, test } from "vitest";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { WRECK_SECONDS } from "../../src/game/damage/wreck.ts";
import { AUTOPILOT, flyTrial } from "../../src/game/trial.ts";
import { reliefOf, run, runUntil } from "../fixtures.ts";
import { staged } from "../missions.ts";

test("a wreck on a bridge holds up the convoy until it has burnt out", () => {
  const gorge = reliefOf((x) => (Math.abs(x - 1200) < 115 ? 10 : 50));
  const points = [1000, 1400].map((x) => [x, 500]);
  const truckAt = (x) => ({ kind: "truck", group: "convoy", x, z: 500, headingDegrees: 90, route: "road" });
  const { world } = staged(
    {
      routes: { road: { points } },
      units: [1040, 1000].map(truckAt),
      objectives: [{ type: "destroy", text: "Stop them", groups: ["convoy"] }],
    },
    { ...gorge, structures: [{ model: "bridge", x: 1200, z: 500, heading: Math.PI / 2 }] },
  );
  const [leader, follower] = world.teams.foe;
  runUntil(world, () => leader.body.position[0] > 1200);
  applyDamage(world, leader, { damage: 1e4, byId: null });
  run(world, WRECK_SECONDS - 5);
  expect(leader.body.position[0] - follower.body.position[0]).toBeGreaterThan(12);
  expect(follower.command.forward).toBe(0);
  run(world, 25);
  expect(follower.plan.hasArrived).toBe(true);
});

const LAKE = {
  ...reliefOf(() => 0, 10),
  structures: [{ model: "bridge", x: 1000, z: 1000, heading: Math.PI / 2 }],
};

test("a vehicle placed on a bridge stands on its deck, and the autopilot comes out from under to shoot it", () => {
  const { world } = staged(
    {
      units: [{ kind: "truck", group: "queue", x: 1090, z: 1000, headingDegrees: 90 }],
      objectives: [{ type: "destroy", text: "Stop it", groups: ["queue"] }],
    },
    LAKE,
  );
  run(world, 2);
  expect(world.teams.foe[0].body.position[1]).toBeCloseTo(53, 0);
  expect(flyTrial(world, AUTOPILOT, 40).outcome).toBe("won");
});

test("a tank fits between the girders", () => {
  const points = [890, 1110].map((x) => [x, 1000]);
  const tank = { kind: "tank", x: 890, z: 1000, headingDegrees: 90, route: "deck" };
  const { world } = staged(
    { start: { x: 3000, z: 3000 }, routes: { deck: { points } }, units: [tank] },
    LAKE,
  );
  run(world, 25);
  expect(world.teams.foe[0].plan.hasArrived).toBe(true);
});
