/** The host of a crew: who is let in, who has which seat, and which flight they are in. It lasts from flight to flight. */
import type { NamedBytes } from "../content/file-kinds.ts";
import { MOST_SEATS } from "../game/state/seat.ts";
import type { Session } from "../session/session.ts";
import { Channel, type Link, type Now } from "./channel.ts";
import { type GuestChannel, HostFlight } from "./host-flight.ts";
import { newKey } from "./invitation.ts";
import { type Pilot, type Plan, type Refusal, ToHost } from "./messages.ts";
import { distinctNames } from "./names.ts";
import { KEEP_ALIVE } from "./timing.ts";

const FROM_GUESTS = { schema: ToHost, mostBytes: 2000 } as const;
/** A connection that is not in the crew has this long to say hello or, if refused, to read why. */
const PENDING = { seconds: 10, most: 8 } as const;
/** A guest counts as gone after this much silence. */
const GONE_SECONDS = 5;
/** How long a silent guest's place is kept from newcomers: if their page has closed, and if it is open but the crew is full. */
const KEPT_SECONDS = { closed: 10, open: 30 } as const;

/** The longest that a new flight waits for guests to load it. */
const GATHERING_SECONDS = 6;

export interface Member {
  name: string;
  /** The guest's own secret, by which they get their seat again after a reload. */
  readonly token: string;
  channel: GuestChannel;
  seat: number | null;
  /** It has been sent this flight's terrain over this channel. */
  hasTerrain: boolean;
}

/** What a guest needs to load a flight. */
export interface FlightFiles {
  readonly plan: Plan;
  /** The files of a terrain of the host's own. A shipped one has none. */
  readonly terrain: readonly NamedBytes[];
}

export interface HostOptions {
  readonly version: string;
  readonly now: Now;
  /** Called when `pilots` or `key` changes. */
  onChange(): void;
}

export class Host {
  name = "";
  /** A newcomer must have this. Those already in the crew come back by their tokens. */
  key = newKey();
  isDoorOpen = true;
  members: Member[] = [];
  /** The host, and then the members. */
  pilots: readonly Pilot[] = [];
  flight: HostFlight | null = null;
  private files: FlightFiles | null = null;
  private flights = 0;
  private readonly pending = new Map<GuestChannel, { readonly since: number; isRefused: boolean }>();
  private announced = "";
  private aliveAt = 0;
  private gatherUntil = 0;

  constructor(private readonly options: HostOptions) {}

  accept(link: Link): void {
    const { now } = this.options;
    const member = (): Member | undefined => this.members.find((each) => each.channel === channel);
    const channel: GuestChannel = new Channel(link, FROM_GUESTS, now, {
      onMessage: (message) => {
        const known = member();
        if (known) this.hear(known, message);
        else if (this.pending.get(channel)?.isRefused === false) this.greet(channel, message);
      },
      onPacket: (packet) => packet[0] === this.flight?.number && this.flight.receive(channel, packet),
      onClose: (fault) => {
        this.pending.delete(channel);
        if (fault) this.members = this.members.filter((each) => each.channel !== channel);
        this.update();
      },
    });
    if (this.pending.size < PENDING.most) this.pending.set(channel, { since: now(), isRefused: false });
    else channel.close();
  }

  /** Opens a flight to the crew. A new one waits a moment for them to load it, and any who take longer come in when they have. */
  begin(session: Session): HostFlight {
    this.end();
    const flight = new HostFlight(++this.flights, session, this.options.now);
    this.flight = flight;
    this.gatherUntil = session.endTick === 0 ? this.options.now() + GATHERING_SECONDS : 0;
    this.update();
    return flight;
  }

  /** Sends the crew what they need to load the flight that has begun. */
  describe(files: FlightFiles): void {
    this.files = files;
    for (const member of this.members) this.offerFlight(member);
  }

  end(): void {
    const { flight } = this;
    if (!flight) return;
    flight.end();
    this.flight = this.files = null;
    for (const member of this.members) {
      member.seat = null;
      member.channel.send({ type: "end", flight: flight.number });
    }
    this.update();
  }

  /** The key changes too, so that they cannot come straight back by the same link. */
  remove(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
    this.key = newKey();
    this.refuse(member.channel, "removed");
    this.update();
  }

  close(): void {
    this.end();
    for (const channel of [...this.members.map((member) => member.channel), ...this.pending.keys()])
      channel.close();
  }

  /** Call it often: it keeps the connections alive, and tells everyone of any change in the crew. */
  update(): void {
    const now = this.options.now();
    for (const [channel, { since }] of this.pending) {
      if (now - since < PENDING.seconds) continue;
      this.pending.delete(channel);
      channel.close();
    }
    if (now - this.aliveAt >= KEEP_ALIVE.seconds) {
      this.aliveAt = now;
      for (const { channel } of this.members) {
        if (channel.isOpen && now - channel.heardAt > KEEP_ALIVE.lostSeconds) channel.close();
        channel.send({ type: "alive" });
      }
    }
    const isAwaited = ({ seat, channel }: Member): boolean => seat === null && !this.isGone(channel);
    if (!this.members.some(isAwaited)) this.gatherUntil = 0;
    if (this.flight) this.flight.isGathering = now < this.gatherUntil;
    this.announce();
  }

  private isGone(channel: GuestChannel): boolean {
    return !channel.isOpen || this.silenceOf(channel) > GONE_SECONDS;
  }

  private announce(): void {
    const { flight, members } = this;
    const names = distinctNames([this, ...members].map(({ name }) => name));
    const stateOf = (seat: number | null): Pilot["state"] =>
      seat !== null && flight?.isAutopiloted(seat) ? "away" : "here";
    const pilots: Pilot[] = [
      { name: names[0], seat: flight && 0, state: stateOf(0) },
      ...members.map(({ seat, channel }, index): Pilot => {
        return { name: names[index + 1], seat, state: this.isGone(channel) ? "gone" : stateOf(seat) };
      }),
    ];
    const text = JSON.stringify(pilots);
    if (text === this.announced) return;
    this.announced = text;
    this.pilots = pilots;
    for (const [index, { channel }] of members.entries())
      channel.send({ type: "crew", pilots, you: index + 1, isFlying: flight !== null });
    this.options.onChange();
  }

  private greet(channel: GuestChannel, hello: ToHost): void {
    // A guest who is still waiting to be let in keeps its connection alive.
    if (hello.type === "alive") return;
    if (hello.type !== "hello") throw new Error("it did not say hello");
    const { members } = this;
    const { token, name } = hello;
    const returning = members.find((member) => member.token === token);
    const isFull = members.length === MOST_SEATS - 1;
    const absent = members.find((member) => this.mayReplace(member, name, isFull));
    const refusal =
      (hello.version !== this.options.version && "version") ||
      (!returning && this.whyNoNewcomer(hello.key, isFull && !absent));
    if (refusal) {
      this.refuse(channel, refusal);
      return;
    }

    const replaced = returning ?? absent;
    const member = { name, token, channel, seat: returning?.seat ?? null, hasTerrain: false };
    if (replaced) this.refuse(replaced.channel, returning ? "replaced" : "full");
    this.members = replaced ? members.with(members.indexOf(replaced), member) : [...members, member];
    this.pending.delete(channel);
    this.announced = "";
    this.announce();
    this.offerFlight(member);
  }

  /**
   * A page that has closed may be reloading, so its place is kept for a while. But a link that is opened again in a new tab
   * brings a newcomer of the same name, who should not leave an empty seat behind.
   */
  private mayReplace({ channel, name }: Member, newName: string, isFull: boolean): boolean {
    const seconds = this.silenceOf(channel);
    if (channel.isOpen) return isFull && seconds > KEPT_SECONDS.open;
    return seconds > KEPT_SECONDS.closed || (name !== "" && name === newName);
  }

  private whyNoNewcomer(key: string, isFull: boolean): Refusal | null {
    if (key !== this.key) return "key";
    if (!this.isDoorOpen) return "closed";
    return isFull ? "full" : null;
  }

  private hear(member: Member, message: ToHost): void {
    const { flight, files } = this;
    const { channel } = member;
    if (message.type === "hello") throw new Error("it said hello twice");
    if (message.type === "name") member.name = message.name;
    if (message.type === "leaving") {
      this.members = this.members.filter((other) => other !== member);
      channel.close();
    }
    if (!flight || !files || !("flight" in message) || message.flight !== flight.number) return;
    if (message.type === "drifted") flight.sendWorldAgain(channel);
    if (message.type === "ready") {
      member.seat ??= this.freeSeat(flight);
      flight.board(channel, member.seat, message.sentAt);
    }
    if (message.type === "needsTerrain" && !member.hasTerrain) {
      member.hasTerrain = true;
      channel.send({ type: "terrain", flight: flight.number, files: [...files.terrain] });
    }
  }

  /** One that a guest has left to the autopilot, or else a new one. */
  private freeSeat({ seatCount }: HostFlight): number {
    let seat = 1;
    while (seat < seatCount && this.members.some((member) => member.seat === seat)) seat++;
    return seat;
  }

  private offerFlight(member: Member): void {
    const { flight, files } = this;
    member.hasTerrain = false;
    if (flight && files) member.channel.send({ type: "flight", flight: flight.number, plan: files.plan });
  }

  /** The channel stays open for a while, so that the reason gets through. */
  private refuse(channel: GuestChannel, reason: Refusal): void {
    channel.send({ type: "refused", reason });
    this.flight?.unseat(channel);
    if (channel.isOpen) this.pending.set(channel, { since: this.options.now(), isRefused: true });
  }

  private silenceOf({ heardAt }: GuestChannel): number {
    return this.options.now() - heardAt;
  }
}
