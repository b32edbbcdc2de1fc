import { expect, test } from "vitest";
import { rangeMetres } from "../../src/game/sensors/sight.ts";
import { spawn } from "../../src/game/state/spawn.ts";
import { arena, run, runUntil } from "../fixtures.ts";

function pair() {
  const { world, player, foe } = arena();
  const wingman = spawn(world, { kind: "wingman", team: "friend", x: 50, z: -60 });
  wingman.plan.leaderId = player.id;
  return { world, player, foe, wingman };
}

test("a wingman with a route stays until it sets off, and is gone where the route ends", () => {
  const { world, player, wingman } = pair();
  Object.assign(wingman.plan, { route: [{ x: 900, z: 0 }], loops: false, isParked: true });
  run(world, 5);
  expect(rangeMetres(player, wingman)).toBeLessThan(130);
  wingman.plan.isParked = false;
  runUntil(world, () => wingman.isGone, 20);
  expect(wingman.isGone).toBe(true);
  expect(rangeMetres(player, wingman)).toBeGreaterThan(700);
});

test("a badly hurt wingman breaks off from an enemy that sees it, where a whole one presses on", () => {
  const strayed = (health: number): number => {
    const { world, player, foe, wingman } = pair();
    const gun = foe("flak", 0, -360);
    Object.assign(gun, { health: Infinity, arms: null });
    wingman.health = health;
    wingman.plan.quarryId = gun.id;
    run(world, 5);
    return rangeMetres(player, gun) - rangeMetres(wingman, gun);
  };
  expect(strayed(100)).toBeGreaterThan(50);
  expect(strayed(30)).toBeLessThan(strayed(100) - 50);
});
