/** What a host and a guest say to each other, on the tests' simulated network. A bad message may close its channel, and no more. */
import assert from "node:assert";
import { decode, encode } from "@msgpack/msgpack";
import fc from "fast-check";
import { deflateSync, inflateSync } from "fflate";
import { shippedMissions, shippedTerrain } from "../../scripts/checkout.ts";
import { createWorld } from "../../src/game/create-world.ts";
import { takeSnapshot } from "../../src/game/snapshot.ts";
import {
  type FlightSpec,
  huntScenario,
  missionScenario,
  soloFlight,
} from "../../src/game/spec/flight-spec.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { GuestFlight } from "../../src/net/guest-flight.ts";
import { packTurns, quantised, unpackTurns } from "../../src/net/turns.ts";
import { bare, MODELS, RIDGE, run } from "../fixtures.ts";
import { CONDITIONS } from "../net/network.ts";
import { Party } from "../net/party.ts";
import { damagedBytes, damagedValues } from "./mutations.ts";
import { assertFinite, type Target, type Targets } from "./target.ts";

const ASSETS = { terrain: bare(RIDGE), models: MODELS };
const HUNT = soloFlight(huntScenario("test"), 4, "easy");
const COMMAND = { ...idleCommand(), forward: 1, fire: true, aimHeading: 1 };
const TURNS = packTurns(Array(9).fill([COMMAND, null]));
const FLOWN_SECONDS = { before: 30, after: 2 } as const;

const encoded = (value: unknown): Uint8Array => encode(value, { ignoreUndefined: true });

/** The first byte of a packet is that of an array, and anything else is sent as a message. */
function speak(from: "link" | "hostLink", messages: readonly unknown[]): Target {
  return {
    inputs: fc.oneof(damagedBytes(messages.map(encoded)), damagedValues(messages, encoded)),
    read(input) {
      const party = new Party(CONDITIONS.perfect);
      party.begin(HUNT, ASSETS);
      const peer = party.join();
      party.run(0.2);
      const isPacket = input[0] >> 4 === 9;
      peer[from].send(isPacket ? input : Buffer.concat([Uint8Array.of(0), input]), !isPacket);
      assert.doesNotThrow(() => party.run(0.3));
      assert(party.host.flight, "the host's flight has ended");
      for (const { body } of party.host.flight.session.world.units) assertFinite(body.position);
      if (peer.parting) throw new Error(peer.parting);
    },
  };
}

/** The channel takes whatever boarding throws as the host's fault, so any error is a refusal. */
function boarded(spec: FlightSpec, assets: typeof ASSETS, input: Uint8Array): GuestFlight {
  try {
    const message = {
      flight: 1,
      seat: 0,
      lead: 0,
      snapshot: decode(input),
      checkpoint: { tick: 0, hash: "" },
    };
    return new GuestFlight(spec, assets, { type: "world", ...message }, null as never, () => 0);
  } catch {
    throw new Error("bad");
  }
}

/** A guest boards a damaged world, and flies on in it. */
function board(spec: FlightSpec, assets: typeof ASSETS): Target {
  const world = createWorld(spec, assets);
  run(world, FLOWN_SECONDS.before, () => null);
  return {
    inputs: damagedValues([takeSnapshot(world)], encoded),
    read(input) {
      const flight = boarded(spec, assets, input);
      assert.doesNotThrow(() => {
        for (let tick = 0; tick < 60 * FLOWN_SECONDS.after; tick++) flight.step(null);
      });
      for (const { body } of flight.shown.units) assertFinite(body.position);
    },
  };
}

export const MESSAGES: Targets = {
  "net-turns": () => ({
    inputs: fc.oneof(
      damagedBytes([TURNS]),
      damagedBytes([inflateSync(TURNS)]).map((bytes) => deflateSync(bytes)),
    ),
    read(input) {
      for (const command of unpackTurns(input).flat()) assert.deepEqual(quantised(command), command);
    },
  }),
  "net-to-host": () =>
    speak("link", [
      { type: "hello", version: "test", key: "key", token: "token", name: "Heron" },
      { type: "name", name: "Heron" },
      { type: "ready", flight: 1, sentAt: 60_000 },
      ...["needsTerrain", "drifted"].map((type) => ({ type, flight: 1 })),
      [1, 12, packTurns(Array(9).fill([COMMAND])), 60_000],
    ]),
  "net-to-guest": () => {
    const { terrain, hour, weather, seed, difficulty } = HUNT;
    const files = [{ name: "a.map", bytes: TURNS }];
    const mode = { type: "mission", text: "{}", models: files, isSortie: false };
    return speak("hostLink", [
      {
        type: "crew",
        pilots: [0, 1].map((seat) => ({ name: "Heron", seat, state: "here" })),
        you: 1,
        isFlying: true,
      },
      { type: "flight", flight: 2, plan: { terrain, hour, weather, seed, difficulty, mode } },
      { type: "terrain", flight: 1, files },
      { type: "turns", flight: 1, tick: 6, turns: TURNS, checkpoint: { tick: 60, hash: "0" } },
      [1, 6, TURNS, -60_000],
    ]);
  },
  "net-world-hunt": () => board(HUNT, ASSETS),
  async "net-world-mission"() {
    const file = shippedMissions()[4];
    return board(soloFlight(missionScenario(file), 1, "normal"), {
      terrain: await shippedTerrain(file.terrain),
      models: MODELS,
    });
  },
};
