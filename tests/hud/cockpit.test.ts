import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { updateAwareness } from "../../src/game/sensors/awareness.ts";
import { BUDGET, RadarShadow, SHADOW_CELL_METRES } from "../../src/game/sensors/radar-shadow.ts";
import { predictImpact } from "../../src/game/weapons/impact.ts";
import { PALETTE } from "../../src/hud/drawing/palette.ts";
import { Surface } from "../../src/hud/drawing/surface.ts";
import { textBuffer } from "../../src/hud/drawing/text.ts";
import { pulseHertz } from "../../src/hud/hud.ts";
import { lockOn } from "../../src/hud/markers/contacts.ts";
import { fillOf } from "../../src/hud/markers/indicators.ts";
import { advice } from "../../src/hud/messages/advice.ts";
import { DEGREE } from "../../src/math/angle.ts";
import { channel } from "../../src/math/colour.ts";
import { between, createRandom } from "../../src/math/random.ts";
import { vec3 } from "../../src/math/vector.ts";
import { distanceBetween, offsetBetween, wrap } from "../../src/math/wrap.ts";
import { surfaceHeight } from "../../src/terrain/terrain.ts";
import { arena, RIDGE, run, runUntil, story } from "../fixtures.ts";
import { filmed } from "./filmed.ts";

test.each([
  [14, "unaware"],
  [70, "searching"],
])(
  "at %d m, with the enemy %s, the shading agrees with what the enemies really see, across the seam, on a bounded budget",
  async (height, intent) => {
    const { world, player, foe } = arena(await shippedTerrain("valley"), 1, { heightMetres: height });
    const random = createRandom(2);
    const enemies = ["tank", "flak", "launcher", "gunship", "watchtower", "boat"].map((kind) =>
      foe(kind, between(random, -900, 900), between(random, -900, 900)),
    );
    for (const { sensor } of enemies) sensor.intent = intent;
    const shadow = new RadarShadow();
    for (let step = 0; step < 120; step++)
      expect(shadow.sweep(world, player)).toBeLessThan(BUDGET.lines + enemies.length);

    let seen = 0;
    for (let sample = 0; sample < 600; sample++) {
      const [x, z] = [0, 0].map(() => wrap(Math.round(between(random, -30, 30)) * SHADOW_CELL_METRES));
      Object.assign(player.body.position, [x, surfaceHeight(world.relief, x, z) + height, z]);
      const isSeen = enemies.some((enemy) => {
        Object.assign(enemy.sensor, { intent, lock: 0 });
        updateAwareness(world, enemy, enemy.spec.eyes);
        return enemy.sensor.targetId !== null;
      });
      expect(shadow.isSeenAt(x, z)).toBe(isSeen);
      seen += Number(isSeen);
    }
    expect(seen).toBeGreaterThan(30);
    expect(seen).toBeLessThan(500);
  },
);

test("the rocket lands where its ring was, in wind and at speed", () => {
  const { world, player, foe } = arena();
  world.wind[0] = 15;
  foe("radar", 90, -600);
  run(world, 2, { weapon: 1, forward: 1, strafe: -0.5 });
  const eye = [...player.body.position];
  const ring = predictImpact([0, 0, 0], world, player, player.arms);
  const events = [...run(world, 1 / 60, { fire: true, forward: 1, strafe: -0.5 }), ...run(world, 4)];
  // As the pilot sees it, within the rocket's own spread.
  const seen = (place) => offsetBetween([0, 0, 0], eye, place);
  const landed = events.find(({ type }) => type === "struck").position;
  expect(vec3.angle(seen(ring), seen(landed))).toBeLessThan(0.5 * DEGREE);
  expect(distanceBetween(ring, landed)).toBeLessThan(40);
});

test("duck behind a ridge, and the arrow drains", () => {
  const { world, player, foe } = arena(RIDGE);
  const flak = foe("flak", 0, -330);
  const fill = () => fillOf({ unit: flak, lock: lockOn(player, flak) });
  expect(fill()).toBe(0);
  player.aircraft.setHeightMetres = 80;
  runUntil(world, () => fill() === 1, 6, { popUp: true });
  run(world, 3.5, { lift: -1 });
  expect(fill()).toBeLessThan(0.35);
});

test("the missile warning quickens as it closes, and never beats more than three times a second", () => {
  const { world, player, foe } = arena();
  player.arms.decoys.flare = player.arms.decoys.chaff = 0;
  foe("launcher", 0, -480);
  runUntil(world, (events) => story(events, "missileComing").length > 0);
  const rates = [];
  while (pulseHertz(world, player) > 0) {
    rates.push(pulseHertz(world, player));
    run(world, 0.1);
  }
  expect(rates).toEqual(rates.toSorted());
  expect(rates[0]).toBeLessThan(1.5);
  expect(rates.at(-1)).toBe(3);
});

test.each([267, 320, 467])(
  "%d pixels wide, the panel leaves three quarters of the height, and hides all that is not drawn",
  (width) => {
    const { frame, surface, advance } = filmed(arena().world, width);
    advance();
    const isCovered = (row) =>
      surface.pixels.slice(row * width, (row + 1) * width).every((pixel) => channel(pixel, 3) > 150);
    expect(frame.drawnRows).toBeLessThan(200);
    for (let row = frame.drawnRows; row < 200; row++) expect(isCovered(row)).toBe(true);
    expect(surface.pixels.slice(150 * width, 155 * width).every((pixel) => pixel === 0)).toBe(true);
  },
);

test("a hit reddens the side that it came from", () => {
  const { world, foe } = arena();
  const { surface, advance } = filmed(world, 320, "chase");
  foe("flak", -300, 0);
  while (world.seats[0].tally.damageTaken === 0) advance();
  const glow = (x) => channel(surface.pixels[70 * 320 + x], 3);
  expect([glow(0) > 80, glow(319)]).toEqual([true, 0]);
});

test("the second display shows the target, and then rides the missile", () => {
  const { world, foe } = arena();
  const { flightView, advance } = filmed(world);
  const subjects = new Set();
  for (let step = 0; step < 150; step++) {
    if (step === 10) foe("tank", 0, -200);
    advance({ weapon: 2, fire: true });
    subjects.add(flightView.feed.subject);
  }
  expect([...subjects]).toEqual([null, "target", "missile"]);
});

test("a cannon fired in vain says why", () => {
  const { world, player, foe } = arena(RIDGE);
  foe("radar", 0, 300);
  player.attitude.heading = Math.PI;
  run(world, 0.5);
  expect(advice(world, player)).toBe("");
  run(world, 0.1, { fire: true });
  expect(advice(world, player)).toMatch(/^Out of range/);
  player.body.position[2] = -70;
  world.guidance.set(player.id, { goal: { unit: foe("radar", 0, -230) } });
  expect(advice(world, player)).toMatch(/behind cover/);
  world.guidance.set(player.id, { goal: { unit: foe("tank", 0, -68) } });
  expect(advice(world, player)).toMatch(/under you/);
  world.guidance.clear();
  player.sensor.targetId = foe("radar", 0, 50).id;
  expect(advice(world, player)).toBe("");
});

test("the points for a kill show at the top, away from the explosion", () => {
  const { world } = arena();
  const { flightView, surface, advance } = filmed(world);
  const showsPoints = () => surface.pixels.slice(20 * 320, 45 * 320).includes(PALETTE.reward);
  advance();
  expect(showsPoints()).toBe(false);
  world.events.push({ type: "scored", unitId: world.seats[0].unitId, points: 200, position: [0, 10, -15] });
  flightView.hud.step();
  advance();
  expect(showsPoints()).toBe(true);
});

test("night vision turns the picture green", () => {
  const { frame, advance } = filmed(arena().world, 320, "chase");
  advance({}, { hasNightVision: true });
  expect(
    frame.colours.view.every((pixel) => channel(pixel, 1) > Math.max(channel(pixel, 0), channel(pixel, 2))),
  ).toBe(true);
});

test("every missile has a mark, an unarmed enemy is solid once it has a lock, and one behind a hill is hidden from its first frame", () => {
  const { world, player, foe } = arena(RIDGE, 1, { z: 60 });
  player.arms.decoys.flare = player.arms.decoys.chaff = 0;
  const { flightView, advance } = filmed(world);
  foe("launcher", 450, 60);
  foe("launcher", -450, 60);
  const radar = foe("radar", 0, 400);
  const hidden = foe("tank", 0, -300);
  advance();
  expect(flightView.hud.contacts.find(({ unit }) => unit === hidden).isHidden).toBe(true);
  while (world.shots.length < 2) advance();
  expect(
    flightView.hud.threats
      .slice(0, 2)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(world.shots.map(({ id }) => id).sort());
  run(world, 1.5);
  advance();
  expect(fillOf(flightView.hud.contacts.find(({ unit }) => unit === radar))).toBe(1);
});

test("a pad invites only a pilot who has a use for it", () => {
  const { world, player, foe } = arena();
  foe("pad", 0, 0, { team: "neutral" });
  expect(advice(world, player)).toBe("");
  player.health = 50;
  expect(advice(world, player)).toContain("to land");
});

test("a letter with an accent is written as the letter", () => {
  const written = (text) => {
    const surface = new Surface(40, 10);
    textBuffer.word(text).write(surface, 1, 1, PALETTE.bright);
    return surface.pixels;
  };
  expect(written("Dépôt")).toEqual(written("Depot"));
  expect(written("Dépôt")).not.toEqual(written("D p t"));
});
