import { expect, test } from "vitest";
import { autopilot } from "../../src/game/ai/autopilot.ts";
import { runTask } from "../../src/game/ai/tasks/tasks.ts";
import { canTarget } from "../../src/game/sensors/lock.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { spawn } from "../../src/game/state/spawn.ts";
import { arena, reliefOf, run, runUntil, story } from "../fixtures.ts";

/** The command for a task that is about this unit. */
function commandFor({ world, player }, task, unit, withinMetres = 300) {
  const command = idleCommand();
  runTask(world, player, command, { task, unit, body: unit.body, withinMetres }, task);
  return command;
}

test("it leaves a rim that is too high above what it is to watch", () => {
  const scene = arena(reliefOf((_, z) => (z > -30 ? 200 : 10)));
  const { world, player, foe } = scene;
  const subject = foe("fuel-tank", 0, -120);
  run(world, 1);
  expect(canTarget(world, player, subject)).toBe(false);
  const watching = () => ({ ...commandFor(scene, "watch", subject), isAssisted: true });
  runUntil(world, () => canTarget(world, player, subject), 20, watching);
});

test("it lets go of a load to land", () => {
  const scene = arena();
  const load = spawn(scene.world, { kind: "cargo", team: "neutral", x: 0, z: 0 });
  expect(commandFor(scene, "land", load).deed).toBeNull();
  scene.player.aircraft.slungId = load.id;
  expect(commandFor(scene, "land", load).deed).toBe("hook");
});

test("under the assist, it does not press on down into a landing", () => {
  const { world, player } = arena();
  runUntil(world, () => player.aircraft.setHeightMetres === 12, 3, { lift: -1, isAssisted: true });
  player.aircraft.isLanding = false;
  const command = idleCommand();
  autopilot(world, player, command);
  expect(command.lift).toBe(0);
});

test.each([
  [500, false],
  [1000, true],
])("it waits for a jet only if that is near: at %d m, following is %s", (metres, follows) => {
  const scene = arena();
  const jet = scene.foe("jet", 0, -metres);
  jet.sensor.intent = "firing";
  expect(commandFor(scene, "chase", jet).forward > 0).toBe(follows);
});

test("a wingman that backs past a load leaves it for the player", () => {
  const { world, player } = arena();
  const wingman = spawn(world, { kind: "wingman", team: "friend", x: 300, z: 0 });
  wingman.plan.leaderId = player.id;
  spawn(world, { kind: "cargo", team: "neutral", x: 300, z: 0 });
  const events = run(world, 0.2, () => {
    wingman.command.forward = -1;
    return {};
  });
  expect([story(events, "hooked"), wingman.aircraft.slungId]).toEqual([[], null]);
});
