import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { scar } from "../../src/game/damage/scars.ts";
import { restoreWorld, takeSnapshot } from "../../src/game/snapshot.ts";
import { addPaving } from "../../src/game/state/ground-changes.ts";
import { createSeat } from "../../src/game/state/seat.ts";
import { spawn } from "../../src/game/state/spawn.ts";
import { Frame } from "../../src/render/raster/frame.ts";
import { Scene } from "../../src/render/scene.ts";
import { groundHeight } from "../../src/terrain/terrain.ts";
import { arena, PLAIN } from "../fixtures.ts";
import { changedBy, paintersOf, rendererOf } from "./studio.ts";

const terrain = { ...(await shippedTerrain("canyon")), ...PLAIN, structures: [] };
const renderer = rendererOf(terrain);
const frame = new Frame(renderer.kernel, 320, 200);

const sceneOf = (world) => new Scene(renderer, world, world.seats[0], "orbit");
const draw = (scene) => scene.draw(frame, 1.6, 1, false);
const redrawn = (scene) => changedBy(frame, () => draw(scene)).length;
const restored = (world) => restoreWorld(world.spec, world.assets, takeSnapshot(world));
const blast = (world, x, z) => scar(world, [x, groundHeight(world.relief, x, z), z], 20);

test("a scene draws the same pixels before and after another has used the renderer", () => {
  const [mine, other] = [arena(terrain).world, arena(terrain).world];
  const scene = sceneOf(mine);
  blast(mine, 40, -60);
  draw(scene);
  const before = frame.colours.view.slice();

  blast(other, 50, -50);
  addPaving(other, { x: 100, z: -150, radiusMetres: 200 });
  expect(redrawn(sceneOf(other))).toBeGreaterThan(1000);
  draw(scene);
  expect(before.filter((colour, index) => colour !== frame.colours.view[index])).toHaveLength(0);
});

test("a restored world shows the ground that it had, change by change, when it was saved", () => {
  const { world } = arena(terrain);
  const scene = sceneOf(world);
  for (const x of [20, 35, 50]) {
    blast(world, x, -60);
    expect(redrawn(scene)).toBeGreaterThan(0);
  }
  expect(redrawn(sceneOf(restored(world)))).toBe(0);
});

test("a wreck that is older than its scene is already broken", () => {
  const { world, foe } = arena();
  const tank = foe("tank", 0, -95);
  applyDamage(world, tank, { damage: 1000, byId: null });
  expect(renderer.meshes.tank.parts.length).toBeGreaterThan(1);
  expect(paintersOf(renderer, world).breakup.partsOf(tank)).toHaveLength(1);
});

test("another seat's helicopter is seen from the cockpit, and magnified like any friend", () => {
  const { world, player } = arena();
  const friend = spawn(world, { kind: "player", team: "friend", x: 0, z: -200, heading: Math.PI });
  world.seats.push(createSeat(friend.id));
  const [mine, theirs] = world.seats.map((seat) => new Scene(renderer, world, seat, "cockpit"));
  const widthOf = (scene, unit) => {
    const box = { x: 0, y: 0, width: 0, height: 0 };
    draw(scene);
    expect(scene.boxOf(box, unit, 1, frame)).toBe(true);
    return box.width;
  };
  expect(widthOf(theirs, player)).toBeCloseTo(widthOf(mine, friend), 0);
  expect(theirs.camera.position).toEqual(friend.body.position);
  const { magnifier } = paintersOf(renderer, world);
  expect(magnifier.scaleOf(friend)).toBeGreaterThan(2);
  expect(magnifier.scaleOf(player, friend.body.position)).toBe(1);
});
