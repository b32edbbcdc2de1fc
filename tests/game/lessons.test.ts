import { expect, test } from "vitest";
import { AUTOPILOT, flyTrial } from "../../src/game/trial.ts";
import { run, runUntil, story } from "../fixtures.ts";
import { staged } from "../missions.ts";

const LAUNCHER = { kind: "launcher", group: "teacher", x: 1000, z: 550, skill: 1, blanks: true };
const lesson = (skill) => ({ id: skill, type: "practise", text: "Try it", skill, x: 1000, z: 1000 });

test("a lesson in boosting waits for the boost", () => {
  const { world } = staged({ objectives: [lesson("boost")] });
  run(world, 3, { forward: 1 });
  expect(world.seats[0].outcome).toBe(null);
  run(world, 2, { forward: 1, boost: true });
  expect(world.seats[0].outcome).toBe("won");
});

test("one parry passes its lesson", () => {
  const { world } = staged({ units: [LAUNCHER], objectives: [lesson("parry")] });
  expect(flyTrial(world, AUTOPILOT, 10).outcome).toBe("won");
});

test("a pupil who never parries is let go after eight missiles", () => {
  const { world } = staged({ units: [LAUNCHER], objectives: [lesson("parry")] });
  const events = runUntil(world, () => world.seats[0].outcome, 60);
  expect([world.seats[0].outcome, story(events, "missileComing").length]).toEqual(["won", 8]);
});

test("a lesson is not skipped for want of a teacher that is sent as it begins", () => {
  const { world, mission } = staged({
    units: [{ ...LAUNCHER, reserve: true }],
    objectives: [{ type: "reach", text: "Go", x: 1000, z: 1000 }, lesson("hide")],
    triggers: [{ when: { type: "began", objective: "hide" }, send: ["teacher"] }],
  });
  run(world, 1);
  expect([world.seats[0].outcome, mission.met]).toEqual([null, 1]);
});
