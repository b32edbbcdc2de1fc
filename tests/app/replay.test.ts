import { describe, expect, test } from "vitest";
import { Replay } from "../../src/app/replay/replay.ts";
import { createWorld } from "../../src/game/create-world.ts";
import { hashWorld, restoreWorld, takeSnapshot } from "../../src/game/snapshot.ts";
import { huntScenario, soloFlight } from "../../src/game/spec/flight-spec.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { AUTOPILOT } from "../../src/game/trial.ts";
import { Keyframes } from "../../src/session/keyframes.ts";
import { Marks } from "../../src/session/marks.ts";
import { Session } from "../../src/session/session.ts";
import { MODELS, RIDGE } from "../fixtures.ts";
import { rendererOf } from "../render/studio.ts";

const END_TICK = 1000;
/** Forward and back, near and far, and on and beside keyframes. */
const SEEK_TICKS = [END_TICK, 0, 719, 720, 901, 419, 1];
const renderer = rendererOf(RIDGE);

/** Weaves, fires in bursts and changes weapon now and then. */
function player({ tick }) {
  const weapon = tick % 300 === 0 ? (tick / 300) % 2 : null;
  return { ...idleCommand(), forward: 1, turn: ((tick >> 6) % 3) - 1, fire: tick % 90 < 30, weapon };
}

const replayOf = (session, seatIndex = 0) =>
  new Replay({ session, seatIndex, flightView: { renderer } }, "chase");

function fly(pilot, onStep = () => {}) {
  const spec = soloFlight(huntScenario("test"), 3, "normal");
  const session = new Session(createWorld(spec, { terrain: renderer.terrain, models: MODELS }));
  onStep(session);
  while (session.endTick < END_TICK) {
    session.step([pilot(session.world)]);
    onStep(session);
  }
  return session;
}

test.each([
  ["a player's", player],
  ["the autopilot's", AUTOPILOT],
])("a seek in %s flight finds the world and the checkpoint as they were at that tick", (_, pilot) => {
  const flown = new Map();
  const describeState = (world, { tick, hash }) => [hashWorld(world), tick, hash];
  const session = fly(pilot, ({ world, checkpoint }) => {
    if (SEEK_TICKS.includes(world.tick)) flown.set(world.tick, describeState(world, checkpoint));
  });
  expect(flown.get(720)).toEqual([flown.get(720)[0], 720, flown.get(720)[0]]);
  session.coast();
  const replay = replayOf(session);
  for (const tick of SEEK_TICKS) {
    replay.seek(tick);
    expect(describeState(replay.flightView.world, replay.checkpoint)).toEqual(flown.get(tick));
  }
});

describe("a replay of a fight", () => {
  const session = fly(AUTOPILOT);
  const seatAt = (replay, tick) => {
    replay.seek(tick);
    return structuredClone(replay.flightView.seat);
  };

  test("marks each kill at the tick when it counted", () => {
    const replay = replayOf(session);
    const [first] = replay.killTicks;
    expect(replay.killTicks).toHaveLength(session.world.seats[0].tally.kills);
    expect([first - 1, first].map((tick) => seatAt(replay, tick).tally.kills)).toEqual([0, 1]);
  });

  test("jumps to just before a kill, either way, and stays put when there is none", () => {
    const replay = replayOf(session);
    replay.jumpToKill(1);
    expect(replay.tick).toBe(replay.killTicks.find((tick) => tick > 120) - 120);
    replay.seek(END_TICK);
    replay.jumpToKill(1);
    expect(replay.tick).toBe(END_TICK);
    replay.jumpToKill(-1);
    expect(replay.tick).toBe(replay.killTicks.at(-1) - 120);
  });

  test("stops at the end, and starts again with the camera as it was", () => {
    const replay = replayOf(session);
    replay.nextView();
    replay.orbit.distanceMetres = 77;
    replay.seek(Infinity);
    expect(replay).toMatchObject({ tick: END_TICK, isPlaying: false });
    replay.toggle();
    expect(replay).toMatchObject({ tick: 0, isPlaying: true, view: "orbit", orbit: { distanceMetres: 77 } });
  });
});

test("a burst of hits on a seat's helicopter gets one mark, and hits on others get none", () => {
  const marks = new Marks();
  for (const [tick, unitId] of [
    [10, 1],
    [12, 1],
    [100, 2],
    [200, 1],
  ])
    marks.update({ tick, events: [{ type: "hit", unitId, damage: 3 }] }, { unitId: 1, tally: { kills: 0 } });
  expect(marks.hitTicks).toEqual([10, 200]);
});

test.each([
  [1, 8],
  [4, 32],
])("keyframes thin out, so that after %i hours they are %i seconds apart", (hours, seconds) => {
  const keyframes = new Keyframes({ tick: 0 });
  for (let second = 1; second <= hours * 3600; second++) keyframes.offer({ tick: second * 60 });
  expect([seconds * 60 - 1, seconds * 60].map((tick) => keyframes.before(tick).tick)).toEqual([
    0,
    seconds * 60,
  ]);
});

test("a guest's replay begins where they joined, and brings in those who came later", () => {
  const host = fly(player);
  host.step([null, null]);
  const guest = new Session(restoreWorld(host.world.spec, host.world.assets, takeSnapshot(host.world)));
  for (let count = 0; count < 400; count++)
    guest.step([null, player(guest.world), ...(count < 300 ? [] : [null])]);
  const replay = replayOf(guest, 1);
  expect([replay.tick, replay.flightView.seat]).toEqual([END_TICK + 1, host.world.seats[1]]);
  replay.seek(Infinity);
  expect([replay.flightView.world.seats.length, hashWorld(replay.flightView.world)]).toEqual([
    3,
    hashWorld(guest.world),
  ]);
});
