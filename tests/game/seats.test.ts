import { expect, test } from "vitest";
import { shippedMissions, shippedTerrain } from "../../scripts/checkout.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { createWorld } from "../../src/game/create-world.ts";
import { explode } from "../../src/game/damage/blast.ts";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { enemiesLeft } from "../../src/game/missions/hunt/hunt.ts";
import { loadInReach, toggleHook } from "../../src/game/movement/sling.ts";
import { isOffGuard } from "../../src/game/sensors/awareness.ts";
import { contactsOf } from "../../src/game/sensors/knowledge.ts";
import { pingOf } from "../../src/game/sensors/ping.ts";
import { rangeMetres } from "../../src/game/sensors/sight.ts";
import { huntScenario, missionScenario, soloFlight, withScenery } from "../../src/game/spec/flight-spec.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { creditedSeat, guidanceOf, helicopterOf, isFlightOver } from "../../src/game/state/seats.ts";
import { spawn } from "../../src/game/state/spawn.ts";
import { groundSpeed } from "../../src/game/state/unit.ts";
import { step } from "../../src/game/step.ts";
import { WEAPONS } from "../../src/game/tables/weapon-table.ts";
import { bare, MODELS, PLAIN, reliefOf } from "../fixtures.ts";
import { missionText } from "../missions.ts";

const TWO = [{ helicopter: "player" }, { helicopter: "player" }];
const together = (scenario, terrain) =>
  createWorld({ ...soloFlight(scenario, 6, "normal"), seats: TWO }, { terrain, models: MODELS });
const mission = (fields) => together(missionScenario(readMission(missionText(fields)).file), bare(PLAIN));
const fly = (world, seconds, commands) => {
  for (let count = 0; count < seconds * 60; count++) step(world, commands);
};
const FORWARD = { ...idleCommand(), forward: 1 };
const helicopters = (world) => world.seats.map((seat) => helicopterOf(world, seat));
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
  fly(world, 5, [null, idleCommand()]);
  expect(world.seats.map(({ outcome, verdict }) => [outcome, verdict])).toEqual([
    [null, "Flew into a cliff"],
    [null, ""],
  ]);
  shootDown(world, world.seats[1]);
  fly(world, 0.1, [null, null]);
  expect(world.seats.map(({ outcome }) => outcome)).toEqual(["lost", "lost"]);
});

test("either seat can meet an objective, and the win is shared with one that is down", () => {
  const world = mission({ objectives: [{ type: "reach", text: "Go", x: 1000, z: 600 }] });
  shootDown(world, world.seats[0]);
  fly(world, 10, [null, FORWARD]);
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

test("a seat that joins comes in on the leader's wing, with its upgrades and at its speed", () => {
  const spec = {
    ...soloFlight(huntScenario("test"), 1, "normal"),
    seats: [{ helicopter: "player", upgrades: ["ram"] }],
  };
  const world = createWorld(spec, { terrain: bare(PLAIN), models: MODELS });
  fly(world, 1, [FORWARD]);
  step(world, [FORWARD, FORWARD, FORWARD]);
  const [lead, second, third] = helicopters(world);
  expect([second, third].map((unit) => Math.round(rangeMetres(lead, unit)))).toEqual([45, 45]);
  expect(rangeMetres(second, third)).toBeGreaterThan(2 * lead.body.radiusMetres);
  expect([second.build.upgrades, groundSpeed(second)]).toEqual([
    ["ram"],
    expect.closeTo(groundSpeed(lead), 0),
  ]);
});

test("a downed pilot flies again when a friend lands beside them, and not before", () => {
  const world = mission({});
  const [seat] = world.seats;
  const lostId = seat.unitId;
  shootDown(world, seat);
  fly(world, 10, [FORWARD, idleCommand()]);
  expect([seat.downed.pilotId, guidanceOf(world, helicopters(world)[1]).goal.task]).toEqual([
    expect.any(Number),
    "land",
  ]);
  fly(world, 8, [idleCommand(), { ...idleCommand(), forward: -1 }]);
  const [unit] = helicopters(world);
  expect([seat.downed, unit.wreck, unit.health / unit.spec.health]).toEqual([null, null, 0.6]);
  expect([world.unitsById.has(lostId), world.seats[1].tally.score]).toEqual([false, 500]);
});

test("a friend who is down far away becomes the goal after a wait", () => {
  const world = mission({});
  const [far] = helicopters(world);
  far.body.position[0] += 1500;
  shootDown(world, world.seats[0]);
  const ordersAfter = (seconds) => {
    fly(world, seconds, [idleCommand(), idleCommand()]);
    return guidanceOf(world, helicopters(world)[1]).orders;
  };
  expect(ordersAfter(10)).not.toBe("Land beside your friend");
  expect(ordersAfter(10)).toBe("Land beside your friend");
});

test.for(shippedMissions())("two autopilots win $id", { tags: "long" }, async (file) => {
  const world = together(missionScenario(file), withScenery(await shippedTerrain(file.terrain), file));
  while (!isFlightOver(world) && world.tick < 400 * 60) step(world, [null, null]);
  expect(world.seats[0].outcome).toBe("won");
});

test("one who is shot down over a lake waits on its shore, where the autopilot picks them up", () => {
  const lake = reliefOf((x, z) => (Math.hypot(x - 1000, z - 1000) < 300 ? 0 : 10), 5);
  const world = together(missionScenario(readMission(missionText({})).file), bare(lake));
  shootDown(world, world.seats[0]);
  fly(world, 4, [null, idleCommand()]);
  expect(world.seats[0].downed).not.toBe(null);
  fly(world, 30, [idleCommand(), null]);
  expect(world.seats[0].downed).toBe(null);
});

test("a friend's shells neither hurt nor shove, though one's own do", () => {
  const world = mission({});
  const [first, second] = helicopters(world);
  world.grid.fill(world.units);
  for (const { body } of [first, second])
    explode(world, body.position, WEAPONS.artillery.blast, first.id, "friend", "blast");
  expect([first.health < first.spec.health, second.health, second.body.velocity]).toEqual([
    true,
    second.spec.health,
    [0, 0, -0],
  ]);
});

test("an enemy that watches one pilot is off guard to another from its flank, and not from beside the first", () => {
  const world = mission({ units: [{ kind: "flak", x: 1000, z: 750, blanks: true }] });
  const [first, second] = helicopters(world);
  const [flak] = world.teams.foe;
  fly(world, 4, [idleCommand(), idleCommand()]);
  const offGuard = () => [first, second].map((unit) => isOffGuard(world, flak, unit));
  expect([flak.sensor.targetId, ...offGuard()]).toEqual([first.id, false, false]);
  Object.assign(second.body.position, { 0: 1200, 2: 750 });
  fly(world, 0.5, [idleCommand(), idleCommand()]);
  expect([flak.sensor.targetId, ...offGuard()]).toEqual([first.id, false, true]);
});

test("what one seat is near, the other has an arrow for", () => {
  const world = mission({ units: [{ kind: "radar", x: 3000, z: 3000 }] });
  const [first, second] = helicopters(world);
  expect(contactsOf(world, first)).toEqual([]);
  Object.assign(second.body.position, { 0: 3000, 2: 2200 });
  expect(contactsOf(world, first)).toEqual(world.teams.foe);
});

test("the key marks the target until it is destroyed, or else the ground ahead for a while", () => {
  const world = mission({ units: [{ kind: "truck", x: 1000, z: 700 }] });
  const [seat] = world.seats;
  const mark = () => step(world, [{ ...idleCommand(), deed: "sendWingman" }, idleCommand()]);
  fly(world, 0.5, [idleCommand(), idleCommand()]);
  mark();
  const [truck] = world.teams.foe;
  expect(pingOf(world, seat).targetId).toBe(truck.id);
  applyDamage(world, truck, { damage: 1000, byId: null, cause: "gun" });
  fly(world, 0.5, [idleCommand(), idleCommand()]);
  expect(pingOf(world, seat)).toBe(null);
  mark();
  const { targetId, position } = pingOf(world, seat);
  expect([targetId, position[0], position[1], position[2] < 900]).toEqual([
    null,
    expect.closeTo(1000, -1),
    10,
    true,
  ]);
  fly(world, 12, [idleCommand(), idleCommand()]);
  expect(pingOf(world, seat)).toBe(null);
});

test("a mission's guards grow by half for each further seat, and its objective does not", () => {
  const units = [0, 1, 2, 3].map((rank) => ({ kind: "flak", group: "guns", x: 3000 + 200 * rank, z: 3000 }));
  const { file } = readMission(
    missionText({ units, objectives: [{ type: "destroy", text: "Go", groups: ["guns"] }] }),
  );
  const counts = [1, 2, 3, 4].map((seats) => {
    const world = createWorld(soloFlight(missionScenario(file), 1, "normal"), {
      terrain: bare(PLAIN),
      models: MODELS,
    });
    fly(world, 3, Array.from({ length: seats }, idleCommand));
    return [world.teams.foe.length, world.mission.objective.left];
  });
  expect(counts).toEqual([
    [4, 4],
    [6, 4],
    [8, 4],
    [10, 4],
  ]);
});

test("a wave of Hunt grows with each seat", () => {
  const sizes = [1, 2, 3, 4].map((seats) => {
    const world = createWorld(soloFlight(huntScenario("test"), 1, "normal"), {
      terrain: bare(PLAIN),
      models: MODELS,
    });
    world.mission.wave = 5;
    step(world, Array.from({ length: seats }, idleCommand));
    return enemiesLeft(world, world.mission);
  });
  for (const [index, size] of sizes.slice(1).entries())
    expect(size - sizes[index]).toBeGreaterThan(sizes[0] / 2);
});
