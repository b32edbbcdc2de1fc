import { expect, test } from "vitest";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { medalFor } from "../../src/game/missions/scripted/medals.ts";
import { radioLineOf } from "../../src/game/missions/scripted/radio.ts";
import { contactsOf } from "../../src/game/sensors/knowledge.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { AUTOPILOT, flyTrial } from "../../src/game/trial.ts";
import { guidance, reliefOf, run, runUntil, story } from "../fixtures.ts";
import { staged } from "../missions.ts";

const ROAD = {
  road: {
    points: [
      [1000, 500],
      [1400, 500],
    ],
  },
};
const PAD = { kind: "pad", group: "pad", x: 1400, z: 1000 };
const them = (kind, more = {}) => ({ kind, group: "them", x: 1000, z: 500, headingDegrees: 90, ...more });
const aim = (type, more = {}) => [{ type, text: "Do it", groups: ["them"], ...more }];
const kill = (world, unit) => applyDamage(world, unit, { damage: 1e4, byId: null });

const MISSIONS = {
  destroy: { units: [them("truck")], objectives: aim("destroy") },
  intercept: { routes: ROAD, units: [them("truck", { route: "road" })], objectives: aim("intercept") },
  escort: {
    routes: ROAD,
    units: [them("lorry", { route: "road" }), { kind: "flak", x: 1600, z: 500, skill: 1 }],
    objectives: aim("escort"),
  },
  defend: {
    units: [them("station"), { kind: "gunship", group: "raid", x: 1000, z: 4800, hunts: "them", skill: 1 }],
    objectives: aim("defend", { against: ["raid"] }),
  },
  reach: {},
  scout: { units: [them("hangar", { z: 100 })], objectives: aim("scout", { unseen: true }) },
  rescue: { units: [them("survivors"), them("survivors", { x: 600 })], objectives: aim("rescue") },
  carry: { units: [them("cargo"), them("cargo", { x: 800 }), PAD], objectives: aim("carry", { to: "pad" }) },
  land: { units: [PAD], objectives: [{ type: "land", text: "Land", on: "pad" }] },
  practise: {
    objectives: ["fly", "climb", "descend", "popUp"].map((skill) => ({
      type: "practise",
      text: skill,
      skill,
      x: 0,
      z: 0,
    })),
  },
};

test.each(Object.entries(MISSIONS))(
  "%s: always has an arrow, is won by the autopilot and not by waiting",
  (_, fields) => {
    const { world } = staged(fields);
    const pilot = () => {
      expect(guidance(world).goal).not.toBe(null);
      return AUTOPILOT(world);
    };
    expect(flyTrial(world, pilot, 120).outcome).toBe("won");
    expect(flyTrial(staged(fields).world, idleCommand, 120).outcome).not.toBe("won");
  },
);

test.each([
  ["Truck got away", MISSIONS.intercept],
  ["Lorry destroyed", MISSIONS.escort],
  ["Out of time", { objectives: [{ type: "reach", text: "Go", x: 0, z: 0, seconds: 5 }] }],
  [
    "Spotted by the tower",
    {
      units: [them("watchtower", { z: 800 })],
      objectives: [{ type: "reach", text: "Go", x: 0, z: 0, unseen: true }],
    },
  ],
  ["Out of ammunition", { ...MISSIONS.destroy, loadout: { airToAir: 4 } }],
  [
    "Truck got away",
    {
      ...MISSIONS.intercept,
      objectives: [{ type: "reach", text: "First", x: 0, z: 0 }, ...aim("intercept")],
    },
  ],
])("it fails, and says: %s", (verdict, fields) => {
  const { world } = staged(fields);
  expect(flyTrial(world, idleCommand, 200).outcome).toBe("lost");
  expect(world.seats[0].verdict).toBe(verdict);
});

test("an escort that can go no farther fails", () => {
  const walled = reliefOf((x) => (x > 1200 && x < 1260 ? 200 : 10));
  const { world } = staged({ ...MISSIONS.escort, units: [them("lorry", { route: "road" })] }, walled);
  flyTrial(world, idleCommand, 200);
  expect(world.seats[0].verdict).toBe("The way is blocked");
});

test("with a pad to rearm on, an empty gun is no failure", () => {
  const { world, player } = staged({ ...MISSIONS.destroy, units: [them("truck"), PAD] });
  for (const slot of player.arms.slots) slot.rounds = 0;
  expect(flyTrial(world, AUTOPILOT, 90).outcome).toBe("won");
});

test("what an objective waits for comes by itself if no trigger sends it", () => {
  const hidden = staged({ units: [them("truck", { reserve: true })], objectives: aim("destroy") });
  expect(flyTrial(hidden.world, AUTOPILOT, 60).outcome).toBe("won");
  const parked = staged({ ...MISSIONS.escort, units: [them("lorry", { route: "road", parked: true })] });
  expect(flyTrial(parked.world, idleCommand, 60).outcome).toBe("won");
});

test("a convoy has arrived when its last lorry has joined the queue", () => {
  const units = [1090, 1045, 1000].map((x) => them("lorry", { x, route: "road" }));
  expect(flyTrial(staged({ ...MISSIONS.escort, units }).world, idleCommand, 60).outcome).toBe("won");
});

test("a lorry drives over a bridge", () => {
  const gorge = reliefOf((x) => (Math.abs(x - 1200) < 115 ? 10 : 50));
  const structures = [{ model: "bridge", x: 1200, z: 500, heading: Math.PI / 2 }];
  const { world } = staged(
    { ...MISSIONS.escort, units: [them("lorry", { route: "road" })] },
    { ...gorge, structures },
  );
  const lorry = world.teams.friend[1];
  runUntil(world, () => lorry.body.position[0] > 1200);
  expect(lorry.body.position[1]).toBeCloseTo(53, 0);
  expect(flyTrial(world, idleCommand, 60).outcome).toBe("won");
});

test("the arrow leads through the waypoints, but they can be cut", () => {
  const objectives = [
    {
      type: "reach",
      text: "Go",
      x: 1000,
      z: 100,
      via: [
        [1300, 900],
        [1300, 500],
      ],
    },
  ];
  const goalsOn = (controls) => {
    const { world } = staged({ objectives });
    const goals = new Set();
    runUntil(
      world,
      () => world.seats[0].outcome,
      30,
      () => {
        goals.add(guidance(world).goal.body.position[2]);
        return controls(world);
      },
    );
    return [...goals];
  };
  expect(goalsOn(AUTOPILOT)).toEqual([900, 500, 100]);
  expect(goalsOn(() => ({ forward: 1 }))).toEqual([900, 500, 100]);
});

test("a trigger fires once, after its delay, and the radio says one line at a time", () => {
  const radio = ["One", "Two"].map((text) => ({ from: "Base", text }));
  const { world } = staged({
    units: [them("truck"), { kind: "scout", group: "late", x: 3000, z: 3000, reserve: true }],
    triggers: [{ when: { type: "destroyed", group: "them" }, delaySeconds: 2, radio, send: ["late"] }],
  });
  run(world, 1);
  kill(world, world.teams.foe[0]);
  run(world, 1.9);
  expect([world.teams.foe.length, radioLineOf(world)]).toEqual([0, null]);
  run(world, 0.3);
  expect([world.teams.foe.length, radioLineOf(world).text]).toEqual([1, "One"]);
  expect(story(run(world, 20), "radioed")).toHaveLength(1);
  expect([world.teams.foe.length, radioLineOf(world)]).toEqual([1, null]);
});

test("a concealed enemy has no arrow until it is found, and a far one none until it is near", () => {
  const { world, player } = staged({
    units: [them("hangar", { z: 300, concealed: true }), them("fuel-tank", { z: 4700 })],
  });
  const known = () => contactsOf(world, player).map(({ kind }) => kind);
  run(world, 1);
  expect(known()).toEqual([]);
  run(world, 6, { forward: 1 });
  expect(known()).toEqual(["hangar", "fuel-tank"]);
});

test("a weapon that is not carried cannot be chosen, and the pad does not add it", () => {
  const { world, player } = staged({ loadout: { rockets: 8 }, units: [{ ...PAD, x: 1000 }] });
  run(world, 12, { weapon: 0, lift: -1 });
  expect(player.aircraft.isDown).toBe(true);
  expect([player.arms.chosen, ...player.arms.slots.map(({ rounds }) => rounds)]).toEqual([1, 0, 8, 0, 0, 0]);
});

test("blanks do no harm", () => {
  const { world, player } = staged({ units: [them("flak", { z: 800, blanks: true, skill: 1 })] });
  expect(story(run(world, 10, { lift: 0.1 }), "exploded").length).toBeGreaterThan(5);
  expect(player.health).toBe(100);
  expect(world.seats[0].tally.unseenSeconds).toBeLessThan(0.3);
});

test.each([
  [100.9, 20.4, "gold"],
  [101, 20, "silver"],
  [100, 21, "silver"],
  [101, 21, "bronze"],
])("against a par of 100 s and 20 damage, %d s and %d earn %s", (seconds, damage, medal) => {
  expect(medalFor({ par: { seconds: 100, damage: 20 } }, seconds, damage)).toBe(medal);
});

test("a flight that nobody sees is unseen for just as long as it has lasted", () => {
  const { world } = staged({ objectives: [{ type: "reach", text: "Go", x: 4000, z: 4000 }] });
  for (let tick = 1; tick < 15; tick++) {
    run(world, 1 / 60);
    expect(world.seats[0].tally.unseenSeconds).toBeCloseTo(world.tick / 60, 9);
  }
});
