/** Makes a world of a host's snapshot, or throws. It bounds whatever sets the length of a loop, and tries the rest by stepping a copy. */

import * as v from "valibot";
import { restoreWorld, type WorldSnapshot } from "../game/snapshot.ts";
import type { Assets, FlightSpec } from "../game/spec/flight-spec.ts";
import { MOST_SEATS } from "../game/state/seat.ts";
import { STEPS_PER_DECISION, STEPS_PER_SECOND, type World } from "../game/state/world.ts";
import { step } from "../game/step.ts";
import { UNIT_KINDS } from "../game/tables/unit-table.ts";
import { WEAPONS } from "../game/tables/weapon-table.ts";
import { Count } from "./messages.ts";

const MOST = {
  things: 20_000,
  discs: 1_000_000,
  metres: 1e6,
  metresPerSecond: 1e4,
  radiusMetres: 5000,
  wave: 10_000,
} as const;

function within(most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(-most), v.maxValue(most));
}

function vector(most: number): v.GenericSchema {
  return v.strictTuple([within(most), within(most), within(most)]);
}

function list(item: v.GenericSchema, most: number = MOST.things): v.GenericSchema {
  return v.pipe(v.array(item), v.maxLength(most));
}

const Place = vector(MOST.metres);
const Attitude = v.object({
  heading: within(MOST.metres),
  pitch: within(MOST.metres),
  bank: within(MOST.metres),
});
const Body = v.pipe(
  v.object({
    position: Place,
    previous: Place,
    velocity: vector(MOST.metresPerSecond),
    radiusMetres: within(MOST.radiusMetres),
    massKg: v.pipe(v.number(), v.gtValue(0)),
    dragKgPerSecond: v.pipe(v.number(), v.minValue(0)),
    force: v.strictTuple([v.number(), v.number(), v.number()]),
  }),
  // A step's work grows with how far a body moves, and too much drag or force would fling it.
  v.check(
    ({ massKg, dragKgPerSecond, force }) =>
      dragKgPerSecond <= massKg * STEPS_PER_SECOND &&
      force.every((newtons) => Math.abs(newtons) <= massKg * MOST.metresPerSecond * STEPS_PER_SECOND),
  ),
);
const Discs = list(
  v.object({ x: within(MOST.metres), z: within(MOST.metres), radiusMetres: within(MOST.radiusMetres) }),
  MOST.discs,
);

function schemaFor({ mode }: FlightSpec, { models }: Assets): v.GenericSchema {
  const Unit = v.object({
    id: Count,
    kind: v.picklist(UNIT_KINDS),
    model: v.picklist(Object.keys(models)),
    team: v.picklist(["friend", "foe", "neutral"]),
    body: Body,
    attitude: Attitude,
    previousAttitude: Attitude,
  });
  // Any other field would replace one of the world's constants.
  const fields: Record<keyof WorldSnapshot, v.GenericSchema> = {
    tick: Count,
    random: v.object({ state: v.number() }),
    seats: list(
      v.object({
        unitId: Count,
        verdict: v.string(),
        chain: v.object({ length: Count }),
        tally: v.record(v.string(), v.pipe(v.number(), v.finite(), v.minValue(0))),
      }),
      MOST_SEATS,
    ),
    mission: v.object({
      type: v.literal(mode.type),
      wave: v.optional(within(MOST.wave)),
      wind: v.optional(v.object({ metresPerSecond: within(MOST.metresPerSecond), gusts: within(1) })),
    }),
    units: list(Unit),
    shots: list(v.object({ id: Count, weapon: v.picklist(Object.keys(WEAPONS)), body: Body })),
    debris: list(v.object({ body: Body })),
    lastId: Count,
    wind: vector(MOST.metresPerSecond),
    earthworks: Discs,
    paving: Discs,
    scorches: Discs,
    events: list(v.object({ type: v.string() })),
  };
  return v.strictObject(fields);
}

export function checkedWorld(spec: FlightSpec, assets: Assets, snapshot: unknown): World {
  v.assert(schemaFor(spec, assets), snapshot);
  const trial = restoreWorld(spec, assets, snapshot as WorldSnapshot);
  for (let count = 0; count < STEPS_PER_DECISION; count++) step(trial, []);
  return restoreWorld(spec, assets, snapshot as WorldSnapshot);
}
