/** What a shared flight adds to one seat's view: whom it watches while it is down, news of the others, and their markers. */
import { pingOf } from "../../game/sensors/ping.ts";
import { rangeMetres } from "../../game/sensors/sight.ts";
import type { GameEvent } from "../../game/state/events.ts";
import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf, isFlying, seatIndexOf, seatOf } from "../../game/state/seats.ts";
import { livingUnit, STEPS_PER_SECOND, type World } from "../../game/state/world.ts";
import { drawBeacon } from "../../render/beacon.ts";
import type { Scene } from "../../render/scene.ts";
import { SEAT_COLOURS } from "../../render/seat-colours.ts";
import type { Hud } from "../hud.ts";
import { CrewMarkers, type Roster } from "./crew-markers.ts";

const TIPS = [
  { seconds: 7, text: "{sendWingman} marks a target or a place for your friends" },
  { seconds: 40, text: "An enemy that watches a friend is off guard to you. Come from the side" },
] as const;
/** The distance to a rescuer is rounded to this, so that the line can be read. */
const ROUNDING_METRES = 50;

export class CrewDisplay {
  private readonly markers: CrewMarkers;
  private watched: Seat;
  private readonly news: string[] = [];
  private sharedTicks = 0;

  /** The tips are given only while it `teaches`. */
  constructor(
    private readonly world: World,
    private readonly seat: Seat,
    private readonly roster: Roster,
    private readonly teaches = (): boolean => false,
  ) {
    this.markers = new CrewMarkers(world, seat, roster);
    this.watched = seat;
  }

  /** News from outside the world. */
  tell(text: string): void {
    this.news.push(text);
  }

  /** A pilot on the ground watches the nearest friend, and stays with that one for as long as they fly. */
  seatToWatch(): Seat {
    const { world, seat } = this;
    const pilot = livingUnit(world, seat.downed?.pilotId ?? null);
    if (!pilot) this.watched = seat;
    else if (!seat.outcome && !isFlying(this.watched)) {
      const metresTo = (other: Seat): number => rangeMetres(pilot, helicopterOf(world, other));
      this.watched = world.seats.filter(isFlying).sort((a, b) => metresTo(a) - metresTo(b))[0] ?? seat;
    }
    return this.watched;
  }

  /** Call it after each step, before the HUD's own. */
  step(hud: Hud): void {
    const { world, watched } = this;
    const { announcer } = hud;
    hud.drawCrew ??= (context) => this.markers.draw(context, hud, watched);
    for (const text of [...this.news.splice(0), ...world.events.map((event) => this.newsOf(event))])
      if (text) announcer.remark(text, "warning");
    const ticks = this.teaches() ? ++this.sharedTicks : 0;
    for (const { seconds, text } of TIPS) if (ticks === seconds * STEPS_PER_SECOND) announcer.remark(text);
    const text = this.plight();
    if (text !== (announcer.standing?.text ?? ""))
      announcer.standing = text ? { kind: "orders", text, lead: "" } : null;
  }

  /** A column of light stands over each downed pilot and each marked place. */
  drawBeacons({ renderer, camera }: Scene): void {
    const { world } = this;
    for (const [index, seat] of world.seats.entries()) {
      const pilot = livingUnit(world, seat.downed?.pilotId ?? null);
      const ping = pingOf(world, seat);
      if (pilot) drawBeacon(renderer, camera, pilot.body.position, SEAT_COLOURS[index]);
      if (ping?.targetId === null) drawBeacon(renderer, camera, ping.position, SEAT_COLOURS[index]);
    }
  }

  private nameOf(unitId: number): string {
    return this.roster.labelOf(seatIndexOf(this.world, unitId));
  }

  private newsOf(event: GameEvent): string {
    const { world, seat } = this;
    if (!("unitId" in event) || !seatOf(world, event.unitId)) return "";
    const isOwn = event.unitId === seat.unitId;
    if (event.type === "downed" && !isOwn) return `${this.nameOf(event.unitId)} is down. Land beside them`;
    if (event.type !== "rescued") return "";
    return isOwn
      ? `${this.nameOf(event.byId)} has picked you up`
      : `${this.nameOf(event.unitId)} is flying again`;
  }

  /** Empty unless this seat is down. */
  private plight(): string {
    const { world, seat, watched } = this;
    if (!seat.downed || seat.outcome) return "";
    const pilot = livingUnit(world, seat.downed.pilotId);
    if (!pilot) return `${seat.verdict}. A friend can land and pick you up`;
    if (seat.downed.boardingSeconds > 0) return "Boarding";
    const metres =
      Math.ceil(rangeMetres(pilot, helicopterOf(world, watched)) / ROUNDING_METRES) * ROUNDING_METRES;
    return `You are down. ${this.nameOf(watched.unitId)} is ${metres} m away, and can land beside you`;
  }
}
