/** Records one seat's track during a flight. At the end it makes the report and saves any medal or record. */

import type { FlightReport, Track } from "../../game/flight-report.ts";
import { medalFor } from "../../game/missions/scripted/medals.ts";
import { isRace } from "../../game/missions/scripted/race.ts";
import { isSeen } from "../../game/sensors/threats.ts";
import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import type { Site } from "../../game/state/site.ts";
import { siteOf } from "../../game/state/unit.ts";
import { secondsOf, type World } from "../../game/state/world.ts";
import { UNITS } from "../../game/tables/unit-table.ts";
import type { Session } from "../../session/session.ts";
import type { ProgressStore } from "../../storage/progress-store.ts";

export const STEPS_PER_TRACK_POINT = 15;

/** The operation that a flight is a sortie of. A sortie is flown once, and earns no medal or record. */
export interface SortieLink {
  /** What giving up would cost, as a sentence. */
  readonly stake: string;
  /** What the sortie did to the war, in a sentence or two, once it has been recorded. */
  aftermath(): string;
  record(world: World, path: readonly Site[]): void;
  /** Leaves the debrief. */
  carryOn(): void;
}

export class FlightRecorder {
  private readonly track: Track = { path: [], kills: [] };
  private report: FlightReport | null = null;
  private isBest = false;

  /** With no `progress`, nothing is saved. */
  constructor(
    private readonly session: Session,
    private readonly seatIndex: number,
    private readonly progress: ProgressStore | null,
    readonly sortie: SortieLink | null = null,
    private readonly isAutopiloted = false,
  ) {
    this.addTrackPoint();
  }

  get isFinished(): boolean {
    return this.report !== null;
  }

  private get world(): World {
    return this.session.world;
  }

  private get seat(): Seat {
    return this.world.seats[this.seatIndex];
  }

  /** What the player would lose by ending the flight now, as a sentence. It is empty if there is nothing. */
  get stake(): string {
    const { mission, spec } = this.world;
    if (this.report || spec.mode.type === "free") return "";
    if (this.sortie) return this.sortie.stake;
    return mission.type === "hunt"
      ? `This Hunt will end in wave ${mission.wave}, with a score of ${this.seat.tally.score}.`
      : "All that you have done in this mission will be lost.";
  }

  /** Call after each step. It finishes by itself when the seat has an outcome. */
  update(): void {
    const { world } = this;
    if (this.report) return;
    if (world.tick % STEPS_PER_TRACK_POINT === 0) this.addTrackPoint();
    for (const event of world.events)
      if (event.type === "destroyed" && UNITS[event.kind].points)
        this.track.kills.push({ x: event.position[0], z: event.position[2] });
    if (this.seat.outcome) this.finish();
  }

  /** A Hunt's score counts however the flight ends, so it can be saved at any time before then. */
  saveScore(): void {
    const { mission, spec } = this.world;
    const { score } = this.seat.tally;
    if (this.report || mission.type !== "hunt" || score <= 0) return;
    if (this.progress?.recordHunt(spec.terrain, { score, wave: mission.wave })) this.isBest = true;
  }

  /** The first call makes the report and saves the records. Later calls return the same report. */
  finish(): FlightReport {
    if (this.report) return this.report;
    const { world, seat, progress, track } = this;
    const { spec, mission } = world;
    const { outcome } = seat;
    const tally = { ...seat.tally };
    const { score } = tally;
    const seconds = secondsOf(world);
    const wave = mission.type === "hunt" ? mission.wave : null;
    const wonMission =
      spec.mode.type === "mission" && outcome === "won" && !this.sortie ? spec.mode.file : null;
    // A crew earns one medal, by its average damage.
    const damage = world.seats.reduce((sum, each) => sum + each.tally.damageTaken, 0) / world.seats.length;
    const medal = wonMission && medalFor(wonMission, seconds, damage);
    this.saveScore();
    // A crew's time in a race is nobody's own.
    if (progress && wonMission && medal && !(isRace(wonMission) && world.seats.length > 1))
      this.isBest = progress.recordMission(wonMission.id, { medal, score, seconds });
    const { isBest } = this;
    this.addTrackPoint();
    const verdict = seat.verdict || "Flight ended";
    const cause = outcome === "lost" ? (helicopterOf(world, seat).wreck?.cause ?? null) : null;
    this.report = {
      spec,
      outcome,
      verdict,
      cause,
      seconds,
      tally,
      wave,
      medal,
      isAutopiloted: this.isAutopiloted,
      isBest,
      track,
    };
    this.sortie?.record(world, track.path);
    return this.report;
  }

  private addTrackPoint(): void {
    const helicopter = helicopterOf(this.world, this.seat);
    this.track.path.push({ ...siteOf(helicopter), isSeen: isSeen(this.world, helicopter) });
  }
}
