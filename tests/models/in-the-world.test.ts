import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { modelsOf } from "../../src/game/spec/mission-format.ts";
import { AUTOPILOT, flyTrial } from "../../src/game/trial.ts";
import { finish } from "../../src/math/work.ts";
import { inspectModel } from "../../src/models/read-model.ts";
import { createSolid, obstacleTop, solidHit } from "../../src/physics/solid.ts";
import { plantsInTheOpen } from "../../src/render/landscape/footprints.ts";
import { MODELS, PLAIN, startMission } from "../fixtures.ts";
import { missionText } from "../missions.ts";
import { boxFaces, entity } from "./map-text.ts";

/** Corners in metres: east, north, up. */
const block = (low, high, texture) =>
  entity(boxFaces(...[low, high].map((at) => at.map((metres) => metres * 8)), texture));
const modelOf = (...blocks) => inspectModel(Buffer.from(blocks.join(""))).model;

const models = {
  ...MODELS,
  arch: modelOf(
    block([-40, -4, 0], [-30, 4, 40]),
    block([30, -4, 0], [40, 4, 40]),
    block([-40, -4, 40], [40, 4, 46]),
  ),
  shed: modelOf(block([500, 500, 90], [520, 520, 102])),
  yard: modelOf(
    block([-60, -60, 0], [60, 60, 0.5]),
    block([40, 40, 0], [50, 50, 9]),
    block([-50, -50, 0], [-49, -49, 30]),
  ),
  spire: modelOf(block([-5, -5, 0], [5, 5, 700])),
  pond: modelOf(block([-9, -9, 0], [9, 9, 1], "*water")),
};
const ground = { terrain: { structures: [], scatter: [], ...PLAIN }, models };
const raid = (unit) => ({
  units: [{ kind: "target", group: "it", x: 1000, z: 400, ...unit }],
  objectives: [{ type: "destroy", text: "Level it", groups: ["it"] }],
});

function start(fields) {
  const mission = readMission(missionText(fields));
  mission.checkOn(ground);
  return startMission({ ...ground, seed: 1, difficulty: "normal" }, mission.file);
}

describe("a target", () => {
  it("takes its size and its middle from its model, and its name and health from the mission", () => {
    const [{ spec, body, health }] = start(raid({ model: "shed", label: "Shed", health: 7 })).teams.foe;
    expect([spec.label, health, body.radiusMetres]).toEqual(["Shed", 7, 10]);
    expect(body.position).toEqual([1000, PLAIN.heights[0] + 6, 400]);
  });

  it("stops shots where its brushes are, and nowhere else", () => {
    const { solids } = start(raid({ model: "arch" }));
    const shootAt = (x) => solids.hit([x, PLAIN.heights[0] + 20, 500], [0, 0, -200], 0);
    expect(shootAt(1000)).toBe(Infinity);
    expect(shootAt(1035)).toBeCloseTo(96 / 200);
  });

  it.each([
    ["shed", 0],
    ["arch", 0],
    ["arch", 70],
    ["yard", 200],
    ["spire", 0],
  ])("falls to the autopilot: the %s, turned %i degrees", (model, headingDegrees) => {
    expect(flyTrial(start(raid({ model, headingDegrees })), AUTOPILOT, 60).outcome).toBe("won");
  });

  it.each([
    [{ model: "castle" }, /units\[0\]\.model.*no such model/],
    [{ model: "pond" }, /units\[0\]\.model.*no solid brush/],
    [{}, /units\[0\].*needs a "model"/],
    [{ kind: "tank", health: 9 }, /units\[0\]\.health.*for buildings only/],
  ])("is refused with its place: %j", (unit, message) => {
    expect(() => start(raid(unit))).toThrow(message);
  });
});

it("a mission lists each model that it names once", () => {
  const scenery = ["shed", "arch"].map((model) => ({ model, x: 9, z: 9 }));
  expect(modelsOf(readMission(missionText({ ...raid({ model: "arch" }), scenery })).file)).toEqual([
    "shed",
    "arch",
  ]);
});

it("a model of many brushes is as solid as its brushes one by one", () => {
  const towers = Array.from({ length: 100 }, (_, index) => {
    const [x, y] = [(index % 10) * 20 - 100, Math.floor(index / 10) * 20 - 100];
    return block([x, y, 0], [x + 12, y + 12, 5 + ((index * 7) % 30)]);
  });
  const town = modelOf(...towers);
  const place = (brushes) => createSolid({ ...town, parts: [{ brushes }] }, [0, 0, 0], 1, null);
  const whole = place(town.parts[0].brushes);
  const each = town.parts[0].brushes.map((brush) => place([brush]));
  const metres = fc.integer({ min: -120, max: 120 });
  const point = fc.tuple(metres, fc.nat(40), metres);
  const law = (from, [east, , south]) => {
    const path = [east, -10, south];
    expect(solidHit(whole, from, path)).toBe(Math.min(...each.map((one) => solidHit(one, from, path))));
    const top = (solid) => obstacleTop(solid, from[0], from[2], 50, 8);
    expect(top(whole)).toBe(Math.max(...each.map(top)));
  };
  fc.assert(fc.property(point, point, law), { seed: 1996 });
});

it("no tree grows through a floor", async () => {
  const wood = { ...(await shippedTerrain("valley")), ...PLAIN };
  const inYard = (structures) =>
    finish(
      plantsInTheOpen({ ...wood, structures }, { floor: modelOf(block([-400, -400, 0], [400, 400, 1])) }),
    ).filter(({ x, z }) => Math.abs(x - 1000) < 400 && Math.abs(z - 1000) < 400);
  expect(inYard([]).length).toBeGreaterThan(100);
  expect(inYard([{ model: "floor", x: 1000, z: 1000, heading: 0 }])).toEqual([]);
});
