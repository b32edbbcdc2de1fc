import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { spawn } from "../../src/game/state/spawn.ts";
import { advice } from "../../src/hud/messages/advice.ts";
import { arena, huntSetup, playerOf, run, runUntil, startHunt, story } from "../fixtures.ts";

function landed() {
  const scene = arena();
  spawn(scene.world, { kind: "pad", team: "neutral", x: 0, z: 0 });
  runUntil(scene.world, () => scene.player.aircraft.isDown, 6, { lift: -1 });
  return scene;
}

test("the pad says that it has rearmed only once the decoys are aboard too", () => {
  const { world, player } = landed();
  player.arms.slots[0].rounds--;
  Object.assign(player.arms.decoys, { flare: 0, chaff: 2 });
  runUntil(world, (events) => story(events, "supplied").length > 0, 5);
  expect(player.arms.decoys).toEqual(player.spec.decoys);
});

test.each(["tank", "launcher", "gunship"])("the pad repairs nothing between the shots of a %s", (kind) => {
  const { world, player, foe } = landed();
  const enemy = foe(kind, 0, -220);
  runUntil(world, () => player.health < player.spec.health);
  player.crippled.gun = true;
  for (let second = 0; second < 7; second++) {
    player.health = 80;
    run(world, 1);
    expect(player.health).toBeLessThanOrEqual(80);
  }
  expect(player.crippled.gun).toBe(true);
  expect(advice(world, player)).toContain("No repairs under fire");
  enemy.isGone = true;
  runUntil(world, (events) => story(events, "supplied").length > 0, 10);
  expect([player.health, player.crippled.gun]).toEqual([player.spec.health, false]);
});

test("as the manual says, a tank lasts about five minutes in a fight, and ten at top speed on the flat", {
  tags: "long",
}, async () => {
  const minutesOfFuel = (world, controls) => {
    const player = playerOf(world);
    let burnt = 0;
    for (let second = 0; second < 60; second++) {
      player.health = player.spec.health;
      player.aircraft.fuel = 1;
      run(world, 1, controls);
      burnt += Math.max(0, 1 - player.aircraft.fuel);
    }
    return 1 / burnt;
  };
  const fight = minutesOfFuel(startHunt(huntSetup(await shippedTerrain("valley"), 1)), null);
  expect(Math.abs(fight - 5)).toBeLessThan(1.25);
  expect(Math.abs(minutesOfFuel(arena().world, { forward: 1 }) - 10)).toBeLessThan(1);
});
