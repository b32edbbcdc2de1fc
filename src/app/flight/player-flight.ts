/** The player's own flight: its session, the view of the player's seat, and that seat's recorder. */

import { createWorld } from "../../game/create-world.ts";
import type { FlightReport } from "../../game/flight-report.ts";
import type { FlightSpec } from "../../game/spec/flight-spec.ts";
import type { Command } from "../../game/state/command.ts";
import type { GuestFlight } from "../../net/guest-flight.ts";
import type { SharedFlight } from "../../net/timing.ts";
import type { View } from "../../render/cameras/viewpoint.ts";
import type { TerrainRenderer } from "../../render/landscape/terrain-renderer.ts";
import { Session } from "../../session/session.ts";
import type { ProgressStore } from "../../storage/progress-store.ts";
import type { Extras } from "../../ui/page.ts";
import type { FlightHost } from "./flight-host.ts";
import { FlightRecorder, type SortieLink } from "./flight-recorder.ts";
import { FlightView } from "./flight-view.ts";

/** What a flight is part of. */
export interface Purpose {
  readonly sortie?: SortieLink;
  readonly host?: FlightHost;
  /** It is a friend's flight, and is under way already. */
  readonly joined?: GuestFlight;
}

/** The others who have been in a flight. It outlasts the connections to them. */
export interface Company {
  /** Shows them in a view of the flight's replay. */
  showIn(flightView: FlightView): void;
  /** Undefined if nobody came. */
  debriefExtras(report: FlightReport): Extras | undefined;
}

interface FlightOptions extends Purpose {
  readonly view: View;
  readonly isAutopiloted: boolean;
}

export class PlayerFlight {
  readonly session: Session;
  readonly seatIndex: number;
  readonly flightView: FlightView;
  readonly recorder: FlightRecorder;
  readonly host?: FlightHost;
  readonly isGuest: boolean;
  /** Both are null until the flight is opened to friends. */
  share: SharedFlight | null;
  company: Company | null = null;
  private readonly isAutopiloted: boolean;
  private readonly afterStep?: () => void;

  constructor(
    readonly spec: FlightSpec,
    renderer: TerrainRenderer,
    progress: ProgressStore,
    { view, isAutopiloted, sortie, host, joined }: FlightOptions,
  ) {
    const { terrain, models } = renderer;
    this.session = joined?.session ?? new Session(createWorld(spec, { terrain, models }));
    this.seatIndex = joined?.seat ?? 0;
    this.share = joined ?? null;
    this.isGuest = joined !== undefined;
    this.isAutopiloted = isAutopiloted;
    const world = joined?.shown ?? this.session.world;
    this.flightView = new FlightView(renderer, world, world.seats[this.seatIndex], view);
    const records = !isAutopiloted && host?.savesRecords !== false ? progress : null;
    this.recorder = new FlightRecorder(this.session, this.seatIndex, records, sortie, isAutopiloted);
    this.session.listeners.push(() => this.recorder.update());
    this.host = host;
    this.afterStep = host?.follow({ flightView: this.flightView, isAutopiloted });
  }

  /** Others are flying in it, so it does not stop for a menu. */
  get isShared(): boolean {
    return this.share?.isRunning === true;
  }

  /** Every objective is a course of gates. */
  get isRace(): boolean {
    const { mode } = this.spec;
    return mode.type === "mission" && mode.file.objectives.every(({ type }) => type === "race");
  }

  /** What the player would lose by ending it now, as a sentence. A race and a test are made to be thrown away, and a guest's seat is kept. */
  get stake(): string {
    if (this.isGuest && this.isShared) return "";
    const own = this.isRace || this.host?.isTest ? "" : this.recorder.stake;
    return own && this.isShared ? `${own} Your friends are flying in it too.` : own;
  }

  /** With null, the autopilot flies this step. It flies any seat that a friend has left, too. */
  step(asked: Command | null): void {
    const { session, share, flightView } = this;
    const command = this.isAutopiloted ? null : asked;
    if (share?.isRunning) share.step(command);
    else session.step(session.world.seats.map((_, seat) => (seat === this.seatIndex ? command : null)));
    flightView.groundWorld = session.world;
    flightView.update();
    this.afterStep?.();
  }

  /** Steps the world behind the debrief. Nothing is recorded. */
  coast(): void {
    this.session.coast();
    this.flightView.update();
  }
}
