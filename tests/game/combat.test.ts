import { expect, test } from "vitest";
import { hurt } from "../../src/game/damage.ts";
import { bearing, rangeMetres } from "../../src/game/sensors/sight.ts";
import { heightAboveSurface } from "../../src/game/unit.ts";
import { UNITS } from "../../src/game/unit-table.ts";
import { DEGREE, signedAngle } from "../../src/math/angle.ts";
import { MAX_RADIUS_METRES } from "../../src/physics/grid.ts";
import { arena, RIDGE, run } from "../fixtures.ts";

test("no unit is wider than a cell of the grid", () => {
  expect(Math.max(...Object.values(UNITS).map((spec) => spec.radiusMetres))).toBeLessThanOrEqual(
    MAX_RADIUS_METRES,
  );
});

test("the nearest enemy ahead locks by itself, across the seam", () => {
  const { world, player, foe } = arena();
  foe("tank", 0, 100);
  foe("tank", 20, -400);
  const nearestAhead = foe("tank", -40, -250);
  run(world, 0.2);
  expect(player.targetId).toBe(nearestAhead.id);
});

test("a ridge hides a tank until the player pops up", () => {
  const { world, player, foe } = arena(RIDGE);
  const tank = foe("tank", 0, -420);
  expect(run(world, 5, { fire: true }).filter(({ type }) => type === "hit" || type === "locked")).toEqual([]);
  player.flight.setHeightMetres = 70;
  run(world, 4, { popUp: true });
  expect(player.targetId).toBe(tank.id);
});

test("the chin gun leads a scout that crosses the nose, and its wreck falls and crashes", () => {
  const { world, foe } = arena();
  const scout = foe("scout", -60, -220, { heading: 90 * DEGREE });
  const story = run(world, 8, { fire: true }).map(({ type }) => type);
  expect(story.filter((type) => type === "destroyed" || type === "crashed")).toEqual([
    "destroyed",
    "crashed",
  ]);
  expect(world.tally.kills).toBe(1);
  expect(heightAboveSurface(world, scout)).toBeCloseTo(scout.body.halfHeightMetres, 1);
});

test("a tank holds its ground, swings its turret at a limited rate, and hits a helicopter that hovers", () => {
  const { world, player, foe } = arena();
  const tank = foe("tank", 300, 0, { heading: 90 * DEGREE });
  world.wind[2] = 9;
  run(world, 1);
  expect(Math.abs(signedAngle(tank.gun.aim.heading - 90 * DEGREE))).toBeLessThanOrEqual(
    tank.spec.mount.turnPerSecond,
  );
  run(world, 14);
  expect(player.health).toBeLessThan(100);
  expect(tank.body.position[0]).toBe(300);
});

test("a gunship comes for the player, and a scout runs", () => {
  const { world, player, foe } = arena();
  const gunship = foe("gunship", 0, 900, { heading: Math.PI });
  const scout = foe("scout", 150, 0, { heading: -90 * DEGREE });
  run(world, 20);
  expect(rangeMetres(player, gunship)).toBeLessThan(260);
  expect(Math.abs(bearing(gunship, player))).toBeLessThan(15 * DEGREE);
  expect(rangeMetres(player, scout)).toBeGreaterThan(380);
});

test("a gunship with nothing to do drifts downwind, and falls without thrust", () => {
  const { world, foe } = arena();
  const gunship = foe("gunship", 1000, 1000, { team: "friend" });
  world.wind[0] = 9;
  run(world, 20);
  expect(gunship.body.position[0] - 1000).toBeGreaterThan(15);
  expect(heightAboveSurface(world, gunship)).toBeCloseTo(34, 0);
  hurt(world, gunship, 1000, null);
  run(world, 1);
  expect(gunship.body.velocity[1]).toBeLessThan(-8);
});

test("ramming hurts by the energy of the impact", () => {
  const damageAt = (speed) => {
    const { world, player, foe } = arena();
    const wall = foe("tank", 0, -14);
    wall.body.position[1] = player.body.position[1];
    player.body.velocity[2] = -speed;
    run(world, 1 / 60, { forward: speed / 80 });
    return 100 - player.health;
  };
  expect(damageAt(6)).toBe(0);
  expect(damageAt(50) / damageAt(25)).toBeCloseTo(4.4, 0);
});
