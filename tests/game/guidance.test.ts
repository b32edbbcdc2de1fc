import { expect, test } from "vitest";
import { FlightView } from "../../src/app/flight/flight-view.ts";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { briefingOf, knownObjectives } from "../../src/game/missions/scripted/briefing.ts";
import { radioLineOf } from "../../src/game/missions/scripted/radio.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { heightAboveSurface } from "../../src/game/state/world.ts";
import { step } from "../../src/game/step.ts";
import { advice } from "../../src/hud/messages/advice.ts";
import { guidance, run, runUntil } from "../fixtures.ts";
import { staged } from "../missions.ts";

// biome-ignore format: a route
const routes = { road: { points: [[1000, 800], [2000, 800]] } };
const them = (kind, more = {}) => ({ kind, group: "them", x: 1000, z: 800, headingDegrees: 90, ...more });
const aim = (type, more = {}) => [{ type, text: "Do it", groups: ["them"], ...more }];
const CHASE = { routes, units: [them("truck", { route: "road" })], objectives: aim("intercept") };
const kill = (world, unit) => applyDamage(world, unit, { damage: 1e4, byId: null });
const line = (text, more = {}) => ({ from: "Base", text, ...more });

function empty({ arms }) {
  for (const slot of arms.slots) slot.rounds = 0;
}

test.each([
  [0, "Out of ammunition"],
  [1, ""],
])("an intercept that may let %d go, with nothing left to shoot with, says %j", (mayEscape, verdict) => {
  const { world, player } = staged({ ...CHASE, objectives: aim("intercept", { mayEscape }) });
  empty(player);
  run(world, 0.1);
  expect(world.seats[0].verdict).toBe(verdict);
});

test.each([
  ["Rearm", empty],
  ["Refuel", ({ aircraft }) => Object.assign(aircraft, { fuel: 0.19 })],
])("%s: the arrow leads to the nearest supplies, and then back to the objective", (orders, drain) => {
  const supplies = [
    { kind: "pad", x: 1000, z: 1900 },
    { kind: "crate", x: 1000, z: 700 },
  ];
  const { world, player } = staged({
    units: [them("truck", { x: 2000 }), ...supplies],
    objectives: aim("destroy"),
  });
  drain(player);
  run(world, 0.1);
  expect([guidance(world).orders, guidance(world).goal.label, guidance(world).goal.unit.kind]).toEqual([
    orders,
    orders,
    "crate",
  ]);
  runUntil(world, () => guidance(world).orders === "Do it", 10, { forward: 1 });
  expect(guidance(world).goal.unit.kind).toBe("truck");
});

test("an intercept tells how near its leading quarry is to escaping", () => {
  const { world, mission } = staged({
    ...CHASE,
    units: [...CHASE.units, them("truck", { x: 1400, route: "road" })],
  });
  expect(mission.objective).toMatchObject({ escapeRunMetres: 600, escapeShare: 0 });
  runUntil(world, () => world.teams.foe[1].body.position[0] > 1700, 60);
  expect(mission.objective.escapeShare).toBeCloseTo(0.5, 1);
});

test("a pupil cannot pass a lesson by shooting, and never runs dry", () => {
  const { world, mission, player } = staged({
    units: [them("launcher", { blanks: true })],
    objectives: [{ type: "practise", skill: "hide", text: "Hide", x: 0, z: 0 }, ...aim("destroy")],
  });
  empty(player);
  player.aircraft.fuel = 0;
  run(world, 8, { fire: true });
  expect(world.seats[0].tally.shotsFired).toBeGreaterThan(50);
  expect([mission.met, world.seats[0].tally.kills, player.aircraft.fuel]).toEqual([0, 0, 1]);
});

test.each([
  ["Hangar destroyed too soon", "scout", ["hangar"]],
  ["2 lorries destroyed", "escort", ["lorry", "lorry"]],
  ["1 wingman and 2 lorries destroyed", "escort", ["wingman", "lorry", "lorry"]],
])("a loss is named: %s", (verdict, type, kinds) => {
  const units = kinds.map((kind, index) =>
    them(kind, { x: 1200 + 50 * index, route: type === "escort" ? "road" : undefined }),
  );
  const { world, player } = staged({ routes, units, objectives: aim(type) });
  for (const unit of world.units) if (unit !== player) kill(world, unit);
  run(world, 0.1);
  expect(world.seats[0].verdict).toBe(verdict);
});

test("a pilot beside the wrong survivors is told so", () => {
  const { world, player } = staged({
    units: [them("survivors"), them("survivors", { group: "later", z: 1000 })],
    objectives: aim("rescue"),
  });
  expect(advice(world, player)).toMatch(/^Not these yet/);
});

test("a flight is not over until its closing lines have been said", () => {
  const radio = [line("A closing line that takes a good while to read out."), line("And one more.")];
  const { world } = staged({
    objectives: [{ id: "go", type: "reach", text: "Go", x: 1000, z: 1000 }],
    triggers: [{ when: { type: "done", objective: "go" }, radio }],
  });
  const unseen = { step() {}, announcer: { hasRadioToRead: false } };
  const flightView = Object.assign(Object.create(FlightView.prototype), {
    world,
    seat: world.seats[0],
    scene: unseen,
    hud: unseen,
  });
  flightView.endTick = null;
  const said = new Set();
  while (!flightView.isOver && world.tick < 1000) {
    step(world, [idleCommand()]);
    flightView.update();
    said.add(radioLineOf(world)?.text);
  }
  expect([...said]).toEqual([radio[0].text, radio[1].text, undefined]);
});

test("however hard the helicopter brakes, its load stays below it", () => {
  const { world, player } = staged({ units: [them("cargo", { z: 1000 })] });
  const [load] = world.teams.neutral;
  run(world, 1 / 60, { deed: "hook" });
  run(world, 3, { lift: 1 });
  run(world, 10, { forward: 1 });
  expect(heightAboveSurface(world, load)).toBeGreaterThan(10);
  let leastDropMetres = Infinity;
  run(world, 6, () => {
    leastDropMetres = Math.min(leastDropMetres, player.body.position[1] - load.body.position[1]);
    return { forward: -1 };
  });
  expect(leastDropMetres).toBeGreaterThan(player.body.halfHeightMetres + load.body.halfHeightMetres);
});

test("a secret objective is on no list or map until it begins", () => {
  const objectives = [2000, 3000, 4000].map((x) => ({
    type: "reach",
    text: "Go",
    x,
    z: 0,
    secret: x === 3000,
  }));
  const { file } = staged({ objectives }).world.spec.mode;
  const { marks, route } = briefingOf(file);
  expect(marks.map(({ number, x }) => [number, x]).join(" ")).toBe("1,2000 2,4000");
  expect(route.map(({ x }) => x)).not.toContain(3000);
  expect([0, 1, 2].map((met) => knownObjectives(file, met).length)).toEqual([2, 3, 3]);
});

test("a line that is waiting its turn is dropped if its speaker is shot down", () => {
  const radio = [line("One", { needs: "them" }), line("Two", { needs: "them" }), line("Three")];
  const { world } = staged({
    units: [them("wingman")],
    triggers: [{ when: { type: "start" }, radio }],
  });
  run(world, 0.5);
  expect(radioLineOf(world).text).toBe("One");
  kill(world, world.teams.friend[1]);
  runUntil(world, () => radioLineOf(world).text !== "One");
  expect(radioLineOf(world).text).toBe("Three");
});
