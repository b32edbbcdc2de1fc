import { expect, test } from "vitest";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { STEPS_PER_SECOND } from "../../src/game/state/world.ts";
import { launch } from "../../src/game/weapons/shots.ts";
import { channel, pixel } from "../../src/math/colour.ts";
import { drawCanopySmoke } from "../../src/render/effects/canopy-smoke.ts";
import { drawSpeedLines } from "../../src/render/effects/speed.ts";
import { throesSeconds } from "../../src/render/effects/wreck-fire.ts";
import { Frame } from "../../src/render/raster/frame.ts";
import { Scene } from "../../src/render/scene.ts";
import { Contrails } from "../../src/render/weapons/contrails.ts";
import { arena, PLAIN, run, runUntil } from "../fixtures.ts";
import { changedBy, covered, paintersOf, rendererOf, shoot } from "./studio.ts";

const renderer = rendererOf(PLAIN);
const frame = new Frame(renderer.kernel, 320, 200);
const FATAL = { damage: 10_000, byId: null };
const EYE = [0, 25, 0];

function pictureOf(scene) {
  scene.draw(frame, 1.6, 1, false);
  return frame.colours.view.slice();
}

function differences(a, b) {
  return [...a.keys()].filter((index) => a[index] !== b[index]);
}

/** The picture three steps after the events that `make` gives for the player and a tank. */
function pictureAfter(make, isCalm = false) {
  const { world, player, foe } = arena();
  const tank = foe("tank", 0, -130);
  const scene = new Scene(renderer, world, world.seats[0], "cockpit");
  scene.isCalm = isCalm;
  world.events.push(...make(player, tank));
  for (let steps = 0; steps < 3; steps++) {
    scene.step();
    world.events.length = 0;
  }
  return pictureOf(scene);
}

test("a truck is 24 pixels across at the cannon's usual range, and still grows as it nears", () => {
  const widths = [400, 250, 150, 90, 50].map((metres) => {
    const { world, foe } = arena();
    const truck = foe("truck", 0, -metres, { heading: Math.PI / 2 });
    const scene = new Scene(renderer, world, world.seats[0], "cockpit");
    const box = {};
    pictureOf(scene);
    scene.boxOf(box, truck, 1, frame);
    return box.width;
  });
  expect(widths[2]).toBeGreaterThan(24);
  expect(widths).toEqual(widths.toSorted((a, b) => a - b));
});

test("magnifying keeps a tank on the ground and clear of its neighbour, and gives way to the zoom", () => {
  const { world, foe } = arena();
  const [lone, left] = [foe("tank", 0, -200), foe("tank", 200, -200), foe("tank", 220, -200)];
  const { magnifier } = paintersOf(renderer, world);
  magnifier.step();
  run(world, 1 / STEPS_PER_SECOND);
  magnifier.step();
  const scale = magnifier.scaleOf(lone);
  const { position, halfHeightMetres } = lone.body;
  expect(scale).toBeGreaterThan(2);
  expect(position[1] + magnifier.liftMetres(lone, scale) - scale * halfHeightMetres).toBeCloseTo(10, 1);
  expect(2 * magnifier.scaleOf(left) * left.body.radiusMetres).toBeCloseTo(20, 0);
  magnifier.zoom = 1.5;
  expect(magnifier.scaleOf(lone)).toBeLessThan(0.85 * scale);
});

test.each([
  { ground: "snow", grey: 235 },
  { ground: "basalt", grey: 25 },
])("an enemy's outline stands out on $ground", ({ grey }) => {
  const { world, player, foe } = arena();
  foe("tank", 0, -140, { heading: 1 });
  const { camera } = shoot(renderer, EYE, {}, frame);
  frame.colours.view.fill(pixel(grey, grey, grey));
  const { units } = paintersOf(renderer, world);
  const drawn = new Set(
    covered(frame, () => units.draw(frame, camera, 1, player.id)).map(({ index }) => index),
  );
  const outline = [...drawn].filter((index) => !drawn.has(index - 320));
  const contrasts = outline.map((index) => Math.abs(channel(frame.colours.view[index], 1) - grey));
  expect(outline.length).toBeGreaterThan(24);
  expect(Math.min(...contrasts)).toBeGreaterThan(80);
});

test("an enemy's muzzle glows more as it winds up, even with reduced motion", () => {
  const { world, foe } = arena();
  const { arms } = foe("gunship", 0, -200, { heading: Math.PI });
  runUntil(world, () => arms.windUp > 0);
  const scene = new Scene(renderer, world, world.seats[0], "cockpit");
  scene.isCalm = true;
  const [none, early, late] = [0, 0.4, 1].map((windUp) => {
    arms.windUp = windUp;
    return pictureOf(scene).filter((colour) => channel(colour, 0) > 240 && channel(colour, 1) < 150).length;
  });
  expect(early).toBeGreaterThan(none);
  expect(late).toBeGreaterThan(1.5 * early);
});

test("an ambush's hit is the largest, and only a deflected one is blue", () => {
  const quiet = pictureAfter(() => []);
  const [plain, ambush, deflected] = [{}, { isAmbush: true }, { isDeflected: true }].map((kind) => {
    const picture = pictureAfter((_, { id }) => [{ type: "hit", unitId: id, damage: 1, ...kind }]);
    const colours = differences(quiet, picture).map((index) => picture[index]);
    const blue = colours.filter((colour) => channel(colour, 2) > channel(colour, 0) + 40);
    return { pixels: colours.length, isBlue: blue.length > colours.length / 5 };
  });
  expect(ambush.pixels).toBeGreaterThan(1.5 * plain.pixels);
  expect([plain.isBlue, ambush.isBlue, deflected.isBlue]).toEqual([false, false, true]);
});

test("an ambush's kill has a shock wave, except with reduced motion", () => {
  const extra = (isCalm) => {
    const [plain, ambush] = [false, true].map((isAmbush) =>
      pictureAfter((_, { id, body }) => [{ type: "destroyed", unitId: id, isAmbush, ...body }], isCalm),
    );
    return differences(plain, ambush).length;
  };
  expect(extra(false)).toBeGreaterThan(1000);
  expect(extra(true)).toBe(0);
});

test.each(["brushed", "scraped", "parried", "underpassed"])("the cockpit sees that it has %s", (type) => {
  const picture = pictureAfter(({ id, body }) => [
    { type, unitId: id, position: body.position, model: "palm" },
  ]);
  expect(
    differences(
      pictureAfter(() => []),
      picture,
    ).length,
  ).toBeGreaterThan(300);
});

test("a kill throws a piece close past the camera, and no piece blots out the view", () => {
  const { world, player, foe } = arena();
  const { breakup, magnifier } = paintersOf(renderer, world);
  Object.assign(magnifier.cameraPosition, player.body.position);
  applyDamage(world, foe("tank", 0, -100), FATAL);
  let [leastMetres, mostPixels] = [Infinity, 0];
  for (let tick = 0; tick < 2 * STEPS_PER_SECOND; tick++) {
    breakup.step();
    world.events.length = 0;
    if (tick % 4 !== 0) continue;
    const { camera } = shoot(renderer, magnifier.cameraPosition, {}, frame);
    const pixels = covered(frame, () => breakup.draw(frame, camera, 1));
    mostPixels = Math.max(mostPixels, pixels.length);
    for (const { index } of pixels) leastMetres = Math.min(leastMetres, 1 / frame.depthBuffer.view[index]);
  }
  expect(leastMetres).toBeLessThan(20);
  expect(mostPixels).toBeLessThan((320 * 200) / 6);
});

test("a boss comes apart by degrees, and anything else at once", () => {
  const { world, foe } = arena();
  const { breakup } = paintersOf(renderer, world);
  const units = [foe("transport", 0, -300), foe("gunship", 200, -300)];
  for (const unit of units) applyDamage(world, unit, FATAL);
  const partsAfter = (seconds) => {
    run(world, seconds, () => breakup.step());
    return units.map((unit) => breakup.partsOf(unit).length);
  };
  const [early, late, last] = [0.1, throesSeconds(units[0]) - 0.2, 0.3].map(partsAfter);
  expect(early[0]).toBeGreaterThan(late[0]);
  expect(late[0]).toBeGreaterThan(3);
  expect([early[1], last[0]]).toEqual([1, 1]);
});

test("a missile leaves an unbroken thread of smoke, which outlasts it and then fades", () => {
  const { world, player } = arena();
  const contrails = new Contrails(world);
  const columnsAfter = (seconds) => {
    run(world, seconds, () => contrails.step());
    const { camera } = shoot(renderer, EYE, {}, frame);
    return new Set(changedBy(frame, () => contrails.draw(renderer, camera, 1)).map((index) => index % 320));
  };
  launch(world, player, "rockets", [-70, 60, -120], [200, 0, 0], null);
  const columns = columnsAfter(0.5);
  expect(columns.size).toBeGreaterThan(100);
  expect(columns.size / (Math.max(...columns) - Math.min(...columns))).toBeGreaterThan(0.95);
  world.shots = [];
  expect(columnsAfter(0.5).size).toBeGreaterThan(100);
  expect(columnsAfter(2).size).toBe(0);
});

test("a failing hull smokes at the sides of the cockpit's window, and leaves the middle clear", () => {
  const { world, player } = arena();
  const [sound, failing] = [100, 15].map((health) => {
    player.health = health;
    const { camera } = shoot(renderer, EYE, {}, frame);
    return changedBy(frame, () => drawCanopySmoke(renderer, world, world.seats[0], frame, camera, 1, false));
  });
  expect(sound).toEqual([]);
  expect(failing.length).toBeGreaterThan(2000);
  expect(failing.filter((index) => Math.abs((index % 320) - 160) < 70)).toEqual([]);
});

test("a skim throws spray that the cockpit sees", () => {
  const [high, low] = [0, 1].map((skim) => {
    const { world, player } = arena();
    const scene = new Scene(renderer, world, world.seats[0], "cockpit");
    player.body.position[1] = 14;
    player.body.velocity[2] = -80;
    player.aircraft.skim = skim;
    for (let steps = 0; steps < 8; steps++) scene.step();
    return pictureOf(scene);
  });
  expect(differences(high, low).length).toBeGreaterThan(300);
});

test("speed lines show only above the top speed without boost", () => {
  const { world, player } = arena();
  const { topMetresPerSecond, boostMetresPerSecond } = player.aircraft.airframe;
  const [cruising, boosting] = [topMetresPerSecond, boostMetresPerSecond].map((speed) => {
    player.body.velocity[2] = -speed;
    const { camera } = shoot(renderer, EYE, {}, frame);
    return changedBy(frame, () => drawSpeedLines(renderer, world, world.seats[0], camera, 1)).length;
  });
  expect(cruising).toBe(0);
  expect(boosting).toBeGreaterThan(300);
});
