import { expect, test } from "vitest";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { whyDown } from "../../src/game/missions/shared/outcomes.ts";
import { incomingMissile } from "../../src/game/sensors/threats.ts";
import { isParryTime } from "../../src/game/weapons/decoys.ts";
import { missileRefusal } from "../../src/game/weapons/missiles.ts";
import { DEGREE } from "../../src/math/angle.ts";
import { arena, PLAIN, RIDGE, run, runUntil, story } from "../fixtures.ts";

const LOW = { isAssisted: false };
const happened = (type) => (events) => story(events, type).length > 0;
const firedBy = (events, { id }) =>
  events.filter(({ type, unitId }) => type === "fired" && unitId === id).map(({ weapon }) => weapon);

function behindRidge() {
  const { world, player, foe } = arena(RIDGE, 1, { z: -70 });
  const tanks = [-50, 0, 50].map((x) => foe("tank", x, -380));
  player.aircraft.setHeightMetres = 30;
  run(world, 2);
  return { world, player, tanks };
}

test("popping up paints one target after another, and letting go destroys all that were off their guard", () => {
  const { world, player, tanks } = behindRidge();
  const rising = runUntil(world, () => player.arms.painted.length === 3, 3, { popUp: true });
  expect(story(rising, "painted", "fired")).toEqual(["painted", "painted", "painted"]);
  const events = run(world, 3);
  expect(firedBy(events, player)).toEqual(["antiArmour", "antiArmour", "antiArmour"]);
  expect(events.filter(({ type }) => type === "destroyed").map(({ isAmbush }) => isAmbush)).toEqual([
    true,
    true,
    true,
  ]);
  expect([tanks.every(({ wreck }) => wreck), player.health]).toEqual([true, 100]);
});

test("a pilot who stays up too long loses the surprise, and pays twice the missiles", () => {
  const { world, player } = behindRidge();
  run(world, 4.5, { popUp: true });
  const events = run(world, 3);
  expect(firedBy(events, player)).toHaveLength(6);
  expect(events.filter(({ isAmbush }) => isAmbush)).toEqual([]);
});

test("the missile key fires what suits the target, and says why it will not", () => {
  const fired = (kind, metres) => {
    const { world, player, foe } = arena();
    foe(kind, 0, -metres).spec = { ...world.teams.foe[0].spec, behaviour: undefined };
    const events = run(world, 0.9, { missile: true });
    return firedBy(events, player)[0] ?? missileRefusal(world, player);
  };
  expect([fired("tank", 200), fired("gunship", 200), fired("gunship", 850), fired("tank", -200)]).toEqual([
    "antiArmour",
    "airToAir",
    "tooFar",
    "noTarget",
  ]);
});

test("the cannon overheats if it is held, and never in bursts", () => {
  const heated = (isFiring) => {
    const { world } = arena();
    return story(
      run(world, 10, () => ({ fire: isFiring(world.tick) })),
      "overheated",
    ).length;
  };
  expect(heated(() => true)).toBeGreaterThan(1);
  expect(heated((tick) => tick % 120 < 50)).toBe(0);
});

test("with no assist the cannon hits only what the nose points at", () => {
  const isHit = (controls, x) => {
    const { world, foe } = arena();
    foe("radar", x, -120);
    return happened("hit")(run(world, 1.5, { ...controls, fire: true }));
  };
  expect([isHit(LOW, 8), isHit(LOW, 45), isHit({}, 45)]).toEqual([true, false, true]);
});

test("a tank's front turns the cannon, and its side does not", () => {
  const damage = (heading) => {
    const { world, foe } = arena();
    foe("tank", 0, -120, { heading }).sensor.lockedTick = Infinity;
    return runUntil(world, happened("hit"), 2, { fire: true }).find(({ type }) => type === "hit").damage;
  };
  expect(damage(Math.PI)).toBeCloseTo(damage(90 * DEGREE) / 4);
});

test("flak cannot hit a helicopter that skims, or at Easy one that keeps low with the assist", () => {
  const damage = (controls, difficulty) => {
    const { world, foe } = arena(PLAIN, 1, {}, difficulty);
    foe("flak", 0, -250);
    run(world, 10, controls);
    return world.seats[0].tally.damageTaken;
  };
  expect([damage(LOW), damage({}, "easy"), damage({}) > 20]).toEqual([0, 0, true]);
});

test("an enemy winds up for half a second before it fires", () => {
  const { world, foe } = arena();
  const tank = foe("tank", 0, -250, { heading: Math.PI });
  runUntil(world, happened("woundUp"), 10);
  expect(firedBy(run(world, 0.45), tank)).toEqual([]);
  expect(firedBy(run(world, 0.1), tank)).toEqual(["shell"]);
});

test("a decoy at the last moment never fails and fills the boost, and mashing the key does not parry", () => {
  const parries = (isPressed) =>
    Array.from({ length: 8 }, (_, seed) => {
      const { world, player, foe } = arena(PLAIN, seed);
      foe("launcher", 0, -600);
      runUntil(world, happened("missileComing"));
      player.aircraft.boost = 0;
      const events = runUntil(
        world,
        () => !incomingMissile(world, player),
        10,
        () => ({
          deed: isPressed(world, incomingMissile(world, player), player) ? "decoy" : null,
        }),
      );
      run(world, 1);
      return happened("parried")(events) && player.health === 100 && player.aircraft.boost === 1;
    }).filter(Boolean).length;
  expect(parries(isParryTime)).toBe(8);
  expect(parries(() => true)).toBeLessThan(4);
});

test("a parry spends a decoy, and there is none without one", () => {
  const flown = (chaff) => {
    const { world, player, foe } = arena();
    player.arms.decoys.chaff = chaff;
    foe("launcher", 0, -600);
    runUntil(world, () => world.shots.some((shot) => isParryTime(world, shot, player)));
    return [story(run(world, 1 / 60, { deed: "decoy" }), "parried"), player.arms.decoys.chaff];
  };
  expect([flown(2), flown(0)]).toEqual([
    [["parried"], 1],
    [[], 0],
  ]);
});

test("the verdict names what brought the player down", () => {
  const verdict = (cause, kind) => {
    const { world, player, foe } = arena();
    applyDamage(world, player, { damage: 100, cause, byId: kind ? foe(kind, 0, -300).id : null });
    return whyDown(world, player);
  };
  expect([
    verdict("gun", "gunship"),
    verdict("missile", "ace"),
    verdict("wall"),
    verdict("gun", "flak"),
  ]).toEqual([
    "Shot down by a gunship",
    "Hit by the Magpie's missile",
    "Flew into a cliff",
    "Shot down by a flak gun",
  ]);
});
