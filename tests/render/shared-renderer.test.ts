import { expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { scar } from "../../src/game/damage/scars.ts";
import { restoreWorld, takeSnapshot } from "../../src/game/snapshot.ts";
import { addPaving } from "../../src/game/state/ground-changes.ts";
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
