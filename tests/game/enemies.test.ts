import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { column, MISSILE_SITE_GROUP, placeGroup } from "../../src/game/missions/hunt/groups.ts";
import { findRoute } from "../../src/game/missions/shared/sites.ts";
import { bearing, inSight, rangeMetres } from "../../src/game/sensors/sight.ts";
import { spawn } from "../../src/game/state/spawn.ts";
import { groundSpeed } from "../../src/game/state/unit.ts";
import { heightAboveSurface } from "../../src/game/state/world.ts";
import { UNITS } from "../../src/game/tables/unit-table.ts";
import { WEAPONS } from "../../src/game/tables/weapon-table.ts";
import { DEGREE, signedAngle } from "../../src/math/angle.ts";
import { MAX_RADIUS_METRES } from "../../src/physics/grid.ts";
import { isWater } from "../../src/terrain/terrain.ts";
import { arena, MODELS, PLAIN, RIDGE, reliefOf, run, runUntil, story } from "../fixtures.ts";

test("every unit but the plain target has a model, and none is wider than a cell of the grid", () => {
  expect([...Object.keys(MODELS), "target"]).toEqual(expect.arrayContaining(Object.keys(UNITS)));
  expect(Math.max(...Object.values(UNITS).map((spec) => spec.radiusMetres))).toBeLessThanOrEqual(
    MAX_RADIUS_METRES,
  );
});

test("a scout flees, and its alarm wakes enemies far away", () => {
  const { world, player, foe } = arena();
  const scout = foe("scout", 150, 0);
  const sleeper = foe("tank", 1300, 0);
  run(world, 4);
  expect(sleeper.sensor.intent).toBe("unaware");
  run(world, 3);
  expect(sleeper.sensor.intent).toBe("searching");
  expect(rangeMetres(player, scout)).toBeGreaterThan(WEAPONS.cannon.rangeMetres);
});

test("a gunship works round to the flank with its nose on the player", () => {
  const { world, player, foe } = arena();
  player.health = Infinity;
  const gunship = foe("gunship", 20, -300, { heading: Math.PI });
  run(world, 14);
  expect(Math.abs(bearing(player, gunship.body.position))).toBeGreaterThan(80 * DEGREE);
  expect(Math.abs(bearing(gunship, player.body.position))).toBeLessThan(15 * DEGREE);
  expect(world.seats[0].tally.damageTaken).toBeGreaterThan(10);
});

test("a hurt gunship breaks off behind a ridge, and then comes back", () => {
  const { world, player, foe } = arena(RIDGE, 1, { z: 40 });
  player.health = Infinity;
  const gunship = foe("gunship", 0, -80, { heading: Math.PI });
  run(world, 1);
  applyDamage(world, gunship, { damage: 55, byId: player.id });
  runUntil(world, () => !inSight(world, player, gunship), 7);
  runUntil(world, () => gunship.sensor.intent === "firing", 25);
});

test("gunships keep apart", () => {
  const { world, player, foe } = arena();
  player.health = Infinity;
  const group = [0, 1, 2, 3, 4].map((index) => foe("gunship", index * 25, -300, { heading: Math.PI }));
  let least = Infinity;
  run(world, 40, () => {
    for (const a of group) for (const b of group) if (a !== b) least = Math.min(least, rangeMetres(a, b));
    return {};
  });
  // One may pass above another, so their middles can come a little nearer than their width.
  expect(least).toBeGreaterThan(1.5 * UNITS.gunship.radiusMetres);
  expect(group.map(({ health }) => health)).toEqual([90, 90, 90, 90, 90]);
});

test("a gunship that hovers drifts downwind, and falls without thrust", () => {
  const { world, foe } = arena();
  const gunship = foe("gunship", 2000, 2000);
  gunship.spec = { ...gunship.spec, behaviour: undefined };
  world.wind[0] = 9;
  run(world, 20);
  expect(gunship.body.position[0] - 2000).toBeGreaterThan(15);
  applyDamage(world, gunship, { damage: 1000, byId: null });
  run(world, 1);
  expect(gunship.body.velocity[1]).toBeLessThan(-8);
});

test("a jet makes fast passes, and never lingers", () => {
  const { world, player, foe } = arena();
  player.health = Infinity;
  const jet = foe("jet", 0, -1900, { heading: Math.PI });
  jet.plan.post = { x: 0, z: 0 };
  run(world, 4);
  let passes = 0;
  let wasNear = false;
  run(world, 60, () => {
    const isNear = rangeMetres(player, jet) < 250;
    passes += Number(isNear && !wasNear);
    wasNear = isNear;
    expect(groundSpeed(jet)).toBeGreaterThan(120);
    return {};
  });
  expect(passes).toBeGreaterThanOrEqual(3);
  expect(world.seats[0].tally.damageTaken).toBeGreaterThan(20);
});

test("a tank holds its ground, swings its turret at a limited rate, and lobs shells that only a hover suffers", () => {
  const damage = (strafeAt) => {
    const { world, foe } = arena();
    const tank = foe("tank", 0, -300);
    world.wind[0] = 9;
    run(world, 1);
    expect(Math.abs(signedAngle(tank.arms.aim.heading))).toBeLessThanOrEqual(tank.spec.mount.turnPerSecond);
    run(world, 20, () => ({ strafe: strafeAt(world.tick) }));
    expect(tank.arms.aim.pitch).toBeGreaterThan(5 * DEGREE);
    expect(tank.body.position[2]).toBe(4820);
    return world.seats[0].tally.damageTaken;
  };
  expect(damage(() => 0)).toBeGreaterThan(40);
  expect(damage((tick) => (tick % 150 < 75 ? 1 : -1))).toBeLessThan(10);
});

test("flak leads a helicopter that crosses at full speed", () => {
  const { world, foe } = arena(PLAIN, 1, { z: 500 });
  foe("flak", 250, 0);
  run(world, 0.4, { lift: 1 });
  run(world, 11, { forward: 1 });
  expect(world.seats[0].tally.damageTaken).toBeGreaterThan(20);
});

test("a launcher is half blind once its radar is destroyed", () => {
  const fires = (hasRadar, metres) => {
    const { world } = arena();
    placeGroup(world, MISSILE_SITE_GROUP, { near: { x: 0, z: -metres }, heading: 0, skill: 1 });
    if (!hasRadar) applyDamage(world, world.teams.foe[1], { damage: 1000, byId: null });
    return story(run(world, 12), "missileComing").length > 0;
  };
  expect([fires(true, 650), fires(false, 650), fires(false, 340)]).toEqual([true, false, true]);
});

test.each([
  ["convoy", "valley"],
  ["convoy", "canyon"],
  ["boat", "islands"],
  ["boat", "valley"],
])("a %s over %s goes round its route unhurt and in its element", async (group, id) => {
  const { world, player } = arena(await shippedTerrain(id));
  player.body.position[1] = 5000;
  player.aircraft.airframe = {
    ...player.aircraft.airframe,
    climbMetresPerSecond: 1e-3,
    fuelJoules: undefined,
  };
  const kinds = group === "convoy" ? ["tank", "truck", "flak"] : ["boat"];
  const near = [2500, 3000, 3500, 4000]
    .map((x) => ({ x, z: 2700 }))
    .find((site) => findRoute(world, site, group === "boat", 11));
  expect(placeGroup(world, column(kinds), { near, heading: 0, skill: 1 })).toBe(true);
  expect(world.paving.length > 0).toBe(group === "convoy");
  const visited = world.teams.foe.map(() => new Set());
  for (let second = 0; second < 200; second++) {
    run(world, 1);
    for (const [index, { plan, body }] of world.teams.foe.entries()) {
      visited[index].add(plan.waypoint);
      expect(isWater(world.relief, body.position[0], body.position[2])).toBe(group === "boat");
    }
  }
  for (const [index, unit] of world.teams.foe.entries()) {
    expect(visited[index].size).toBeGreaterThan(0.9 * unit.plan.route.length);
    expect(unit.health).toBeGreaterThan(0.95 * unit.spec.health);
  }
});

test("a boat bobs, fires, and sinks when holed, while a crate floats on", () => {
  const { world, foe } = arena(reliefOf(() => 1, 30));
  const boat = foe("boat", 0, -180, { heading: Math.PI });
  const crate = spawn(world, { kind: "crate", team: "neutral", x: 300, z: 300, heightMetres: 40 });
  run(world, 10);
  const heights = Array.from({ length: 20 }, () => run(world, 0.25) && heightAboveSurface(world, boat));
  expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(0.4);
  expect(Math.min(...heights)).toBeGreaterThan(-1);
  expect(world.seats[0].tally.damageTaken).toBeGreaterThan(0);
  applyDamage(world, boat, { damage: 1000, byId: null });
  run(world, 20);
  expect(heightAboveSurface(world, boat)).toBeLessThan(-8);
  expect(Math.abs(heightAboveSurface(world, crate))).toBeLessThan(1.5);
});

test("a wingman keeps station, and attacks the leader's target when sent", () => {
  const { world, player, foe } = arena();
  const wingman = spawn(world, { kind: "wingman", team: "friend", x: 60, z: 60 });
  wingman.plan.leaderId = player.id;
  run(world, 12, { forward: 0.8, turn: 0.1 });
  expect(rangeMetres(player, wingman)).toBeLessThan(130);
  run(world, 4);
  const { position } = player.body;
  const { heading } = player.attitude;
  const radar = foe("radar", position[0] + 700 * Math.sin(heading), position[2] - 700 * Math.cos(heading));
  run(world, 5);
  expect(radar.health).toBe(radar.spec.health);
  run(world, 1 / 60, { deed: "sendWingman" });
  runUntil(world, () => radar.wreck, 20);
  runUntil(world, () => rangeMetres(player, wingman) < 130, 20);
});
