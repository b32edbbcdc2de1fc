/** One flight of the player's, and its record: enough to report on it, and to fly it again exactly. */

import { createWorld } from "../game/create-world.ts";
import { medalFor } from "../game/missions/scripted/medals.ts";
import { isSeen } from "../game/sensors/threats.ts";
import type { Assets, FlightSpec } from "../game/spec/flight-spec.ts";
import { missionScenario, soloFlight } from "../game/spec/flight-spec.ts";
import type { Command } from "../game/state/command.ts";
import { playerOf } from "../game/state/seats.ts";
import { siteOf } from "../game/state/unit.ts";
import { secondsOf, type World } from "../game/state/world.ts";
import { UNITS } from "../game/tables/unit-table.ts";
import { AUTOPILOT, type Pilot } from "../game/trial.ts";
import type { ProgressStore } from "../storage/progress-store.ts";
import type { FlightPlan } from "../ui/lobby.ts";
import type { Track } from "../ui/maps/track-drawing.ts";
import type { Report } from "../ui/pages/debrief.ts";
import { Tape } from "./tape.ts";

const STEPS_PER_TRACK_POINT = 15;

export type Setup = Assets & Pick<FlightSpec, "seed" | "difficulty">;

export function startWorld({ kind, setting }: FlightPlan, { seed, difficulty, ...assets }: Setup): World {
  const scenario = kind === "mission" ? missionScenario(setting) : { ...setting, mode: { type: kind } };
  return createWorld(soloFlight(scenario, seed, difficulty), assets);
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
  command(asked: Command): Command | null {
    this.steps++;
    if (this.isAutopiloted) return null;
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
    if (world.seats[0].outcome) this.conclude();
  }

  /** Closes the record and saves what it earned. Only the first call does, so nothing after the outcome counts. */
  conclude(): Report {
    if (this.report) return this.report;
    const { plan, world, store, track } = this;
    const { mission } = world;
    const [{ outcome }] = world.seats;
    const tally = { ...world.seats[0].tally };
    const { score } = tally;
    const seconds = secondsOf(world);
    const wave = mission.type === "hunt" ? mission.wave : null;
    const isWon = plan.kind === "mission" && outcome === "won";
    const medal = isWon ? medalFor(plan.setting, seconds, tally.damageTaken) : null;
    let isBest = false;
    if (isWon && medal) isBest = store.recordMission(plan.setting.id, { medal, score, seconds });
    if (wave !== null && score > 0) isBest = store.recordHunt(plan.setting.terrain, { score, wave });
    this.plot();
    const verdict = world.seats[0].verdict || "Flight ended";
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
