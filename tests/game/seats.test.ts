import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { createWorld } from "../../src/game/create-world.ts";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { loadInReach, toggleHook } from "../../src/game/movement/sling.ts";
import { huntScenario, missionScenario, soloFlight } from "../../src/game/spec/flight-spec.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { creditedSeat, guidanceOf, helicopterOf, isFlightOver } from "../../src/game/state/seats.ts";
import { spawn } from "../../src/game/state/spawn.ts";
import { step } from "../../src/game/step.ts";
import { bare, MODELS, PLAIN } from "../fixtures.ts";
import { missionText } from "../missions.ts";

const TWO = [{ helicopter: "player" }, { helicopter: "player" }];
const together = (scenario, terrain) =>
  createWorld({ ...soloFlight(scenario, 6, "normal"), seats: TWO }, { terrain, models: MODELS });
const mission = (fields) => together(missionScenario(readMission(missionText(fields)).file), bare(PLAIN));
const fly = (world, seconds, commands) => {
  for (let count = 0; count < seconds * 60; count++) step(world, commands);
};
const shootDown = (world, seat) =>
  applyDamage(world, helicopterOf(world, seat), { damage: 1000, byId: null, cause: "wall" });

test("two seats fly one Hunt from two sources of commands, with tallies of their own", async () => {
  const world = together(huntScenario("valley"), await shippedTerrain("valley"));
  fly(world, 40, [{ ...idleCommand(), fire: true }, null]);
  const [hovering, hunting] = world.seats.map(({ tally }) => tally);
  expect(hovering.kills).toBeGreaterThan(0);
  expect(hunting.kills).toBeGreaterThan(hovering.kills);
  expect(hunting.score).toBeGreaterThan(hovering.score);
  expect(hovering.shotsFired).toBeGreaterThan(hunting.shotsFired);
});

test("a Hunt goes on while any seat is flying", async () => {
  const world = together(huntScenario("valley"), await shippedTerrain("valley"));
  shootDown(world, world.seats[0]);
  fly(world, 60, [null, null]);
  expect(world.seats.map(({ outcome, verdict }) => [outcome, verdict])).toEqual([
    ["lost", "Flew into a cliff"],
    [null, ""],
  ]);
  expect(world.mission.wave).toBeGreaterThan(1);
  shootDown(world, world.seats[1]);
  fly(world, 0.1, [null, null]);
  expect(isFlightOver(world)).toBe(true);
});

test("either seat can meet an objective, and the win is shared with one that is down", () => {
  const world = mission({ objectives: [{ type: "reach", text: "Go", x: 1000, z: 600 }] });
  shootDown(world, world.seats[0]);
  fly(world, 10, [null, null]);
  expect(world.seats.map(({ outcome }) => outcome)).toEqual(["won", "won"]);
});

test("each seat is guided along the waypoints by itself", () => {
  const via = [
    [1000, 700],
    [1000, 300],
  ];
  const world = mission({ objectives: [{ type: "reach", text: "Go", x: 1000, z: 4800, via }] });
  fly(world, 5, [idleCommand(), null]);
  const goals = world.seats.map((seat) => guidanceOf(world, helicopterOf(world, seat)).goal.body.position[2]);
  expect(goals).toEqual([700, 300]);
});

test("a load that one seat has hooked is not offered to the other", () => {
  const world = mission({});
  const [first, second] = world.seats.map((seat) => helicopterOf(world, seat));
  const cargo = spawn(world, { kind: "cargo", team: "neutral", x: 1007, z: 1019 });
  expect(loadInReach(world, second)).toBe(cargo);
  toggleHook(world, first);
  expect([first.aircraft.slungId, loadInReach(world, second)]).toEqual([cargo.id, undefined]);
});

test("a task that takes time goes no faster for two", () => {
  const world = mission({ objectives: [{ type: "practise", skill: "popUp", text: "Up", x: 1000, z: 1000 }] });
  const up = { ...idleCommand(), popUp: true };
  fly(world, 1, [up, up]);
  expect(world.mission.met).toBe(0);
  fly(world, 0.3, [up, up]);
  expect(world.mission.met).toBe(1);
});

test("a seat that is down fires no trigger, and leaves its wingman and stray kills to the other", () => {
  const world = mission({
    units: [
      { kind: "wingman", x: 1100, z: 1000 },
      { kind: "radar", group: "late", x: 3000, z: 3000, reserve: true },
    ],
    triggers: [{ when: { type: "near", x: 1000, z: 1000, radiusMetres: 25 }, send: ["late"] }],
  });
  shootDown(world, world.seats[0]);
  fly(world, 1, [idleCommand(), idleCommand()]);
  const wingman = world.teams.friend.find(({ spec }) => spec.followsLeader);
  expect([world.teams.foe, wingman.plan.leaderId]).toEqual([[], world.seats[1].unitId]);
  expect(creditedSeat(world, null)).toBe(world.seats[1]);
});
