import { encode } from "@msgpack/msgpack";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { huntScenario, soloFlight } from "../../src/game/spec/flight-spec.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { helicopterOf } from "../../src/game/state/seats.ts";
import { packTurns } from "../../src/net/turns.ts";
import { bare, MODELS, RIDGE } from "../fixtures.ts";
import { CONDITIONS } from "./network.ts";
import { keyPilot, Party } from "./party.ts";

const ASSETS = { terrain: bare(RIDGE), models: MODELS };
const FORWARD = { ...idleCommand(), forward: 1 };

function flying(guests, conditions = CONDITIONS.usual, pilot = undefined) {
  const party = new Party(conditions);
  party.begin(soloFlight(huntScenario("test"), 4, "easy"), ASSETS);
  for (let count = 0; count < guests; count++) party.join({}, pilot);
  party.run(2);
  return party;
}

const lastTurn = ({ session }) => session.commandsAt(session.endTick - 1);
const states = ({ host }) => host.pilots.map(({ state }) => state);
const whole = (message) => Uint8Array.of(0, ...encode(message));

test("four seats agree over a bad network, and no step waits", { tags: "long" }, () => {
  const party = flying(3, CONDITIONS.bad);
  party.guests[0].pilot = keyPilot({ hasMouse: true });
  party.run(5);
  expect([party.session.world.seats.length, party.differed, party.session.endTick]).toEqual([
    4,
    0,
    expect.closeTo(7 * 60, -1),
  ]);
  expect(party.compared).toBeGreaterThan(12);
  expect(party.guests.map(({ longestStill }) => longestStill <= 2)).toEqual([true, true, true]);
});

test("at a round trip of 150 ms a guest's helicopter answers in the same step, and is not pulled back", () => {
  let command = idleCommand();
  const party = flying(1, CONDITIONS.usual, () => command);
  const [peer] = party.guests;
  const shown = new Map();
  const turning = ({ shown: world, seat }) => helicopterOf(world, world.seats[seat]).aircraft.turnPerSecond;
  peer.onStep = (flight) => shown.set(flight.shown.tick, turning(flight));
  party.run(1);
  const pressedAt = peer.guest.flight.shown.tick;
  command = { ...command, turn: 1 };
  const truth = new Map();
  party.session.listeners.push(() =>
    truth.set(party.session.endTick, turning({ shown: party.session.world, seat: 1 })),
  );
  party.run(1);
  expect([pressedAt, pressedAt + 1].map((tick) => shown.get(tick) > 0.01)).toEqual([false, true]);
  for (let tick = pressedAt; tick < pressedAt + 30; tick++) expect(shown.get(tick)).toBe(truth.get(tick));
});

test("a guest is shown each kill once, whoever made it", () => {
  const party = flying(1);
  const kills = (world) => world.events.flatMap(({ type, unitId }) => (type === "destroyed" ? unitId : []));
  const [made, shown] = [[], []];
  party.session.listeners.push(() => made.push(...kills(party.session.world)));
  party.guests[0].onStep = (flight) => shown.push(...kills(flight.shown));
  party.run(22);
  const settled = [...made];
  party.run(1);
  expect(settled.length).toBeGreaterThan(1);
  expect(settled.map((id) => shown.filter((other) => other === id).length)).toEqual(settled.map(() => 1));
});

test("a guest whose world differs is given the host's, and flies on", () => {
  const party = flying(1);
  const [{ guest }] = party.guests;
  guest.flight.session.world.units[0].health -= 1;
  party.run(3);
  const { differed, compared } = party;
  party.run(3);
  expect([differed > 0, party.differed, party.compared]).toEqual([true, differed, compared + 3]);
  expect([guest.flight.isRunning, party.guests[0].boardings]).toEqual([true, 1]);
});

test("a new flight waits for its guests, but not for one who never loads it", () => {
  const party = flying(2);
  party.guests[1].guest.ready = () => {};
  party.begin(party.spec, ASSETS);
  party.run(5);
  expect(party.session.endTick).toBe(0);
  party.run(3);
  expect([party.session.endTick, party.session.world.seats.length]).toEqual([expect.closeTo(120, -1), 2]);
  expect([party.guests[0].guest.flight.session.startTick, lastTurn(party)[1] !== null]).toEqual([1, true]);
});

describe("nobody's trouble stops the others", () => {
  test("the autopilot takes a silent seat, and hands it back", () => {
    const party = flying(1, CONDITIONS.usual, () => FORWARD);
    party.guests[0].link.isCut = true;
    party.run(1);
    expect([lastTurn(party)[1], states(party)]).toEqual([null, ["here", "away"]]);
    party.guests[0].link.isCut = false;
    party.run(1);
    expect([lastTurn(party)[1], states(party), party.differed]).toEqual([FORWARD, ["here", "here"], 0]);
  });

  test("a guest who reloads gets their seat again, even with the door closed", () => {
    const party = flying(2);
    const [first] = party.guests;
    const { seat } = first.guest.flight;
    party.drop(first);
    party.host.isDoorOpen = false;
    party.run(1);
    expect(party.host.pilots.filter(({ state }) => state === "gone")).toMatchObject([{ seat }]);
    const again = party.join({ token: first.token });
    party.run(1);
    expect([again.guest.flight.seat, party.session.world.seats.length]).toEqual([seat, 3]);
  });

  test.each([
    ["has left", (_, peer) => peer.guest.leave(), 1, {}],
    ["closed the tab a while ago", (party, peer) => party.drop(peer), 11, {}],
    [
      "has their name, and has just closed the tab",
      (party, peer) => party.drop(peer),
      1,
      { name: "Guest 1" },
    ],
  ])("a newcomer takes the helicopter of one who %s", (_, go, seconds, hello) => {
    const party = flying(2);
    const { seat } = party.guests[0].guest.flight;
    go(party, party.guests[0]);
    party.run(seconds);
    const newcomer = party.join(hello);
    party.run(1);
    expect([newcomer.guest.flight.seat, party.session.world.seats.length]).toEqual([seat, 3]);
  });

  test("a newcomer does not take the seat of a guest who is reloading", () => {
    const party = flying(1);
    const [first] = party.guests;
    party.drop(first);
    party.run(1);
    const newcomer = party.join({ name: "Newcomer" });
    party.run(1);
    const again = party.join({ token: first.token });
    party.run(1);
    expect([again, newcomer].map(({ guest }) => guest.flight.seat)).toEqual([1, 2]);
  });

  test("when the host goes, a guest is left with the very world that it saw", () => {
    const party = flying(1);
    const [peer] = party.guests;
    const { flight } = peer.guest;
    party.host.close();
    party.run(1);
    expect([peer.parting, flight.isRunning, flight.session.world === flight.shown]).toEqual([
      "gone",
      false,
      true,
    ]);
    expect(flight.session.endTick).toBe(flight.shown.tick);
  });

  test.each([
    [2, 1],
    [10, 2],
  ])("after the host has stood still for %i s, its guest is with it again", (seconds, boardings) => {
    const party = flying(1, CONDITIONS.usual, () => FORWARD);
    const [peer] = party.guests;
    party.isHostFrozen = true;
    party.run(seconds);
    party.isHostFrozen = false;
    party.run(4);
    expect([peer.boardings, peer.guest.flight.isRunning, lastTurn(party)[1]]).toEqual([
      boardings,
      true,
      FORWARD,
    ]);
    expect([party.differed, peer.longestStill <= 2]).toEqual([0, true]);
  });
});

describe("only the invited get in", () => {
  const partingOf = (party, hello) => {
    const peer = party.join(hello);
    party.run(0.5);
    return peer.parting;
  };

  test("each refusal has its reason", () => {
    const party = flying(2, CONDITIONS.perfect);
    expect([partingOf(party, { key: "guess" }), partingOf(party, { version: "other" })]).toEqual([
      "key",
      "version",
    ]);
    party.host.isDoorOpen = false;
    expect(partingOf(party)).toBe("closed");
    party.host.isDoorOpen = true;
    expect([partingOf(party), partingOf(party)]).toEqual([null, "full"]);
  });

  test("a guest who is removed cannot come back by the same link", () => {
    const party = flying(1, CONDITIONS.perfect);
    const [peer] = party.guests;
    const { key } = party.host;
    party.host.remove(party.host.members[0]);
    party.run(0.5);
    expect([peer.parting, partingOf(party, { key, token: peer.token }), lastTurn(party)[1]]).toEqual([
      "removed",
      "key",
      null,
    ]);
  });

  test("a peer that has not said hello is told nothing, and is closed in the end", () => {
    const party = flying(0, CONDITIONS.perfect);
    const [, hostLink] = party.network.connect();
    party.host.accept(hostLink);
    party.run(9);
    expect([hostLink.sent.messages, hostLink.isOpen]).toEqual([0, true]);
    party.run(2);
    expect(hostLink.isOpen).toBe(false);
  });

  test.each([
    [
      "a command for two seats",
      (link) => link.send(encode([1, 200, packTurns([[FORWARD, FORWARD]]), 0]), false),
    ],
    ["a message that only a host may send", (link) => link.send(whole({ type: "end", flight: 1 }), true)],
    ["a name that is no text", (link) => link.send(whole({ type: "name", name: { a: 1 } }), true)],
    ["too large a message", (link) => link.send(whole({ type: "name", name: "a".repeat(3000) }), true)],
    ["too large a packet", (link) => link.send(new Uint8Array(4000), false)],
    ["a flood", (link) => Array.from({ length: 1600 }, () => link.send(whole({ type: "alive" }), true))],
  ])("%s drops that peer and nothing else", (_, misbehave) => {
    const party = flying(2, CONDITIONS.perfect);
    const [bad, good] = party.guests;
    misbehave(bad.link);
    party.run(1);
    expect([bad.parting, good.parting, good.guest.flight.isRunning]).toEqual(["gone", null, true]);
    expect([party.host.members.length, party.differed]).toEqual([1, 0]);
  });

  test("no bytes from either end throw, whatever they are", () => {
    const party = new Party(CONDITIONS.perfect);
    const types = ["hello", "ready", "crew", "flight", "world", "turns", "terrain", "refused"];
    const message = fc.record({
      type: fc.constantFrom(...types),
      flight: fc.constant(1),
      turns: fc.uint8Array(),
      tick: fc.jsonValue(),
    });
    const bytes = fc.oneof(
      fc.uint8Array(),
      message.map(whole),
      fc.uint8Array().map((turns) => encode([1, 0, turns, 0])),
    );
    fc.assert(
      fc.property(bytes, fc.boolean(), fc.boolean(), (data, isReliable, isFromHost) => {
        const peer = party.join({ token: "the same" });
        party.run(0.05);
        peer[isFromHost ? "hostLink" : "link"].send(data, isReliable);
        party.run(0.05);
        party.drop(peer);
        expect([null, "gone", "bad"]).toContain(peer.parting);
      }),
      { numRuns: 300 },
    );
  });
});
