import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { createWorld } from "../../src/game/create-world.ts";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { huntScenario, missionScenario, soloFlight } from "../../src/game/spec/flight-spec.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { guidanceOf, helicopterOf, isFlightOver } from "../../src/game/state/seats.ts";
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
