import { expect, test } from "vitest";
import { shippedMissions } from "../../scripts/checkout.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { currentObjective, scriptOf } from "../../src/game/missions/scripted/script.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { STEPS_PER_SECOND } from "../../src/game/state/world.ts";
import { step } from "../../src/game/step.ts";
import { novicePilot } from "../../src/novice/novice.ts";
import { readScreen } from "../../src/novice/read-screen.ts";
import { Screen } from "../../src/novice/screen.ts";
import { huntSetup, PLAIN, reliefOf, run, startMission } from "../fixtures.ts";
import { missionText, staged } from "../missions.ts";
import { flyAsNovice } from "./flights.ts";

/** The player starts at (1000, 1000), facing north, and this ridge runs east and west 100 m behind. */
const RIDGE_BEHIND = reliefOf((_, z) => 10 + Math.max(0, 90 - 2 * Math.abs(z - 1100)));
const GO_NORTH = [{ type: "reach", text: "Go", x: 1000, z: 100 }];

/** The novice's commands. `meddle` may change the world before each. */
function commands(fields, seconds, { relief = PLAIN, seed = 1, difficulty = "easy", meddle } = {}) {
  const { file } = readMission(missionText(fields));
  const world = startMission(huntSetup(relief, seed, difficulty), file);
  const pilot = novicePilot(world, world.seats[0]);
  return Array.from({ length: seconds * STEPS_PER_SECOND }, () => {
    meddle?.(world);
    const command = pilot(world);
    step(world, [command]);
    return command;
  });
}

function firstReading(fields) {
  const { world } = staged(fields);
  const screen = new Screen(world, world.seats[0]);
  step(world, [idleCommand()]);
  screen.step();
  screen.draw();
  return readScreen(screen);
}

test.each(["first-light", "quiet-eyes", "white-out"])("the novice wins %s at Easy", async (id) => {
  const file = shippedMissions().find((mission) => mission.id === id);
  const wins = async (seed) => (await flyAsNovice(file, [seed]))[0].outcome === "won";
  expect((await wins(1)) || (await wins(2))).toBe(true);
});

test("a concealed enemy changes neither what it reads nor what it does", () => {
  const lurker = { kind: "tank", x: 1050, z: 1200, concealed: true };
  const [alone, watched] = [[], [lurker]].map((units) =>
    commands({ objectives: GO_NORTH, units }, 4, { relief: RIDGE_BEHIND }),
  );
  expect(watched).toEqual(alone);
  const ahead = { kind: "tank", x: 1000, z: 300 };
  expect(firstReading({ units: [{ ...ahead, concealed: true }] })).toEqual(firstReading({}));
  expect(firstReading({ units: [ahead] }).enemies).toHaveLength(1);
});

test("it reads the distance that is written, and can only judge the others", () => {
  const [near, farther] = [0, 20].map((more) =>
    firstReading({
      objectives: [{ ...GO_NORTH[0], z: 100 - more }],
      units: [{ kind: "truck", x: 1000, z: 1400 + more }],
    }),
  );
  expect(farther.objective.metres - near.objective.metres).toBe(20);
  expect(farther.enemies[0].metres).toBe(near.enemies[0].metres);
});

test("it acts on a change no sooner than 0.3 s after it", () => {
  const changeTick = 60;
  const meddle = (world) => {
    if (world.tick === changeTick) currentObjective(scriptOf(world)).x = 2000;
  };
  const [steady, changed] = [{}, { meddle }].map((how) => commands({ objectives: GO_NORTH }, 2, how));
  const lateSteps = changed.findIndex(({ turn }, tick) => turn !== steady[tick].turn) - changeTick;
  expect(lateSteps / STEPS_PER_SECOND).toBeGreaterThanOrEqual(0.3);
  expect(lateSteps / STEPS_PER_SECOND).toBeLessThan(0.5);
});

const RAID = {
  units: [{ kind: "tank", group: "foe", x: 1400, z: 900 }],
  objectives: [{ type: "destroy", text: "Destroy it", groups: ["foe"] }],
};

test("it flies the same for a seed, and aims otherwise for another", () => {
  const [first, again, other] = [1, 1, 2].map((seed) => commands(RAID, 5, { seed }));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test("it has only the arrows and the four keys, and the assist only at Easy", () => {
  const flown = commands(RAID, 10);
  expect(flown.some(({ fire }) => fire)).toBe(true);
  for (const command of flown) {
    expect(command).toMatchObject({ strafe: 0, lift: 0, weapon: null, aimHeading: null, isAssisted: true });
    expect([-1, 0, 1]).toContain(command.forward);
    // The missile key is also the decoy's.
    expect([null, "decoy"]).toContain(command.deed);
  }
  expect(commands(RAID, 1, { difficulty: "normal" })[0].isAssisted).toBe(false);
});

test("a pop-up that is held on after a photograph fires at nothing", () => {
  const { world, player } = staged({
    units: [
      { kind: "truck", group: "them", x: 1000, z: 750 },
      { kind: "truck", x: 1030, z: 750 },
    ],
    objectives: [{ type: "scout", text: "Look", groups: ["them"], withinMetres: 400 }, ...GO_NORTH],
  });
  run(world, 5, { popUp: true });
  expect([world.mission.met, player.arms.painted]).toEqual([1, []]);
  run(world, 0.1);
  run(world, 2, { popUp: true });
  expect(player.arms.painted).not.toEqual([]);
});
