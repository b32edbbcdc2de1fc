import { expect, test } from "vitest";
import { deliver } from "../../src/game/ai/tasks/haul.ts";
import { goalAt } from "../../src/game/missions/shared/goals.ts";
import { bearing, rangeMetres } from "../../src/game/sensors/sight.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { WEAPONS } from "../../src/game/tables/weapon-table.ts";
import { distanceBetween } from "../../src/math/wrap.ts";
import { arena, RIDGE, run, runUntil, story } from "../fixtures.ts";

test("in the open an ace shoots from beyond the cannon's reach", () => {
  const { world, player, foe } = arena();
  player.health = Infinity;
  const ace = foe("ace", 0, -450, { heading: Math.PI });
  run(world, 12);
  expect(rangeMetres(player, ace)).toBeGreaterThan(WEAPONS.cannon.rangeMetres);
  expect(world.seats[0].tally.damageTaken).toBeGreaterThan(30);
});

test("an ace that is pressed charges past, without ramming", () => {
  const { world, player, foe } = arena();
  player.health = Infinity;
  const ace = foe("ace", 0, -200, { heading: Math.PI });
  runUntil(world, () => ace.plan.move === "extend", 7, { forward: 1 });
  runUntil(world, () => Math.abs(bearing(player, ace.body.position)) > Math.PI / 2, 7);
  run(world, 2);
  expect(rangeMetres(player, ace)).toBeGreaterThan(150);
  expect(ace.health).toBe(ace.spec.health);
});

test("an ace comes within the cannon's reach of an enemy that hides", () => {
  const { world, player, foe } = arena(RIDGE, 1, { z: -60 });
  const ace = foe("ace", 0, -560, { heading: Math.PI });
  runUntil(world, () => ace.sensor.lock > 0, 5, { popUp: true });
  runUntil(world, () => rangeMetres(player, ace) < WEAPONS.cannon.rangeMetres, 15);
});

test("an ace holds its ground until it loses a round, and then its fire until it has moved on", () => {
  const { world, player, foe } = arena();
  player.health = Infinity;
  const ace = foe("ace", 0, -400, { heading: Math.PI });
  const route = [-400, -401, -1400, -2400].map((z) => ({ x: 0, z }));
  Object.assign(ace.plan, { route, loops: false, waypoint: 1 });
  run(world, 8);
  expect(ace.plan.waypoint).toBe(2);
  ace.health = ace.spec.health / 2;
  run(world, 0.5);
  const events = runUntil(world, () => ace.plan.waypoint === 3, 25);
  expect(story(events, "fired")).toEqual([]);
});

test("a helicopter that has landed stands still in a gale", () => {
  const { world, player } = arena();
  world.wind[0] = 28;
  runUntil(world, () => player.aircraft.isDown, 20, { lift: -1 });
  run(world, 2);
  const place = [...player.body.position];
  run(world, 10);
  expect(distanceBetween(place, player.body.position)).toBeLessThan(0.5);
});

test("the autopilot breaks off a delivery to face a gunship", () => {
  const { world, player, foe } = arena();
  const gunship = foe("gunship", 250, 0, { heading: -Math.PI / 2 });
  runUntil(world, () => gunship.sensor.lock > 0, 3);
  const command = idleCommand();
  deliver(world, player, command, goalAt(world, { x: 0, z: -1000 }, "deliver", "Pad"));
  expect(command.turn).toBeGreaterThan(0.5);
});
