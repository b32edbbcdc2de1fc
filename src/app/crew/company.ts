/** The other pilots of one flight: their names, their paths, and their part in its HUD and its debrief. */
import type { FlightReport } from "../../game/flight-report.ts";
import { helicopterOf, isFlightOver, isFlying, seatIndexOf } from "../../game/state/seats.ts";
import type { Site } from "../../game/state/site.ts";
import { siteOf } from "../../game/state/unit.ts";
import { CrewDisplay } from "../../hud/crew/crew-display.ts";
import type { Roster } from "../../hud/crew/crew-markers.ts";
import { isInFont } from "../../hud/drawing/text.ts";
import type { Pilot } from "../../net/messages.ts";
import { crewDrawing, crewNotes } from "../../ui/crew/crew-debrief.ts";
import { flightNameOf } from "../../ui/crew/words.ts";
import type { Extras } from "../../ui/page.ts";
import { STEPS_PER_TRACK_POINT } from "../flight/flight-recorder.ts";
import type { FlightView } from "../flight/flight-view.ts";
import type { Company, PlayerFlight } from "../flight/player-flight.ts";

const NOBODY = "Autopilot";

interface Log {
  /** That of the last person who had the seat. */
  name: string;
  /** Null while nobody has it. */
  state: Pilot["state"] | null;
  /** One for each helicopter that it has flown. */
  readonly paths: Site[][];
  rescues: number;
}

export class FlightCompany implements Company, Roster {
  private readonly logs: Log[] = [];
  private readonly display: CrewDisplay;
  /** Those who were there before the player are no news. */
  private hasMet = false;
  private readonly pointsBeforeSharing: number;

  constructor(private readonly flight: PlayerFlight) {
    const { flightView, session } = flight;
    this.display = new CrewDisplay(flightView.world, flightView.seat, this, () => this.flying > 1);
    this.pointsBeforeSharing = Math.ceil((session.endTick - session.startTick) / STEPS_PER_TRACK_POINT);
    flightView.crew = this.display;
    flight.company = this;
    session.listeners.push(() => this.record());
  }

  /** How many people have a seat. */
  get flying(): number {
    return Math.max(1, this.logs.filter(({ state }) => state === "here" || state === "away").length);
  }

  tell(text: string): void {
    this.display.tell(text);
  }

  /** A guest has seen no briefing, so this names the flight. */
  greetGuest(): void {
    const name = flightNameOf(this.flight.spec.mode);
    this.tell(`You are on ${this.labelOf(0)}'s wing${isInFont(name) ? ` for ${name}` : ""}`);
  }

  /** Call it with the crew whenever that changes, and with none when the player is left alone. */
  meet(pilots: readonly Pilot[]): void {
    const seats = Math.max(this.logs.length, ...pilots.map(({ seat }) => (seat ?? -1) + 1));
    for (let seat = 0; seat < seats; seat++) {
      const log = this.logOf(seat);
      const pilot = pilots.find((each) => each.seat === seat);
      const state = pilot && pilot.state !== "gone" ? pilot.state : null;
      const isNews = this.hasMet && pilots.length > 0 && seat !== this.flight.seatIndex;
      log.name = pilot?.name ?? log.name;
      const label = inHudLetters(log.name, seat);
      if (isNews && state && !log.state) this.tell(`${label} is on your wing`);
      if (isNews && !state && log.state) this.tell(`${label} has gone. The autopilot has that seat`);
      log.state = state;
    }
    this.hasMet = true;
  }

  labelOf(seat: number): string {
    const { name, state } = this.logOf(seat);
    return state ? inHudLetters(name, seat) : NOBODY;
  }

  isAway(seat: number): boolean {
    return this.logOf(seat).state === "away";
  }

  showIn(flightView: FlightView): void {
    flightView.crew = new CrewDisplay(flightView.world, flightView.seat, {
      labelOf: (seat) => inHudLetters(this.logOf(seat).name, seat),
      isAway: () => false,
    });
  }

  debriefExtras(report: FlightReport): Extras | undefined {
    const { seatIndex, session } = this.flight;
    const { seats } = session.world;
    const { track } = report;
    if (seats.length < 2) return undefined;
    const pilots = seats.map(({ tally }, seat) => {
      const { name, paths, rescues } = this.logOf(seat);
      // The host may have flown for a while before it invited anyone.
      const before = seat === seatIndex ? track.path.slice(0, this.pointsBeforeSharing) : [];
      return { name, tally, rescues, paths: paths.with(0, [...before, ...paths[0]]) };
    });
    return {
      notes: crewNotes(pilots, report),
      controls: [],
      drawing: crewDrawing(pilots, track.kills),
    };
  }

  private logOf(seat: number): Log {
    this.logs[seat] ??= { name: NOBODY, state: null, paths: [[]], rescues: 0 };
    return this.logs[seat];
  }

  private record(): void {
    const { world } = this.flight.session;
    if (isFlightOver(world)) return;
    for (const event of world.events) {
      if (event.type !== "rescued") continue;
      this.logOf(seatIndexOf(world, event.unitId)).paths.push([]);
      this.logOf(seatIndexOf(world, event.byId)).rescues++;
    }
    if (world.tick % STEPS_PER_TRACK_POINT !== 0) return;
    for (const [index, seat] of world.seats.entries())
      if (isFlying(seat))
        this.logOf(index)
          .paths.at(-1)
          ?.push(siteOf(helicopterOf(world, seat)));
  }
}

export function inHudLetters(name: string, seat: number): string {
  return isInFont(name) ? name : `Pilot ${seat + 1}`;
}
