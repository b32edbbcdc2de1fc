import { describe, expect, test } from "vitest";
import { createWorld } from "../../src/game/create-world.ts";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { column } from "../../src/game/missions/hunt/groups.ts";
import { makeOffers } from "../../src/game/missions/hunt/upgrade-offers.ts";
import { bringIn } from "../../src/game/missions/hunt/waves.ts";
import { isOffGuard } from "../../src/game/sensors/awareness.ts";
import { incomingMissile, isSeen } from "../../src/game/sensors/threats.ts";
import { hashWorld, restoreWorld, takeSnapshot } from "../../src/game/snapshot.ts";
import { huntScenario, soloFlight } from "../../src/game/spec/flight-spec.ts";
import { createBuild } from "../../src/game/state/build.ts";
import { conditionOf } from "../../src/game/state/seats.ts";
import { groundSpeed } from "../../src/game/state/unit.ts";
import { HELICOPTER_KINDS } from "../../src/game/tables/helicopter-table.ts";
import { offerUpgrades, UPGRADE_KINDS, UPGRADES } from "../../src/game/tables/upgrade-table.ts";
import { fitUpgrade } from "../../src/game/upgrades/upgrades.ts";
import { isParryTime } from "../../src/game/weapons/decoys.ts";
import { createRandom } from "../../src/math/random.ts";
import {
  arena,
  bare,
  guidance,
  MODELS,
  PLAIN,
  playerOf,
  reliefOf,
  run,
  runUntil,
  story,
} from "../fixtures.ts";

const LOW_RIDGE = reliefOf((_, z) => 10 + Math.max(0, 30 - Math.abs(z + 100)));
const SKIM = { forward: 1, isAssisted: false };
const CHARGE = { ...SKIM, boost: true };

/** The enemies that it makes stay put and fire blanks. */
function fitted(upgrades, relief = PLAIN, helicopter = "player") {
  const { world, player, foe } = arena(relief, 1, { build: createBuild(helicopter, upgrades) });
  const parked = (...place) => {
    const enemy = foe(...place);
    enemy.plan.isParked = true;
    if (enemy.arms) enemy.arms.hasBlanks = true;
    return enemy;
  };
  return { world, player, foe: parked };
}

/** What a scene measures without the upgrades, and with them. */
const compare = (upgrades, scene, relief) => [[], upgrades].map((each) => scene(fitted(each, relief)));
const dead = (units) => units.filter(({ wreck }) => wreck).length;
const count = (events, type) => story(events, type).length;
const speedAfter =
  (seconds, controls) =>
  ({ world, player }) => {
    run(world, seconds, controls);
    return groundSpeed(player);
  };
const marksIn =
  (seconds) =>
  ({ world, player, foe }) => {
    for (let index = -4; index <= 4; index++) foe("truck", index * 25, -300);
    run(world, seconds, { popUp: true });
    return player.arms.painted.length;
  };
const heatAfter =
  (firing, resting) =>
  ({ world, player }) => {
    run(world, firing, { fire: true });
    run(world, resting);
    return player.arms.heat;
  };
const loads = ({ player }) =>
  Object.fromEntries(player.arms.slots.map(({ weapon, rounds }) => [weapon, rounds]));
const hull = ({ player }) => player.health;

function expectMore([without, withIt], factor = 1) {
  expect(withIt).toBeGreaterThan(without * factor);
}
function expectLess([without, withIt], factor = 1) {
  expect(withIt).toBeLessThan(without * factor);
}

describe("each upgrade has its gain and its cost", () => {
  test("a mast sight kills from behind a ridge unseen, and marks slowly", () => {
    const scene = ({ world, foe }) => {
      const tank = foe("tank", 0, -210);
      run(world, 4, { missile: true });
      return [dead([tank]), tank.sensor.lock];
    };
    expect(compare(["mastSight"], scene, LOW_RIDGE)).toEqual([
      [0, 0],
      [1, 0],
    ]);
    expectLess(compare(["mastSight"], marksIn(1.5)), 0.6);
  });

  test("quiet rotors hide you until you fire, and weaken the boost", () => {
    const seen =
      (controls) =>
      ({ world, player, foe }) => {
        foe("flak", 0, -300);
        run(world, 0.5, controls);
        return isSeen(world, player);
      };
    expect(compare(["quietRotors"], seen({}))).toEqual([true, false]);
    expect(compare(["quietRotors"], seen({ fire: true }))).toEqual([true, true]);
    expectLess(compare(["quietRotors"], speedAfter(2, CHARGE)), 0.85);
  });

  test("camouflage hides a helicopter that keeps still, and thins its hull", () => {
    const { world, player, foe } = fitted(["camouflage"]);
    const flak = foe("flak", 0, -250);
    run(world, 2.5, { strafe: 1 });
    expect(flak.sensor.lock).toBe(1);
    run(world, 5);
    expect([isSeen(world, player), isOffGuard(world, flak)]).toEqual([false, true]);
    expect(compare(["camouflage"], hull)).toEqual([100, 80]);
  });

  test("smoke hides you for a while after a pop-up, in place of half the decoys", () => {
    const { world, player, foe } = fitted(["smokeScreen"]);
    foe("hangar", 0, 300);
    foe("watchtower", 0, 250);
    run(world, 1, { popUp: true });
    run(world, 3);
    expect(isSeen(world, player)).toBe(false);
    run(world, 4);
    expect(isSeen(world, player)).toBe(true);
    expect(player.arms.decoys).toEqual({ flare: 3, chaff: 3 });
  });

  test("a drone takes over a lock and then goes, in place of half the rockets", () => {
    const { world, player, foe } = fitted(["decoyDrone"]);
    const flak = foe("flak", 0, -300);
    run(world, 4);
    expect(world.unitsById.get(flak.sensor.targetId).kind).toBe("drone");
    run(world, 6);
    expect([flak.sensor.targetId, world.teams.friend.length]).toEqual([player.id, 1]);
    expect(loads({ player }).rockets).toBe(4);
  });

  test("a drone goes when its helicopter is wrecked", () => {
    const { world, player, foe } = fitted(["decoyDrone"]);
    foe("flak", 0, -300);
    runUntil(world, () => player.build.drone);
    applyDamage(world, player, { damage: player.health, byId: null, cause: "gun" });
    run(world, 0.1);
    expect(world.teams.friend).toEqual([]);
  });

  test("armour lasts longer and keeps every system, and is slow", () => {
    const scene = ({ world, player, foe }) => {
      for (const x of [-60, 60]) foe("flak", x, -200).arms.hasBlanks = false;
      return [
        count(
          runUntil(world, () => player.wreck, 60),
          "crippled",
        ),
        world.tick,
      ];
    };
    const [[crippled, ticks], [armouredCrippled, armouredTicks]] = compare(["armour"], scene);
    expect([crippled > 0, armouredCrippled]).toEqual([true, 0]);
    expectMore([ticks, armouredTicks], 1.15);
    expectLess(compare(["armour"], speedAfter(3, SKIM)), 0.8);
  });

  test("a stripped hull makes gunners miss, and is thin", () => {
    const scene = ({ world, foe }) => {
      for (const z of [-300, -500]) foe("flak", 200, z).arms.hasBlanks = false;
      run(world, 9, { forward: 1 });
      return world.seats[0].tally.damageTaken;
    };
    expectLess(compare(["strippedHull"], scene), 0.3);
    expect(compare(["strippedHull"], hull)).toEqual([100, 75]);
  });

  test("a ram destroys what it is boosted through, unhurt, and turns wide", () => {
    const scene = ({ world, player, foe }) => {
      const tank = foe("tank", 0, -150);
      run(world, 0.5, CHARGE);
      applyDamage(world, player, { damage: 10, byId: tank.id, cause: "gun" });
      run(world, 2, CHARGE);
      return [dead([tank]), player.health];
    };
    expect(compare(["ram"], scene)).toEqual([
      [0, 90],
      [1, 100],
    ]);
    expectLess(
      compare(["ram"], ({ world, player }) => run(world, 1, { turn: 1 }) && player.attitude.heading),
      0.9,
    );
  });

  test("an afterburner is filled by a kill, and slowly by skimming", () => {
    const charge =
      (hasTruck, controls) =>
      ({ world, player, foe }) => {
        player.aircraft.boost = 0;
        if (hasTruck) foe("truck", 0, -100);
        run(world, 3, controls);
        return player.aircraft.boost;
      };
    expect(compare(["afterburner"], charge(true, { fire: true }))).toEqual([0, 1]);
    expectLess(compare(["afterburner"], charge(false, SKIM)), 0.6);
  });

  test("a shockwave strikes all round, for a third of the boost", () => {
    const { world, player, foe } = fitted(["shockwave"]);
    const trucks = [foe("truck", 70, 0), foe("truck", 0, 70), foe("truck", -200, 0)];
    run(world, 0.05, CHARGE);
    expect(trucks.map((truck) => dead([truck]))).toEqual([1, 1, 0]);
    expect(player.aircraft.boost).toBeCloseTo(2 / 3, 1);
  });

  test("a wrecking ball smashes what is within its chain, and drags", () => {
    const scene = ({ world, foe }) => {
      const tanks = [foe("tank", -55, 0), foe("tank", 0, 90), foe("tank", 0, -160)];
      run(world, 6);
      return dead(tanks);
    };
    expect(compare(["wreckingBall"], scene)).toEqual([0, 2]);
    expectLess(compare(["wreckingBall"], speedAfter(3, SKIM)), 0.95);
  });

  test("a riposte destroys the launcher, and leaves every decoy to the pilot", () => {
    const scene =
      (parries) =>
      ({ world, player, foe }) => {
        const launcher = foe("launcher", 0, -500);
        const events = run(world, 10, () => {
          const missile = incomingMissile(world, player);
          return { deed: parries && missile && isParryTime(world, missile, player) ? "decoy" : null };
        });
        return parries ? dead([launcher]) : count(events, "decoyed");
      };
    expect(compare(["riposte"], scene(true))).toEqual([0, 1]);
    expect(compare(["riposte"], scene(false))).toEqual([1, 0]);
  });

  test("a rear gunner shoots behind and not ahead, with the gun's rounds", () => {
    const { world, player, foe } = fitted(["rearGunner"]);
    const trucks = [foe("truck", 0, 120), foe("truck", 0, -120)];
    run(world, 2);
    expect(trucks.map((truck) => dead([truck]))).toEqual([1, 0]);
    expect(loads({ player }).cannon).toBeLessThan(720);
  });

  test("air cooling fires faster and for ever while skimming, and cools slowly in a hover", () => {
    expectMore(
      compare(["airCooling"], ({ world }) => count(run(world, 5, { ...SKIM, fire: true }), "fired")),
      2,
    );
    expectMore(compare(["airCooling"], heatAfter(2, 1)), 1.5);
  });

  test("a railgun goes through two distant tanks with one slow round", () => {
    const { world, foe } = fitted(["railgun"]);
    const tanks = [300, 330].map((metres) => foe("tank", 0, -metres, { heading: Math.PI }));
    run(world, 1, { isAssisted: false });
    const events = run(world, 0.9, { isAssisted: false, fire: true });
    expect(count(events, "fired")).toBe(1);
    for (const { health } of tanks) expect(health).toBeLessThan(60);
  });

  test("arc rounds jump to a neighbour, and heat the gun", () => {
    const scene = ({ world, foe }) => {
      const trucks = [foe("truck", 0, -120), foe("truck", 40, -220)];
      run(world, 1.5, { fire: true });
      return dead(trucks);
    };
    expect(compare(["arcRounds"], scene)).toEqual([1, 2]);
    expectMore(compare(["arcRounds"], heatAfter(1, 0)), 1.1);
  });

  test("one cluster missile destroys a group, and a salvo holds three", () => {
    const scene = ({ world, foe }) => {
      const trucks = [foe("truck", 0, -220), foe("truck", 60, -260), foe("truck", -60, -260)];
      runUntil(world, (events) => count(events, "fired"), 2, { missile: true });
      run(world, 3);
      return dead(trucks);
    };
    expect(compare(["clusterSalvo"], scene)).toEqual([1, 3]);
    expect(compare(["clusterSalvo"], marksIn(3))).toEqual([6, 3]);
  });

  test("bombs fall on what is overflown, in place of the rockets", () => {
    const { world, player, foe } = fitted(["bombBay"]);
    const tanks = [foe("tank", 20, -200), foe("tank", 150, -200)];
    run(world, 4, { forward: 1 });
    expect([...tanks.map((tank) => dead([tank])), player.health, loads({ player }).rockets]).toEqual([
      1, 0, 100, 0,
    ]);
  });

  test("incendiaries run down a column, and burn a pilot who is close", () => {
    const scene = ({ world, player, foe }) => {
      const trucks = [60, 110, 160, 210].map((metres) => foe("truck", 0, -metres));
      runUntil(world, () => dead(trucks), 2, { fire: true });
      run(world, 2);
      return [dead(trucks), player.health < 100];
    };
    expect(compare(["incendiaries"], scene)).toEqual([
      [1, false],
      [4, true],
    ]);
  });

  test("a wreck is salvaged once, and half the missiles are carried", () => {
    const { world, player, foe } = fitted(["salvage"]);
    player.health = 50;
    player.arms.slots[2].rounds = 0;
    foe("truck", 0, -45);
    const events = run(world, 3, { fire: true });
    expect([count(events, "upgradeUsed"), player.health > 50, loads({ player }).antiArmour > 0]).toEqual([
      1,
      true,
      true,
    ]);
    expect(compare(["salvage"], (scene) => loads(scene).antiArmour)).toEqual([8, 4]);
  });
});

describe("a pair does what neither does alone", () => {
  const alone = (pair, scene) => [[pair[0]], [pair[1]], pair].map((upgrades) => scene(fitted(upgrades)));

  test("a ram and an afterburner go through a whole column on one boost", () => {
    const scene = ({ world, foe }) => {
      const tanks = [1, 2, 3, 4, 5].map((rank) => foe("tank", 20, -200 * rank));
      run(world, 9, CHARGE);
      return dead(tanks);
    };
    expect(alone(["ram", "afterburner"], scene)).toEqual([1, 0, 5]);
  });

  test("a rear gunner's rounds arc", () => {
    const scene = ({ world, foe }) => {
      const trucks = [120, 220, 320].map((metres) => foe("truck", 0, metres));
      run(world, 2);
      return dead(trucks);
    };
    expect(alone(["rearGunner", "arcRounds"], scene)).toEqual([1, 0, 3]);
  });

  test("an air-cooled railgun fires twice a second", () => {
    const shots = ({ world }) =>
      run(world, 2, SKIM) && count(run(world, 4, { ...SKIM, fire: true }), "fired");
    expect([["railgun"], ["railgun", "airCooling"]].map((upgrades) => shots(fitted(upgrades)))).toEqual([
      4, 8,
    ]);
  });

  test("a camouflaged helicopter stays hidden while its rear gunner fires", () => {
    const { world, foe } = fitted(["camouflage", "rearGunner"]);
    const flaks = [-60, 0, 60].map((x) => foe("flak", x, 130));
    const events = run(world, 4);
    expect([dead(flaks), count(events, "alerted")]).toEqual([3, 0]);
  });
});

describe("a build", () => {
  const start = (seat) =>
    createWorld(
      { ...soloFlight(huntScenario("test"), 2, "normal"), seats: [seat] },
      { terrain: bare(PLAIN), models: MODELS },
    );

  test("is described in few enough letters, and shows on the helicopter", () => {
    for (const { label, gain, cost } of Object.values(UPGRADES))
      expect([label.length <= 16, gain.length <= 60, cost.length <= 60]).toEqual([true, true, true]);
    // The wrecking ball is the model's body.
    const parts = MODELS.upgrades.parts.map(({ name }) => (name === "body" ? "wreckingBall" : name));
    expect(parts.toSorted()).toEqual(UPGRADE_KINDS.toSorted());
  });

  test("is offered three that it could fit, and every upgrade in time", () => {
    const random = createRandom(1);
    const offers = Array.from({ length: 100 }, () => offerUpgrades(random, ["armour", "ram"]));
    for (const offer of offers) expect(new Set(offer).size).toBe(3);
    expect(UPGRADE_KINDS.filter((kind) => !offers.flat().includes(kind))).toEqual([
      "armour",
      "strippedHull",
      "ram",
    ]);
  });

  test.each(HELICOPTER_KINDS)("on the %s takes off in the condition that it is given", (helicopter) => {
    const condition = { hull: 0.5, rounds: { cannon: 0.25, airToAir: 0 } };
    const world = start({ helicopter, upgrades: ["railgun", "bombBay"], condition });
    expect(playerOf(world).model in MODELS).toBe(true);
    expect(conditionOf(world, world.seats[0])).toEqual({
      hull: 0.5,
      rounds: { ...condition.rounds, antiArmour: 1, artillery: 1 },
    });
  });

  test("is the same whether it is fitted in flight or before", () => {
    const [early, late] = [["armour", "railgun", "salvage"], []].map((upgrades) => fitted(upgrades));
    for (const upgrade of early.player.build.upgrades) fitUpgrade(late.world, late.player, upgrade);
    expect(late.player).toEqual(early.player);
  });

  test("of every upgrade goes on from a snapshot as it would have", () => {
    const world = start({ helicopter: "kestrel", upgrades: UPGRADE_KINDS });
    run(world, 6, null);
    const copy = restoreWorld(world.spec, world.assets, takeSnapshot(world));
    for (const each of [world, copy]) run(each, 6, null);
    expect(hashWorld(copy)).toBe(hashWorld(world));
  });

  test("grows in Hunt by the one crate that is flown through, which the HUD has described", () => {
    const world = start({ helicopter: "player" });
    Object.assign(world.mission, { wave: 1, isCleared: false, nextWaveSeconds: 60 });
    world.mission.lesson.stage = "done";
    runUntil(world, (events) => count(events, "waveCleared"), 1, null);
    const offered = world.seats[0].pickups.map(({ upgrade }) => upgrade);
    expect(offered.map((kind) => `${UPGRADES[kind].gain} ${UPGRADES[kind].cost}`)).toContain(
      guidance(world).hint,
    );
    runUntil(world, (events) => count(events, "upgraded"), 30, null);
    expect([playerOf(world).build.upgrades.length, world.seats[0].pickups]).toEqual([1, []]);
    expect(offered).toContain(playerOf(world).build.upgrades[0]);
  });

  test("meets enemies in Hunt that hit harder with each wave after the tenth", () => {
    const skills = [10, 11, 20].map((wave) => {
      const world = start({ helicopter: "player" });
      bringIn(world, wave, column(["gunship"]));
      return world.teams.foe[0].skill;
    });
    expect(skills).toEqual([1, 1.35, 4.5]);
  });

  test("stops growing in Hunt at five", () => {
    const offered = [4, 5].map((owned) => {
      const { world } = fitted(UPGRADE_KINDS.slice(0, owned));
      makeOffers(world);
      return world.seats[0].pickups.length;
    });
    expect(offered).toEqual([3, 0]);
  });
});
