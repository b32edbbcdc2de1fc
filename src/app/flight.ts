/** One flight of the player's, and its record: enough to report on it, and to fly it again exactly. */
import type { Command } from "../game/command.ts";
import { startFreeFlight } from "../game/missions/free-flight.ts";
import { Hunt, startHunt } from "../game/missions/hunt.ts";
import { medalFor } from "../game/missions/medals.ts";
import { startMission } from "../game/missions/start.ts";
import { isSeen } from "../game/sensors/threats.ts";
import { AUTOPILOT, type Pilot } from "../game/trial.ts";
import { siteOf } from "../game/unit.ts";
import { UNITS } from "../game/unit-table.ts";
import { playerOf, type Setup, secondsOf, type World } from "../game/world.ts";
import type { ProgressStore } from "../storage/progress-store.ts";
import type { FlightPlan } from "../ui/lobby.ts";
import type { Track } from "../ui/maps/track-drawing.ts";
import type { Report } from "../ui/pages/debrief.ts";
import { Tape } from "./tape.ts";

const STEPS_PER_TRACK_POINT = 15;

export function startWorld(plan: FlightPlan, setup: Setup): World {
  if (plan.kind === "mission") return startMission(setup, plan.setting);
  return plan.kind === "hunt" ? startHunt(setup) : startFreeFlight(setup);
}

export class Flight {
  readonly world: World;
  /** How many steps have been flown under `command`. */
  steps = 0;
  private readonly tape = new Tape();
  private readonly track: Track = { path: [], kills: [] };
  private report: Report | null = null;

  constructor(
    readonly plan: FlightPlan,
    private readonly setup: Setup,
    private readonly isAutopiloted: boolean,
    private readonly store: ProgressStore,
  ) {
    this.world = startWorld(plan, setup);
    this.plot();
  }

  /** Call before each step with what the player asks for, and step with what it returns. */
  command(asked: Command): Command {
    this.steps++;
    if (this.isAutopiloted) return AUTOPILOT(this.world);
    this.tape.record(asked);
    return asked;
  }

  /** Call after each step. */
  observe(): void {
    const { world } = this;
    if (this.report) return;
    if (world.tick % STEPS_PER_TRACK_POINT === 0) this.plot();
    for (const event of world.events)
      if (event.type === "destroyed" && UNITS[event.kind].points)
        this.track.kills.push({ x: event.position[0], z: event.position[2] });
    if (world.outcome) this.conclude();
  }

  /** Closes the record and saves what it earned. Only the first call does, so nothing after the outcome counts. */
  conclude(): Report {
    if (this.report) return this.report;
    const { plan, world, store, track } = this;
    const { outcome, mission } = world;
    const tally = { ...world.tally };
    const { score } = tally;
    const seconds = secondsOf(world);
    const wave = mission instanceof Hunt ? mission.wave : null;
    const isWon = plan.kind === "mission" && outcome === "won";
    const medal = isWon ? medalFor(plan.setting, seconds, tally.damageTaken) : null;
    let isBest = false;
    if (isWon && medal) isBest = store.recordMission(plan.setting.id, { medal, score, seconds });
    if (wave !== null && score > 0) isBest = store.recordHunt(plan.setting.terrain, { score, wave });
    this.plot();
    const verdict = mission?.verdict || "Flight ended";
    const cause = outcome === "lost" ? (playerOf(world).wreck?.cause ?? null) : null;
    this.report = { plan, outcome, verdict, cause, seconds, tally, wave, medal, isBest, track };
    return this.report;
  }

  /** The world as it began, and a pilot to fly it as it was flown. The autopilot keeps its plans in the world, so it thinks again. */
  rewind(): { world: World; pilot: Pilot } {
    return {
      world: startWorld(this.plan, this.setup),
      pilot: this.isAutopiloted ? AUTOPILOT : this.tape.play(),
    };
  }

  private plot(): void {
    const player = playerOf(this.world);
    this.track.path.push({ ...siteOf(player), isSeen: isSeen(this.world, player) });
  }
}
