/** A guest of a crew: it says hello, loads each flight that the host begins, and boards it. It lasts from flight to flight. */
import type { NamedBytes } from "../content/file-kinds.ts";
import type { Assets, FlightSpec } from "../game/spec/flight-spec.ts";
import { isFlightOver } from "../game/state/seats.ts";
import { STEPS_PER_SECOND } from "../game/state/world.ts";
import { Channel, type Link, type Now } from "./channel.ts";
import { GuestFlight, type HostChannel } from "./guest-flight.ts";
import { type MessageOf, type Pilot, type Plan, type Refusal, ToGuest } from "./messages.ts";
import { KEEP_ALIVE } from "./timing.ts";

/** Room for a terrain's files, or for a mission with its models. */
export const MOST_HOST_BYTES = 64 * 2 ** 20;

/** The host refused, went, or sent something bad. */
export type DisconnectReason = Refusal | "gone" | "bad";

export interface GuestOptions {
  readonly hello: {
    readonly version: string;
    readonly key: string;
    readonly token: string;
    readonly name: string;
  };
  readonly now: Now;
  /** A flight has begun. When it has been loaded, call `ready`. */
  onPlan(plan: Plan): void;
  /** Called again for the same plan if the guest rejoins after flying alone. */
  onBoard(flight: GuestFlight): void;
  /** Called when `pilots` or `isHostFlying` changes. */
  onChange(): void;
  onPart(reason: DisconnectReason): void;
}

export class Guest {
  /** The host comes first. It is empty until the guest has been let in. */
  pilots: readonly Pilot[] = [];
  you = 0;
  isHostFlying = false;
  flight: GuestFlight | null = null;
  private readonly channel: HostChannel;
  /** The number of the host's flight, while it is under way. */
  private number: number | null = null;
  private loaded: { readonly spec: FlightSpec; readonly assets: Assets } | null = null;
  private isWaitingForWorld = false;
  private onTerrain: ((files: readonly NamedBytes[]) => void) | null = null;
  private aliveAt: number;

  constructor(
    link: Link,
    private readonly options: GuestOptions,
  ) {
    this.aliveAt = options.now();
    this.channel = new Channel(link, { schema: ToGuest, mostBytes: MOST_HOST_BYTES }, options.now, {
      onMessage: (message) => this.hear(message),
      onPacket: (packet) =>
        packet[0] === this.flight?.number && this.flight.isRunning && this.flight.receivePacket(packet),
      onClose: (fault) => this.part(fault ? "bad" : "gone"),
    });
    this.channel.send({ type: "hello", ...options.hello });
  }

  rename(name: string): void {
    this.channel.send({ type: "name", name });
  }

  /** It never settles if that flight ends first. */
  fetchTerrain(): Promise<readonly NamedBytes[]> {
    if (this.number !== null) this.channel.send({ type: "needsTerrain", flight: this.number });
    return new Promise((resolve) => {
      this.onTerrain = resolve;
    });
  }

  /** Asks for a seat in the flight of the last plan. */
  ready(spec: FlightSpec, assets: Assets): void {
    if (this.number === null) return;
    this.loaded = { spec, assets };
    this.isWaitingForWorld = true;
    const sentAt = Math.floor(this.options.now() * STEPS_PER_SECOND);
    this.channel.send({ type: "ready", flight: this.number, sentAt });
  }

  /** Gives up its place in the crew. The caller closes the link, once this has had time to go. */
  leave(): void {
    this.flight?.goAlone();
    this.channel.send({ type: "leaving" });
    this.channel.isOpen = false;
  }

  /** Call it often: it keeps the connection alive. */
  update(): void {
    const { channel } = this;
    const now = this.options.now();
    if (!channel.isOpen || now - this.aliveAt < KEEP_ALIVE.seconds) return;
    // A page that was frozen has yet to read what came meanwhile.
    const wasAwake = now - this.aliveAt < KEEP_ALIVE.lostSeconds / 2;
    this.aliveAt = now;
    if (wasAwake && now - channel.heardAt > KEEP_ALIVE.lostSeconds) this.part("gone");
    else channel.send({ type: "alive" });
  }

  private hear(message: ToGuest): void {
    if (message.type === "refused") this.part(message.reason);
    if (message.type === "crew") {
      if (message.you < 1 || message.you >= message.pilots.length)
        throw new Error("the crew lacks this guest");
      this.pilots = message.pilots;
      this.you = message.you;
      this.isHostFlying = message.isFlying;
      this.options.onChange();
    }
    if (message.type === "flight") {
      this.changeFlight(message.flight);
      this.options.onPlan(message.plan);
    }
    if (!("flight" in message) || message.flight !== this.number) return;
    if (message.type === "terrain") this.onTerrain?.(message.files);
    if (message.type === "world") this.receiveWorld(message);
    if (message.type === "turns") this.receiveTurns(message);
    if (message.type === "end") this.changeFlight(null);
  }

  private changeFlight(number: number | null): void {
    this.flight?.goAlone();
    this.flight = this.loaded = this.onTerrain = null;
    this.isWaitingForWorld = false;
    this.number = number;
  }

  private receiveWorld(message: MessageOf<"world">): void {
    const { flight, loaded, options } = this;
    if (flight?.isRunning) flight.repair(message);
    if (!loaded || !this.isWaitingForWorld) return;
    this.isWaitingForWorld = false;
    this.flight = new GuestFlight(loaded.spec, loaded.assets, message, this.channel, options.now);
    options.onBoard(this.flight);
  }

  /** A guest who went on alone because the host was silent asks to come back when it is heard again. */
  private receiveTurns(message: MessageOf<"turns">): void {
    const { flight, loaded } = this;
    if (flight?.isRunning) flight.receiveTurns(message);
    else if (flight && loaded && !this.isWaitingForWorld && !isFlightOver(flight.session.world))
      this.ready(loaded.spec, loaded.assets);
  }

  private part(reason: DisconnectReason): void {
    this.channel.close();
    this.changeFlight(null);
    this.options.onPart(reason);
  }
}
