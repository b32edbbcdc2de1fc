import { describe, expect, it } from "vitest";
import { SEARCHLIGHT } from "../../src/game/bosses/defences.ts";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { bringInBoss } from "../../src/game/missions/hunt/bosses.ts";
import { enemiesLeft } from "../../src/game/missions/hunt/hunt.ts";
import { contactsOf } from "../../src/game/sensors/knowledge.ts";
import { inSight } from "../../src/game/sensors/sight.ts";
import { hashWorld, restoreWorld, takeSnapshot } from "../../src/game/snapshot.ts";
import { dyingBoss, partsOf, weakPointsOf } from "../../src/game/state/boss.ts";
import { heightAboveSurface } from "../../src/game/state/world.ts";
import { findLanding, isBarrage } from "../../src/game/weapons/barrage.ts";
import { distanceBetween } from "../../src/math/wrap.ts";
import { guidance, huntSetup, PLAIN, reliefOf, run, runUntil, startHunt, story } from "../fixtures.ts";
import { staged } from "../missions.ts";

/** The boss stands 300 m north of the player, facing south. */
function fight(kind, entry = {}, fields = {}, relief = PLAIN) {
  const units = [{ kind, group: "boss", x: 1000, z: 700, headingDegrees: 180, ...entry }];
  const objectives = [{ type: "destroy", groups: ["boss"], text: "Destroy it" }];
  const { world, player } = staged({ units, objectives, ...fields }, relief);
  return { world, player, boss: world.units.find((unit) => unit.kind === kind) };
}

/** Shoots whatever can be hurt, as soon as it can be, for one stage. */
function endStage(world, boss) {
  const targets = weakPointsOf(world, boss);
  for (const part of targets) part.health = 1;
  world.shots = [];
  const isDone = () => targets.every(({ wreck }) => wreck);
  return runUntil(world, isDone, 30, () => {
    for (const part of targets) applyDamage(world, part, { damage: 1, byId: null, cause: "gun" });
    return {};
  });
}

describe.each([
  ["airship", ["gondola", "engine", "valve"]],
  ["landship", ["turret", "boiler", "core"]],
  ["vault", ["pylon", "turret", "core"]],
])("the %s", (kind, parts) => {
  it("falls to the autopilot's cannon stage by stage, with its health passing each third as a stage ends", () => {
    const { world, player, boss } = fight(kind, { skill: 0.3 }, { loadout: { cannon: 720 } });
    const shown = new Set();
    const events = runUntil(
      world,
      () => world.seats[0].outcome,
      150,
      () => {
        if (world.tick % 6 !== 0) return null;
        const share = boss.health / boss.spec.health;
        const stage = Number(share < 0.67) + Number(share < 0.34);
        for (const unit of [...contactsOf(world, player), guidance(world).goal.unit])
          shown.add(`${stage} ${unit.kind}`);
        return null;
      },
    );
    expect(world.seats[0].outcome).toBe("won");
    expect([...shown]).toEqual(parts.map((part, stage) => `${stage} ${part}`));
    expect(partsOf(world, boss)).toEqual([]);
    events.push(...runUntil(world, () => !dyingBoss(world), 12));
    expect(story(events, "staged", "objectiveMet", "blownUp")).toEqual([
      "staged",
      "staged",
      "objectiveMet",
      "blownUp",
    ]);
  });

  it("goes on to the same hash in a copy of the world", () => {
    const { world } = fight(kind);
    run(world, 14, null);
    const copy = restoreWorld(world.spec, world.assets, takeSnapshot(world));
    for (const each of [world, copy]) run(each, 6, null);
    expect(hashWorld(copy)).toBe(hashWorld(world));
  });

  it("takes no harm but through the parts of its stage, and none from an idle pilot", () => {
    const { world, player, boss } = fight(kind);
    run(world, 15);
    expect(player.health).toBeLessThan(player.spec.health);
    expect(boss.health).toBe(boss.spec.health);
    const open = weakPointsOf(world, boss);
    for (const unit of [boss, ...partsOf(world, boss)]) {
      applyDamage(world, unit, { damage: 0.5, byId: null, cause: "gun" });
      expect(unit.health < unit.spec.health).toBe(open.includes(unit));
    }
  });
});

it("the landship's boilers are hidden from ahead and from the side, and plain from behind", () => {
  const seesBoiler = (headingDegrees) => {
    const { world, player } = fight("landship", { headingDegrees });
    return world.units.some((unit) => unit.kind === "boiler" && inSight(world, player, unit));
  };
  expect([180, 90, 0].map(seesBoiler)).toEqual([false, false, true]);
});

it("the airship's route takes it over a mountain, never into it", () => {
  const mountain = reliefOf((x) => 10 + Math.max(0, 200 - 1.5 * Math.abs(x - 1300)));
  const routes = {
    over: {
      points: [
        [1000, 700],
        [1700, 700],
      ],
      metresPerSecond: 24,
    },
  };
  const { world, boss } = fight(
    "airship",
    { route: "over", headingDegrees: 90 },
    { routes, start: { x: 3500, z: 3000 } },
    mountain,
  );
  let least = Infinity;
  runUntil(
    world,
    () => boss.plan.hasArrived,
    90,
    () => {
      least = Math.min(least, heightAboveSurface(world, boss));
      return {};
    },
  );
  expect(least).toBeGreaterThan(boss.body.halfHeightMetres);
});

it("a barrage lands on its marks", () => {
  const { world } = fight("airship");
  runUntil(world, () => world.shots.some(isBarrage));
  const mark = [0, 0, 0];
  findLanding(mark, world, world.shots.find(isBarrage));
  const blasts = run(world, 4).filter(({ type, weapon }) => type === "struck" && weapon === "mortar");
  expect(distanceBetween(blasts[0].position, mark)).toBeLessThan(5);
});

it("the vault's turrets fire only on whoever its light has caught, and its core opens only after a barrage", () => {
  const { world, player, boss } = fight("vault", { z: 850, blanks: true });
  endStage(world, boss);
  runUntil(world, () => boss.boss.litId === player.id);
  expect(story(run(world, 5), "fired")).toContain("fired");
  boss.boss.beamHeading += 3 * SEARCHLIGHT.halfWidth;
  boss.boss.sweep = 1;
  run(world, 0.3);
  expect(story(run(world, 3), "fired")).toEqual([]);

  endStage(world, boss);
  const [core] = weakPointsOf(world, boss);
  const events = runUntil(world, () => !core.isShielded);
  expect(events.filter(({ type, weapon }) => type === "fired" && weapon === "mortar")).toHaveLength(1);
  run(world, 4.5);
  expect(core.isShielded).toBe(true);
});

it("a pilot who ends a stage short of rounds is sent a crate", () => {
  const cratesAfterStage = (rounds) => {
    const { world, player, boss } = fight("landship");
    player.arms.slots[0].rounds = rounds;
    endStage(world, boss);
    return world.teams.neutral.length;
  };
  expect([500, 100].map(cratesAfterStage)).toEqual([0, 1]);
});

it("every fifth wave of Hunt brings the next boss, or the airship where there is no ground for it", () => {
  const bossesOn = (relief) =>
    [4, 5, 10, 15].map((wave) => {
      const world = startHunt(huntSetup(relief, 2));
      const before = enemiesLeft(world, world.mission);
      const hasCome = bringInBoss(world, wave);
      expect(enemiesLeft(world, world.mission) - before).toBe(Number(hasCome));
      return world.teams.foe.find(({ boss }) => boss)?.kind;
    });
  expect(bossesOn(PLAIN)).toEqual([undefined, "airship", "landship", "vault"]);
  expect(bossesOn(reliefOf(() => -20))).toEqual([undefined, "airship", "airship", "airship"]);
});

it("a landship with its stern to a bank keeps its boilers above the ground, where they can be shot", () => {
  const bank = reliefOf((_, z) => (z < 680 ? 22 : 10));
  const { world, boss } = fight("landship", {}, {}, bank);
  run(world, 0.1);
  const boilers = partsOf(world, boss).filter(({ kind }) => kind === "boiler");
  expect(boilers.map((boiler) => heightAboveSurface(world, boiler))).toEqual([5, 5]);
});
