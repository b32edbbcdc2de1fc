import { expect, test } from "vitest";
import { PALETTE } from "../../src/hud/drawing/palette.ts";
import { PANEL_ROWS } from "../../src/hud/instruments/panel-art.ts";
import { MERGE_PIXELS, pixelsBetween } from "../../src/hud/markers/arrow-clusters.ts";
import { fillOf } from "../../src/hud/markers/indicators.ts";
import { arena } from "../fixtures.ts";
import { staged } from "../missions.ts";
import { filmed } from "./filmed.ts";

function pixelsIn({ pixels, width: columns }, { x, y, width, height }) {
  const rows = Array.from(
    { length: Math.floor(height) },
    (_, row) => (Math.ceil(y) + row) * columns + Math.ceil(x),
  );
  return rows.flatMap((start) => [...pixels.subarray(start, start + Math.floor(width))]);
}

test("of the arrows, the three most urgent are bold", () => {
  const { world, foe } = arena();
  const depots = [200, 300, 400, 500, 600].map((metres, index) =>
    foe("fuel-tank", metres * Math.sin(1.5 + 0.8 * index), -metres * Math.cos(1.5 + 0.8 * index)),
  );
  const { flightView, advance, probe } = filmed(world);
  advance();
  expect(probe().arrows).toHaveLength(5);
  expect(flightView.hud.contacts.filter(({ isBold }) => isBold).map(({ unit }) => unit)).toEqual(
    depots.slice(0, 3),
  );
});

test("a lookout in line with nearer enemies keeps its own bold arrow, which is full as the mission is lost", () => {
  const { world } = staged({
    units: [
      { kind: "watchtower", x: 1200, z: 1000 },
      ...[1080, 1110].map((x) => ({ kind: "fuel-tank", x, z: 1012 })),
    ],
    objectives: [{ type: "reach", text: "Go", x: 4000, z: 4000, unseen: true }],
  });
  const { flightView, advance } = filmed(world, 200);
  const alarms = new Set();
  while (!world.seats[0].outcome && world.tick < 600) {
    advance();
    const [first] = flightView.hud.contacts;
    if (first.lock > 0) expect([first.leader === first, first.isBold]).toEqual([true, true]);
    if (flightView.hud.announcer.message?.kind === "alarm") alarms.add(flightView.hud.announcer.message.text);
  }
  expect([world.seats[0].outcome, fillOf(flightView.hud.contacts[0])]).toEqual(["lost", 1]);
  expect([...alarms]).toEqual(["Hide now"]);
});

test("a missile's arrow does not hide its launcher's", () => {
  const { world, foe } = arena();
  const launcher = foe("launcher", 450, 0);
  const { flightView, advance, probe } = filmed(world, 200);
  while (flightView.hud.missiles.length === 0 && world.tick < 900) advance();
  const { missiles, contacts } = flightView.hud;
  expect(probe().arrows.map(({ ids }) => ids)).toEqual([[launcher.id]]);
  expect(pixelsBetween(missiles[0].mark, contacts[0].mark)).toBeGreaterThan(MERGE_PIXELS);
});

test("the probe gives the box of a model in the window, and none for one behind or under the panel", () => {
  const { world, foe } = arena(undefined, 1, { heightMetres: 60 });
  const units = [foe("fuel-tank", 0, -400), foe("fuel-tank", 0, 200), foe("fuel-tank", 0, -20)];
  const { advance, probe } = filmed(world);
  advance();
  const [ahead, behind, below] = units.map((unit) => probe().enemies.find(({ id }) => id === unit.id).box);
  expect(ahead.x + ahead.width / 2).toBeCloseTo(160, -1);
  expect(ahead.y + ahead.height).toBeLessThanOrEqual(200 - PANEL_ROWS);
  expect([behind, below]).toEqual([null, null]);
});

test("a target under the gun has no corners and no label, and nearly all of its model shows", () => {
  const { world, foe } = arena();
  foe("fuel-tank", 0, -110);
  const { flightView, surface, advance, probe } = filmed(world);
  for (let step = 0; step < 40; step++) advance();
  const { box } = flightView.hud.aiming.target;
  const around = pixelsIn(surface, {
    x: box.x - 6,
    y: box.y - 6,
    width: box.width + 12,
    height: box.height + 12,
  });
  expect(around.filter((pixel) => pixel !== 0).length).toBeLessThan(0.1 * box.width * box.height);
  expect(around).not.toContain(PALETTE.ground);
  expect(probe().labels).toEqual([]);
});

test("an enemy that is painted gets a ring", () => {
  const { world, player, foe } = arena();
  foe("fuel-tank", 0, -280);
  const { surface, advance } = filmed(world, 200, "chase");
  advance();
  expect(surface.pixels).not.toContain(PALETTE.reward);
  while (player.arms.painted.length === 0 && world.tick < 300) advance({ popUp: true }, { isCalm: true });
  expect(surface.pixels).toContain(PALETTE.reward);
});

test.each([
  ["ace", "Magpie"],
  ["transport", "Bursar"],
])("the %s has a named bar that shortens with its health", (kind, name) => {
  const { world, foe } = arena();
  const boss = foe(kind, 0, 600);
  const { surface, advance, probe } = filmed(world);
  const barAt = (share) => {
    boss.health = boss.spec.health * share;
    advance();
    return pixelsIn(surface, { x: 0, y: 0, width: 320, height: 20 }).filter((pixel) => pixel === PALETTE.air)
      .length;
  };
  expect(barAt(0.5) / barAt(1)).toBeCloseTo(0.5, 1);
  expect(probe().labels.map(({ text }) => text)).toContain(name);
});

test("the tapes and ladders show only with the full instruments", () => {
  const { advance, probe } = filmed(arena().world);
  const texts = (instruments) => {
    advance({}, { instruments });
    return probe().labels.map(({ text }) => text);
  };
  expect(texts("calm")).toEqual([]);
  expect(texts("full")).toEqual(expect.arrayContaining(["N", "000", "M/S", "ALT"]));
});
