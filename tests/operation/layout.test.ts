import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { shippedTerrain } from "../../scripts/checkout.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { DEGREE } from "../../src/math/angle.ts";
import { distance } from "../../src/operation/ground/geometry.ts";
import { surveyOf } from "../../src/operation/ground/survey.ts";
import { BLUEPRINTS, footprintMetres, locate } from "../../src/operation/layout/blueprints.ts";
import { markLayout } from "../../src/operation/layout/lay-out.ts";
import { writeSortie } from "../../src/operation/sorties/write-sortie.ts";
import { enemyPlaces, OperationSchema, STRIKES, standardSetup } from "../../src/operation/state/operation.ts";
import { MOST_LEVEL } from "../../src/operation/state/place-table.ts";
import { createOperation } from "../../src/operation/war/turns.ts";
import { groundHeight, groundNormal, isWater } from "../../src/terrain/terrain.ts";
import { withYards } from "../../src/terrain/yards.ts";
import { bare, MODELS, reliefOf } from "../fixtures.ts";
import { FLAT, FLAT_WAR } from "./wars.ts";

/** One islet in the middle of the world. */
const SEA = bare(reliefOf((x, z) => (Math.hypot(Math.abs(x) - 2560, Math.abs(z) - 2560) < 200 ? 40 : 0), 30));
const SLOPE = bare(reliefOf((x) => Math.abs(x) / 2));
const [VALLEY, ISLANDS] = await Promise.all(["valley", "islands"].map(shippedTerrain));
const GROUNDS = {
  "a plain": [FLAT, FLAT_WAR],
  "the open sea": [SEA, createOperation(standardSetup(2, "sea"), SEA)],
  "the valley": [VALLEY, createOperation(standardSetup(3, "valley"), VALLEY)],
  "the islands": [ISLANDS, createOperation(standardSetup(4, "islands"), ISLANDS)],
};

describe.each(Object.keys(GROUNDS))("on %s", (name) => {
  const [terrain, war] = GROUNDS[name];

  test("the places have names of their own, and room to stand", () => {
    expect(war.places.map(({ type }) => type)).toEqual(
      expect.arrayContaining(["home", "headquarters", "radar", "battery", "depot", "airfield", "village"]),
    );
    expect(new Set(war.places.map(({ name }) => name)).size).toBe(war.places.length);
    for (const a of war.places)
      for (const b of war.places.slice(0, a.id))
        expect(distance(a, b)).toBeGreaterThanOrEqual(footprintMetres(a.type) + footprintMetres(b.type));
  });

  test("it opens with three different offers, and comes back whole from JSON", () => {
    expect(new Set(war.offers.map(({ type }) => type)).size).toBe(3);
    expect(v.parse(OperationSchema, JSON.parse(JSON.stringify(war)))).toEqual(war);
  });

  test("at least ten types of sortie have room, and each passes the checks of a player's file", () => {
    const survey = surveyOf(terrain, war.corner);
    markLayout(survey, war);
    const idOf = (wanted) => war.places.find(({ type }) => type === wanted).id;
    const orders = new Map([
      ...war.places
        .filter(({ holder, type }) => holder === "foe" && STRIKES[type])
        .map(({ id, type }) => [STRIKES[type], id]),
      ...["escort", "lift", "defend"].map((type) => [type, idOf("village")]),
      ...["rescue", "chase", "duel"].map((type) => [type, idOf("depot")]),
      ...["recon", "finale"].map((type) => [type, idOf("headquarters")]),
    ]);
    const sorties = [...orders].flatMap(([type, place]) => writeSortie(war, { type, place }, survey) ?? []);
    expect(sorties.length).toBeGreaterThanOrEqual(10);
    for (const { mission } of sorties) {
      const source = readMission(JSON.stringify(mission));
      source.checkOn({ terrain, models: MODELS });
      expect(source.warnings).toEqual([]);
    }
  });
});

test("a sortie has a way home even when no friend is far enough off to run for", () => {
  const [depot] = enemyPlaces(FLAT_WAR, "depot");
  const places = FLAT_WAR.places.map((place) =>
    place.holder === "friend" ? { ...place, x: depot.x + 300, z: depot.z } : place,
  );
  const war = { ...FLAT_WAR, places };
  const { mission } = writeSortie(war, { type: "raid", place: depot.id }, surveyOf(FLAT, war.corner));
  expect(readMission(JSON.stringify(mission)).file.objectives.at(-1).type).toBe("reach");
});

test.each(["airship", "landship", "vault"])(
  "the strongest headquarters has a valid assault: %s",
  (finale) => {
    const places = FLAT_WAR.places.map((place) => ({
      ...place,
      level: MOST_LEVEL[place.type] ?? MOST_LEVEL.site,
    }));
    const war = { ...FLAT_WAR, finale, places, setup: { ...FLAT_WAR.setup, tier: 3 } };
    const [{ id }] = enemyPlaces(war, "headquarters");
    const { mission } = writeSortie(war, { type: "finale", place: id }, surveyOf(FLAT, war.corner));
    expect(mission.units.find(({ kind }) => kind === finale).skill).toBe(1);
  },
);

test.each(Object.keys(BLUEPRINTS))("a %s on a steep slope has level ground under every unit", (type) => {
  const { yards, targets, guards } = BLUEPRINTS[type];
  for (const heading of [0, 1, 2, 3, 4, 5]) {
    const origin = { x: 1000, z: 1000, heading };
    const levelled = withYards(
      SLOPE,
      yards.map((plot) => ({ lengthMetres: 0, ...plot[0], ...locate(origin, plot) })),
    );
    const isSteep = ({ x, z }) => groundNormal([], levelled, x, z)[1] < Math.cos(30 * DEGREE);
    expect([...targets, ...guards].filter((plot) => isSteep(locate(origin, plot)))).toEqual([]);
  }
});

test("radars stand higher than depots", () => {
  const [terrain, war] = GROUNDS["the valley"];
  const heights = (type) => enemyPlaces(war, type).map(({ x, z }) => groundHeight(terrain, x, z));
  expect(Math.min(...heights("radar"))).toBeGreaterThan(Math.max(...heights("depot")));
});

test("there is a harbour only where there is a coast, and it stands ashore", () => {
  const [terrain, war] = GROUNDS["the islands"];
  expect(enemyPlaces(war, "harbour").map(({ x, z }) => isWater(terrain, x, z))).toEqual([false]);
  expect(enemyPlaces(FLAT_WAR, "harbour")).toEqual([]);
});

test("a seed gives one war, with progress that only rises, and another seed gives another", () => {
  const shares = [];
  expect(createOperation(standardSetup(1, "valley"), FLAT, (share) => shares.push(share))).toEqual(FLAT_WAR);
  expect([shares, shares.at(-1)]).toEqual([shares.toSorted((a, b) => a - b), 1]);
  expect(createOperation(standardSetup(2, "valley"), FLAT).places).not.toEqual(FLAT_WAR.places);
});
