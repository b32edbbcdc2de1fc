import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { MATERIALS, materialOf } from "../../src/models/materials.ts";
import { inspectModel, readModel } from "../../src/models/read-model.ts";
import { isClosed } from "./map-text.ts";

const FOLDER = new URL("../../assets/models/", import.meta.url);
const FILES = readdirSync(FOLDER).filter((file) => file.endsWith(".map"));
const MOST_FACES = 350;
const SCATTER = [
  "pine",
  "snow-pine",
  "oak",
  "palm",
  "cactus",
  "shrub",
  "dead-tree",
  "rock",
  "rock-red",
  "rock-dark",
].map((name) => `${name}.map`);
const BUILDINGS = [
  "house",
  "barn",
  "adobe",
  "hut",
  "tower",
  "lighthouse",
  "hangar",
  "shed",
  "floodlight",
  "barracks",
  "crane",
  "flag",
  "keep",
].map((name) => `${name}.map`);

const GUN_CARRIERS = ["tank.map", "flak.map", "launcher.map", "boat.map"];
const HELICOPTERS = ["player.map", "wingman.map", "gunship.map", "scout.map", "transport.map"];
const CENTRED = ["missile.map", "debris.map"];
const FOOTINGS = {
  "bridge.map": 12,
  "fuel-tank.map": 3,
  "watchtower.map": 3,
  "pad.map": 5,
  "station.map": 4,
  "mast.map": 4,
  "works.map": 4,
  "balloon.map": 3,
  "wreck.map": 1.5,
  "wall.map": 4,
  "landship.map": 3.75,
  "pylon.map": 4,
  "vault.map": 12,
  "stores.map": 4,
  "ruin.map": 4,
  "hulk.map": 1.5,
};

/** Whatever is built in place reaches below the ground, so that it does not float on a slope. */
function footingMetres(file) {
  if (SCATTER.includes(file)) return 1.5;
  if (BUILDINGS.includes(file)) return 4;
  return FOOTINGS[file] ?? 0;
}

const load = (file) => readModel(readFileSync(new URL(file, FOLDER), "utf8"));
const facesOf = (part) => part.brushes.flatMap((brush) => brush.faces);
const drawn = (faces) => faces.filter(({ texture }) => materialOf(texture));
const cornersOf = (brush) => brush.faces.flatMap(({ vertices }) => vertices);
const partOf = (file, name) => load(file).parts.find((part) => part.name === name);

describe.each(FILES)("%s", (file) => {
  const { parts } = load(file);
  const faces = parts.flatMap(facesOf);

  it("is made of closed brushes, within the budget of faces", () => {
    expect(parts.flatMap((part) => part.brushes).every(isClosed)).toBe(true);
    expect(drawn(faces).length).toBeLessThanOrEqual(MOST_FACES);
  });

  it("is read without a warning, and is solid throughout", () => {
    expect(inspectModel(readFileSync(new URL(file, FOLDER))).warnings).toEqual([]);
    expect(parts.flatMap((part) => part.brushes).filter(({ isSolid }) => !isSolid)).toEqual([]);
  });

  it("stands on the ground or on its footing, or flies about its middle", () => {
    const heights = faces.flatMap(({ vertices }) => vertices.map(([, y]) => y));
    const depth = CENTRED.includes(file) ? Math.max(...heights) : footingMetres(file);
    expect(Math.min(...heights)).toBeCloseTo(-depth);
  });

  it("uses only the game's materials", () => {
    const textures = faces.map(({ texture }) => texture);
    expect(textures.filter((name) => name !== "skip" && !(name in MATERIALS))).toEqual([]);
  });
});

it.each([
  ["player.map", ["body", "rotor", "tail-rotor", "gun"]],
  ["gunship.map", ["body", "rotor", "tail-rotor", "gun"]],
  ["scout.map", ["body", "rotor", "tail-rotor"]],
  ["ace.map", ["body", "rotor", "gun"]],
  ["transport.map", ["body", "rotor", "tail-rotor"]],
  ["frigate.map", ["body", "turret", "gun", "dish"]],
  ["radar.map", ["body", "dish"]],
  ...GUN_CARRIERS.map((file) => [file, ["body", "turret", "gun"]]),
])("%s has the parts that the renderer moves", (file, names) => {
  expect(load(file).parts.map((part) => part.name)).toEqual(names);
});

it.each(HELICOPTERS)("%s hangs under a two-faced rotor disc", (file) => {
  const rotor = partOf(file, "rotor");
  const disc = facesOf(rotor).filter(({ texture }) => materialOf(texture)?.finish === "blur");
  expect(disc.map(({ normal }) => Math.fround(normal[1])).toSorted()).toEqual([-1, 1]);
  expect(rotor.pivot.with(1, 0)).toEqual([0, 0, 0]);
});

it("the ace's coaxial rotor has two discs", () => {
  const rotor = partOf("ace.map", "rotor");
  const discs = facesOf(rotor).filter(({ texture }) => materialOf(texture)?.finish === "blur");
  expect(discs.map(({ normal }) => Math.fround(normal[1])).toSorted()).toEqual([-1, -1, 1, 1]);
  expect(rotor.pivot.with(1, 0)).toEqual([0, 0, 0]);
});

it.each([...GUN_CARRIERS, "frigate.map"])("the gun of %s yaws about the same axis as its turret", (file) => {
  expect(partOf(file, "gun").pivot.with(1, 0)).toEqual(partOf(file, "turret").pivot.with(1, 0));
});

it("the wingman is the player's helicopter in other paint", () => {
  const shapeOf = (file) =>
    load(file).parts.map(({ name, pivot, brushes }) => [name, pivot, brushes.map(cornersOf)]);
  expect(shapeOf("wingman.map")).toEqual(shapeOf("player.map"));
});

it("the missile is cheap enough to fire in salvos", () => {
  expect(drawn(facesOf(partOf("missile.map", "body"))).length).toBeLessThanOrEqual(30);
});

it("the palm reaches the ground even when only its first brush is drawn", () => {
  const [first] = partOf("palm.map", "body").brushes;
  expect(Math.min(...cornersOf(first).map(([, y]) => y))).toBeLessThan(0);
});

it.each(SCATTER)("%s is cheap enough to draw by the thousand", (file) => {
  const body = partOf(file, "body");
  expect(drawn(facesOf(body)).length).toBeLessThanOrEqual({ "palm.map": 40, "oak.map": 110 }[file] ?? 28);
  expect(drawn(body.brushes[0].faces).length).toBeLessThanOrEqual(8);
});

it.each(BUILDINGS)("%s is within its budget, and shows a light at night", (file) => {
  const faces = drawn(facesOf(partOf(file, "body")));
  expect(faces.length).toBeLessThanOrEqual(120);
  expect(faces.map(({ texture }) => materialOf(texture).finish)).toContain("glow");
});

it.each(["station", "mast", "works", "balloon", "survivors", "ferry", "lorry", "frigate"])(
  "the %s can be found at night",
  (name) => {
    const faces = drawn(facesOf(partOf(`${name}.map`, "body")));
    expect(faces.map(({ texture }) => materialOf(texture).finish)).toContain("glow");
  },
);

it.each(["ferry", "lorry", "station", "survivors"])(
  "the allies' %s wears orange and none of the enemy's paint",
  (name) => {
    const textures = load(`${name}.map`)
      .parts.flatMap(facesOf)
      .map(({ texture }) => texture);
    expect(textures).toContain("orange");
    expect(textures.filter((texture) => ["charcoal", "sand", "red"].includes(texture))).toEqual([]);
  },
);

it.each([
  ["under the bridge", "bridge.map", [-99, -12, -55], [99, 35, 55]],
  ["inside the hangar", "hangar.map", [-10, 1, -99], [10, 13, 20]],
])("there is room to fly %s", (_, file, least, most) => {
  const isClear = (corners) =>
    [0, 1, 2].some(
      (axis) =>
        corners.every((at) => at[axis] <= least[axis]) || corners.every((at) => at[axis] >= most[axis]),
    );
  expect(
    partOf(file, "body")
      .brushes.map(cornersOf)
      .filter((corners) => !isClear(corners)),
  ).toEqual([]);
});
