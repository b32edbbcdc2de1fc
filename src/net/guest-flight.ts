/** A guest's side of a shared flight: it sends its own commands, steps by the host's turns, and checks its hash against the host's. */
import type { Assets, FlightSpec } from "../game/spec/flight-spec.ts";
import type { Command, Commands } from "../game/state/command.ts";
import { isFlightOver } from "../game/state/seats.ts";
import { STEPS_PER_SECOND, type World } from "../game/state/world.ts";
import { step } from "../game/step.ts";
import { Checkpoint, type Checksum } from "../session/checkpoint.ts";
import { Session } from "../session/session.ts";
import type { Channel, Now } from "./channel.ts";
import { GuestClock } from "./guest-clock.ts";
import type { MessageOf, Packet, ToGuest, ToHost } from "./messages.ts";
import { Prediction } from "./prediction.ts";
import { MOST_TICKS_AHEAD, REPEATED_TICKS, type SharedFlight, TICKS_PER_PACKET } from "./timing.ts";
import { MOST_TURNS, packTurns, quantised, unpackTurns } from "./turns.ts";
import { checkedWorld } from "./world-check.ts";

export type HostChannel = Channel<ToGuest, ToHost>;

export class GuestFlight implements SharedFlight {
  /** Once it is false the guest is alone, and the session is that of an ordinary flight. */
  isRunning = true;
  blend = 0;
  readonly number: number;
  readonly seat: number;
  readonly session: Session;
  readonly prediction: Prediction;
  private readonly clock: GuestClock;
  /** Turns that came before an earlier one, by tick. */
  private readonly early = new Map<number, Commands>();
  /** Its own checksums, until the host's for the same ticks arrive. */
  private checksums: Checksum[] = [];
  private isDrifting = false;
  /** Its latest commands, which end at `ownTick`. The last `unsent` of them have been in no packet. */
  private own: Commands[] = [];
  private ownTick = 0;
  private unsent = 0;
  private sentAt: number | null = null;

  /** Throws if the world is bad. */
  constructor(
    spec: FlightSpec,
    assets: Assets,
    { flight, seat, lead, snapshot, checkpoint }: MessageOf<"world">,
    private readonly channel: HostChannel,
    private readonly now: Now,
  ) {
    const world = checkedWorld(spec, assets, snapshot);
    if (seat >= world.seats.length) throw new Error("there is no such seat");
    this.number = flight;
    this.seat = seat;
    this.session = new Session(world);
    this.session.checkpoint = checkpoint;
    this.prediction = new Prediction(this.session, seat);
    this.clock = new GuestClock(lead);
  }

  get shown(): World {
    return this.prediction.shown;
  }

  receivePacket([, tick, turns, lead]: Packet): void {
    this.clock.report(lead);
    this.confirm(tick, turns);
  }

  receiveTurns({ tick, turns, checkpoint }: MessageOf<"turns">): void {
    this.confirm(tick, turns);
    if (!checkpoint) return;
    const own = this.checksums.find((checksum) => checksum.tick === checkpoint.tick);
    this.checksums = this.checksums.filter((checksum) => checksum.tick > checkpoint.tick);
    if (!own || own.hash === checkpoint.hash || this.isDrifting) return;
    this.isDrifting = true;
    this.channel.send({ type: "drifted", flight: this.number });
  }

  /** Takes the host's world in place of its own, and steps it on to where its own had got. */
  repair({ snapshot }: MessageOf<"world">): void {
    const { session } = this;
    const world = checkedWorld(session.world.spec, session.world.assets, snapshot);
    const { tick } = world;
    if (tick > session.endTick || tick < session.startTick || this.seat >= world.seats.length)
      throw new Error("the world does not fit the flight");
    this.checksums = [];
    while (world.tick < session.endTick) step(world, session.commandsAt(world.tick));
    session.world = world;
    this.isDrifting = false;
    this.prediction.invalidate();
  }

  stepsDue(nowSeconds: number): number {
    const { prediction, session } = this;
    const due = this.clock.read(nowSeconds);
    if (due - session.endTick > MOST_TICKS_AHEAD) this.goAlone();
    const ticks = this.isRunning ? Math.max(0, due - prediction.tick) : 0;
    this.blend = ticks % 1;
    return Math.floor(ticks);
  }

  step(command: Command | null): void {
    const { prediction } = this;
    const own = quantised(command);
    if (prediction.tick !== this.ownTick) this.own = [];
    prediction.step(own);
    this.own.push([own]);
    this.ownTick = prediction.tick;
    this.unsent++;
  }

  flush(): void {
    if (!this.isRunning || this.unsent < TICKS_PER_PACKET) return;
    const now = Math.floor(this.now() * STEPS_PER_SECOND);
    this.own = this.own.slice(-Math.min(MOST_TURNS, this.unsent + REPEATED_TICKS));
    // The oldest new command in this packet was made just after the last packet left.
    const sentAt = this.sentAt ?? now - TICKS_PER_PACKET;
    this.channel.sendPacket([this.number, this.ownTick - this.own.length, packTurns(this.own), sentAt]);
    this.sentAt = now;
    this.unsent = 0;
  }

  /** What the player has seen stands, and the autopilot takes the other seats. */
  goAlone(): void {
    if (!this.isRunning) return;
    this.isRunning = false;
    this.prediction.settle();
  }

  private confirm(firstTick: number, packed: Uint8Array): void {
    const { session, early } = this;
    for (const [index, turn] of unpackTurns(packed).entries()) {
      const ahead = firstTick + index - session.endTick;
      if (ahead >= 0 && ahead < MOST_TICKS_AHEAD) early.set(firstTick + index, turn);
    }
    for (let turn = early.get(session.endTick); turn && this.isRunning; turn = early.get(session.endTick)) {
      if (turn.length < session.world.seats.length) throw new Error("a turn leaves out a seat");
      early.delete(session.endTick);
      this.prediction.confirm(turn);
      if (Checkpoint.isDue(session.world)) this.checksums.push(session.checkpoint);
      if (isFlightOver(session.world)) this.goAlone();
    }
  }
}
