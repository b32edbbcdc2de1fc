/** A host and its guests on a simulated network, each with a clock of its own and a pilot who flies by keys. */
import { createWorld } from "../../src/game/create-world.ts";
import { bearing, nearest, rangeMetres } from "../../src/game/sensors/sight.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import { guidanceOf, helicopterOf, isFlightOver } from "../../src/game/state/seats.ts";
import { hash } from "../../src/math/random.ts";
import { Guest } from "../../src/net/guest.ts";
import { Host } from "../../src/net/host.ts";
import { Session } from "../../src/session/session.ts";
import { Network } from "./network.ts";

const VERSION = "test";
const FRAME_SECONDS = 1 / 60;
/** A pilot looks again this often, as a person changes keys a few times a second. */
const BEAT_TICKS = 12;

/** It turns toward its goal or the nearest enemy, fires at any target, and now and then does something else. */
export function keyPilot({ hasMouse = false } = {}) {
  let command = idleCommand();
  return (world, seat) => {
    const unit = helicopterOf(world, world.seats[seat]);
    const { goal } = guidanceOf(world, unit);
    const quarry = goal && goal.task !== "hunt" ? goal : nearest(unit, world.teams.foe);
    const turn = quarry ? bearing(unit, quarry.body.position) : 0;
    const whim = hash(world.tick * 4 + seat);
    const aim = hasMouse ? { aimHeading: turn / 2 + whim / 100, aimPitch: -whim / 50 } : {};
    if ((world.tick + 3 * seat) % BEAT_TICKS !== 0) return { ...command, deed: null, ...aim };
    const isLanding = goal?.task === "land" && rangeMetres(unit, goal) < 50;
    command = {
      ...idleCommand(),
      forward: isLanding ? -1 : Number(Math.abs(turn) < 1),
      turn: Math.abs(turn) < 0.15 ? 0 : Math.sign(turn),
      fire: unit.sensor.targetId !== null,
      missile: whim < 0.05,
      boost: whim > 0.9,
      deed: whim > 0.4 && whim < 0.42 ? "sendWingman" : null,
      ...aim,
    };
    return command;
  };
}

export class Party {
  host;
  guests = [];
  /** The host's hash at each whole second of its flight. */
  hashes = new Map();
  /** How many of the guests' hashes were compared with those, and how many differed. */
  compared = 0;
  differed = 0;
  hostPilot = keyPilot();
  isHostFrozen = false;

  constructor(conditions, seed = 1) {
    this.network = new Network(conditions, seed);
    this.host = new Host({ version: VERSION, now: () => this.network.seconds, onChange() {} });
  }

  begin(spec, assets) {
    const session = new Session(createWorld(spec, assets));
    const hashes = new Map();
    session.listeners.push(() => hashes.set(session.checkpoint.tick, session.checkpoint.hash));
    const { terrain, hour, weather, seed, difficulty } = spec;
    Object.assign(this, { spec, assets, session, hashes });
    this.host.begin(session);
    this.host.describe({
      plan: { terrain, hour, weather, seed, difficulty, mode: { type: "hunt" } },
      terrain: [],
    });
  }

  join(hello = {}, pilot = keyPilot()) {
    const { network } = this;
    const [link, hostLink] = network.connect();
    const number = this.guests.length + 1;
    const token = hello.token ?? `token ${network.seconds} ${number}`;
    // No two clocks start together, or run at quite one rate.
    const now = () => 1000 * number + network.seconds * (1 + (number - 2) / 5000);
    const peer = {
      link,
      hostLink,
      token,
      pilot,
      now,
      parting: null,
      boardings: 0,
      stillFrames: 0,
      longestStill: 0,
    };
    this.host.accept(hostLink);
    peer.guest = new Guest(link, {
      hello: { version: VERSION, key: this.host.key, name: `Guest ${number}`, ...hello, token },
      now,
      onPlan: () => peer.guest.ready(this.spec, this.assets),
      onBoard: (flight) => {
        peer.boardings++;
        this.compare(flight);
      },
      onChange() {},
      onPart: (parting) => (peer.parting = parting),
    });
    this.guests.push(peer);
    return peer;
  }

  /** As if the tab were closed. */
  drop(peer) {
    peer.link.close();
    this.guests = this.guests.filter((other) => other !== peer);
  }

  run(seconds, onFrame = () => {}) {
    for (let frame = 0; frame < Math.round(seconds / FRAME_SECONDS); frame++) {
      this.network.advance(FRAME_SECONDS);
      if (!this.isHostFrozen) this.hostFrame();
      for (const peer of this.guests) this.guestFrame(peer);
      onFrame();
    }
  }

  hostFrame() {
    const { host, session } = this;
    const { flight } = host;
    if (flight) {
      const steps = flight.isRunning ? flight.stepsDue(this.network.seconds) : 1;
      for (let step = 0; step < steps; step++) flight.step(this.hostPilot(session.world, 0));
      flight.flush();
      if (isFlightOver(session.world)) host.end();
    }
    host.update();
  }

  guestFrame(peer) {
    const { guest } = peer;
    const { flight } = guest;
    guest.update();
    if (!flight?.isRunning) return;
    const steps = flight.stepsDue(peer.now());
    for (let step = 0; step < steps; step++) {
      flight.step(peer.pilot(flight.shown, flight.seat));
      peer.onStep?.(flight);
    }
    flight.flush();
    peer.stillFrames = steps > 0 ? 0 : peer.stillFrames + 1;
    peer.longestStill = Math.max(peer.longestStill, peer.stillFrames);
  }

  compare(flight) {
    const { hashes } = this;
    const { session } = flight;
    session.listeners.push(() => {
      const { tick, hash } = session.checkpoint;
      if (!flight.isRunning || tick !== session.world.tick) return;
      this.compared++;
      if (hashes.get(tick) !== hash) this.differed++;
    });
  }
}
