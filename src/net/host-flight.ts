/**
 * The host's side of a shared flight. Its clock is the flight's clock, and the commands that it steps with are the turns
 * that every guest steps with. So the host itself never predicts, and never waits.
 */
import { takeSnapshot } from "../game/snapshot.ts";
import type { Command } from "../game/state/command.ts";
import { STEPS_PER_SECOND } from "../game/state/world.ts";
import { Checkpoint, type Checksum } from "../session/checkpoint.ts";
import type { Session } from "../session/session.ts";
import type { Channel, Now } from "./channel.ts";
import { CommandBuffer } from "./command-buffer.ts";
import type { Packet, ToGuest, ToHost } from "./messages.ts";
import { MOST_TICKS_AHEAD, REPEATED_TICKS, type SharedFlight, TICKS_PER_PACKET } from "./timing.ts";
import { MOST_TURNS, packTurns, quantised, unpackTurns } from "./turns.ts";

export type GuestChannel = Channel<ToHost, ToGuest>;

/** After a longer stall the guests have gone on alone, so the lost time is not made up. They come back by themselves. */
const LONGEST_STALL_TICKS = MOST_TICKS_AHEAD + STEPS_PER_SECOND;

interface SeatedGuest {
  readonly seat: number;
  readonly channel: GuestChannel;
  readonly commands: CommandBuffer;
  /** In ticks: when its last packet came, by the host's clock, less when it was sent, by the guest's. */
  delay: number;
  needsWorld: boolean;
  /** The ticks of the first world that it was sent, and of the latest. */
  firstTick: number;
  worldTick: number;
  /** Every turn before this tick has been sent to it reliably. */
  sentTick: number;
}

export class HostFlight implements SharedFlight {
  blend = 0;
  /** What the last step was given. */
  private turn: readonly (Command | null)[] = [];
  private guests: SeatedGuest[] = [];
  /** When tick 0 was, by a clock that has never stopped. */
  private epochSeconds: number;
  private packetTick = 0;
  /** While it is true the world stands at its start, for friends who are still loading. */
  isGathering = false;

  constructor(
    readonly number: number,
    readonly session: Session,
    private readonly now: Now,
  ) {
    this.epochSeconds = now() - this.tick / STEPS_PER_SECOND;
  }

  get isRunning(): boolean {
    return this.isGathering || this.guests.some(({ channel }) => channel.isOpen);
  }

  /** Counting those that the next step will bring in. */
  get seatCount(): number {
    return Math.max(this.session.world.seats.length, ...this.guests.map(({ seat }) => seat + 1));
  }

  isAutopiloted(seat: number): boolean {
    return this.turn[seat] === null;
  }

  /** Gives a guest a seat, and the world after the next step. */
  board(channel: GuestChannel, seat: number, sentAt: number): void {
    if (!this.isRunning) this.epochSeconds = this.now() - this.tick / STEPS_PER_SECOND;
    const delay = this.delayOf(sentAt) + TICKS_PER_PACKET;
    const aboard = this.guestOn(channel);
    if (aboard) {
      Object.assign(aboard, { delay, needsWorld: true });
      return;
    }
    this.guests = this.guests.filter((guest) => guest.seat !== seat);
    this.guests.push({
      seat,
      channel,
      commands: new CommandBuffer(),
      delay,
      needsWorld: true,
      firstTick: Infinity,
      worldTick: -Infinity,
      sentTick: Infinity,
    });
  }

  /** The autopilot has that seat from the next step. */
  unseat(channel: GuestChannel): void {
    this.guests = this.guests.filter((guest) => guest.channel !== channel);
  }

  sendWorldAgain(channel: GuestChannel): void {
    const guest = this.guestOn(channel);
    if (guest) guest.needsWorld = true;
  }

  /** A packet names no seat: it is for that of the channel that it came on. Throws if it is bad. */
  receive(channel: GuestChannel, [, firstTick, packed, sentAt]: Packet): void {
    const turns = unpackTurns(packed, 1);
    const guest = this.guestOn(channel);
    if (!guest) return;
    guest.delay = this.delayOf(sentAt);
    for (const [index, [command]] of turns.entries())
      guest.commands.add(firstTick + index, command, this.tick);
  }

  stepsDue(nowSeconds: number): number {
    if (this.isGathering || this.clockAt(nowSeconds) - this.tick > LONGEST_STALL_TICKS)
      this.epochSeconds = nowSeconds - this.tick / STEPS_PER_SECOND;
    const due = Math.max(0, this.clockAt(nowSeconds) - this.tick);
    this.blend = due % 1;
    return Math.floor(due);
  }

  step(command: Command | null): void {
    const { session, tick } = this;
    const turn = new Array<Command | null>(this.seatCount).fill(null);
    turn[0] = quantised(command);
    for (const { seat, commands } of this.guests) turn[seat] = commands.take(tick);
    this.turn = turn;
    session.step(turn);
    for (const guest of this.guests.filter(({ channel }) => channel.isOpen)) {
      if (Checkpoint.isDue(session.world)) this.sendTurns(guest, this.checksum);
      if (guest.needsWorld && this.tick - guest.worldTick >= STEPS_PER_SECOND) this.sendWorld(guest);
    }
  }

  flush(): void {
    const { tick } = this;
    if (tick - this.packetTick < TICKS_PER_PACKET) return;
    const earliest = Math.max(this.packetTick - REPEATED_TICKS, tick - MOST_TURNS);
    this.packetTick = tick;
    const packed = new Map<number, Uint8Array>();
    for (const guest of this.guests) {
      const { channel, firstTick } = guest;
      const from = Math.max(earliest, firstTick);
      if (from >= tick || !channel.isOpen) continue;
      const turns = packed.get(from) ?? this.turnsFrom(from);
      packed.set(from, turns);
      channel.sendPacket([this.number, from, turns, this.leadOf(guest)]);
    }
  }

  /** Sends the last turns. */
  end(): void {
    for (const guest of this.guests) this.sendTurns(guest, null);
    this.guests = [];
    this.isGathering = false;
  }

  private get tick(): number {
    return this.session.endTick;
  }

  private get checksum(): Checksum {
    const { tick, hash } = this.session.checkpoint;
    return { tick, hash };
  }

  private clockAt(seconds: number): number {
    return (seconds - this.epochSeconds) * STEPS_PER_SECOND;
  }

  private delayOf(sentAt: number): number {
    return this.now() * STEPS_PER_SECOND - sentAt;
  }

  /** What the guest must add to its own time, in ticks, for its commands to come just in time. */
  private leadOf({ delay }: SeatedGuest): number {
    return Math.ceil(delay - this.epochSeconds * STEPS_PER_SECOND);
  }

  private guestOn(channel: GuestChannel): SeatedGuest | undefined {
    return this.guests.find((guest) => guest.channel === channel);
  }

  private turnsFrom(tick: number): Uint8Array {
    return packTurns(
      Array.from({ length: this.tick - tick }, (_, index) => this.session.commandsAt(tick + index)),
    );
  }

  private sendTurns(guest: SeatedGuest, checkpoint: Checksum | null): void {
    const { channel, sentTick: tick } = guest;
    if (tick >= this.tick || !channel.isOpen) return;
    channel.send({ type: "turns", flight: this.number, tick, turns: this.turnsFrom(tick), checkpoint });
    guest.sentTick = this.tick;
  }

  /** The turns go first, so that a guest who has drifted has reached this tick when the world comes. */
  private sendWorld(guest: SeatedGuest): void {
    const { tick, checksum: checkpoint } = this;
    const { seat } = guest;
    const lead = this.leadOf(guest);
    this.sendTurns(guest, null);
    const snapshot = takeSnapshot(this.session.world);
    guest.channel.send({ type: "world", flight: this.number, seat, lead, snapshot, checkpoint });
    guest.needsWorld = false;
    guest.firstTick = Math.min(guest.firstTick, tick);
    guest.worldTick = guest.sentTick = tick;
  }
}
