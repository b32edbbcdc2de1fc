/** A mission from a file, being flown: its objectives in turn, its triggers, its radio and its wind. */
import { playerOf, STEPS_PER_DECISION, STEPS_PER_SECOND, secondsOf, type World } from "../world.ts";
import { Assignment } from "./assignment.ts";
import { Chain } from "./chain.ts";
import type { MissionFile, RadioLine } from "./format.ts";
import { type Goal, type Mission, whyDown } from "./mission.ts";
import { whyLost } from "./objectives.ts";
import { lookAfter } from "./practice.ts";
import { Radio } from "./radio.ts";
import { isDestroyed, Roster } from "./roster.ts";
import { Triggers } from "./triggers.ts";
import { blow } from "./wind.ts";

const TIP_OFF_SECONDS = 2;
/** A win also scores for each point of hull that is left, and for each second under twice the par. */
const POINTS = { objective: 500, perHull: 20, perSecond: 10 } as const;

export class Operation implements Mission {
  /** How many objectives are behind the player. */
  met = 0;
  verdict = "";
  assignment: Assignment;
  readonly chain = new Chain();
  private readonly roster: Roster;
  private readonly triggers: Triggers;
  private readonly voices = new Radio(({ needs }) => !needs || !this.roster.of(needs).every(isDestroyed));

  constructor(
    world: World,
    readonly file: MissionFile,
  ) {
    this.roster = new Roster(world, file);
    this.triggers = new Triggers(world, file, this.roster, this.voices);
    this.assignment = new Assignment(world, this.roster, file.objectives[0]);
    this.assignment.advance();
    blow(world, file.wind);
  }

  get goal(): Goal | null {
    return this.verdict ? null : this.assignment.goal;
  }

  get orders(): string {
    return this.verdict || this.assignment.orders;
  }

  get hint(): string {
    return this.verdict ? "" : this.assignment.hint;
  }

  get radio(): RadioLine | null {
    return this.voices.line;
  }

  get mustStayUnseen(): boolean {
    return this.assignment.entry.unseen;
  }

  advance(world: World): void {
    const { file } = this;
    blow(world, file.wind);
    this.chain.scoreKills(world);
    if (file.objectives.some(({ type }) => type === "practise"))
      lookAfter(playerOf(world), this.assignment.entry.type === "practise");
    this.assignment.advance();
    this.spareSubjects();
    const failure = this.whyFailed(world);
    if (failure) this.end(world, "lost", failure);
    while (!world.outcome && this.assignment.standing.left === 0) this.moveOn(world);

    if (world.outcome === "won" || (!world.outcome && world.tick % STEPS_PER_DECISION === 0))
      this.triggers.advance(this.met);
    if (world.tick % (TIP_OFF_SECONDS * STEPS_PER_SECOND) === 0) this.roster.tipOff();
    this.voices.advance(world);
  }

  signOff(world: World): void {
    this.voices.advance(world);
  }

  /** Whatever is still to be photographed must not be destroyed. */
  private spareSubjects(): void {
    for (const entry of this.file.objectives) {
      if (entry.type !== "scout") continue;
      for (const { unit, progress } of this.roster.of(...entry.groups))
        if (unit) unit.isSpared = progress < 1;
    }
  }

  private whyFailed(world: World): string {
    const reasons = this.file.objectives.slice(this.met).map((entry) => whyLost(this.roster, entry));
    const isMet = this.assignment.standing.left === 0;
    return whyDown(world) || reasons.find(Boolean) || (isMet ? "" : this.assignment.whyFailed());
  }

  private moveOn(world: World): void {
    const { objectives, par } = this.file;
    const { tally } = world;
    tally.score += POINTS.objective;
    world.events.push({ type: "objectiveMet" });
    if (++this.met < objectives.length) {
      // What is sent as an objective begins must be there when it is first judged.
      this.triggers.advance(this.met);
      this.assignment = new Assignment(world, this.roster, objectives[this.met]);
      this.assignment.advance();
      return;
    }
    const spareSeconds = Math.max(0, 2 * par.seconds - secondsOf(world));
    tally.score += Math.round(playerOf(world).health * POINTS.perHull + spareSeconds * POINTS.perSecond);
    this.end(world, "won", "Mission complete");
  }

  private end(world: World, outcome: "won" | "lost", verdict: string): void {
    world.outcome = outcome;
    this.verdict = verdict;
    this.voices.clear();
  }
}
