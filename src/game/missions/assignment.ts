/** The objective that is current: its waypoints, its clock, and the guards against its never ending. */
import { levelDistance } from "../../math/wrap.ts";
import { isSpottedBy } from "../sensors/threats.ts";
import { siteOf, type Unit } from "../unit.ts";
import { playerOf, type Site, STEP_SECONDS, type World } from "../world.ts";
import type { ObjectiveEntry } from "./format.ts";
import { type Goal, goalAt } from "./mission.ts";
import { hasArrived, pursue, type Standing } from "./objectives.ts";
import { isPresent, isWaiting, present, type Roster, sitesOf } from "./roster.ts";
import { canStillKill, supplyRun } from "./stores.ts";

const WAYPOINT_METRES = 75;
const HINT_SECONDS = 14;
/** If no trigger has sent what the objective is waiting for after this long, it comes by itself. */
const LULL_SECONDS = 10;
const STUCK = { seconds: 60, metres: 20 } as const;
const FIGHTS: readonly ObjectiveEntry["type"][] = ["destroy", "intercept", "escort", "defend"];

export class Assignment {
  standing: Standing = { left: 1, pending: [], goal: null, progress: 0 };
  goal: Goal | null = null;
  /** The objective's own words, unless supplies must come first. */
  orders = "";
  /** What the leading quarry of an intercept has still to go, and the share of its run that is behind it. */
  escape: { readonly metres: number; readonly share: number } | null = null;
  private longestEscapeMetres = 1;
  private seconds = 0;
  private hasMadeHeadway = false;
  private waypoints: readonly Site[];
  private lullSeconds = 0;
  private stuckSeconds = 0;
  private leastToGo = Infinity;
  private idleCount = 0;

  constructor(
    private readonly world: World,
    private readonly roster: Roster,
    readonly entry: ObjectiveEntry,
  ) {
    this.waypoints = sitesOf(entry.via);
  }

  /** It stays until it has been read, and the player has made a start on what it says. */
  get hint(): string {
    return this.hasMadeHeadway && this.seconds > HINT_SECONDS ? "" : (this.entry.hint ?? "");
  }

  get secondsLeft(): number {
    return (this.entry.seconds ?? Infinity) - this.seconds;
  }

  advance(): void {
    const { world } = this;
    const before = this.seconds > 0 ? this.standing.left + this.waypoints.length : 0;
    this.seconds += STEP_SECONDS;
    this.standing = pursue(world, this.roster, this.entry, this.standing.progress);
    const { goal } = this.standing;
    if (goal) this.passWaypoints({ x: goal.body.position[0], z: goal.body.position[2] });
    const task = goal?.task === "deliver" ? "deliver" : "go";
    const isDetour = this.waypoints.length > 0 && goal?.task !== "hook";
    const quarry = goal?.unit?.team === "foe" ? goal.unit : null;
    const supplies = supplyRun(world, FIGHTS.includes(this.entry.type), quarry);
    this.goal = supplies ?? (isDetour ? goalAt(world, this.waypoints[0], task, "Waypoint") : goal);
    this.orders = supplies?.label ?? this.entry.text;
    if (this.entry.type === "intercept") this.watchEscape();
    this.hasMadeHeadway ||= this.entry.type !== "land" && this.standing.left + this.waypoints.length < before;
    this.keepMoving();
  }

  /** Empty while it can still be met. */
  whyFailed(): string {
    const { world, entry } = this;
    const player = playerOf(world);
    const spotter = entry.unseen ? world.teams.foe.find((foe) => isSpottedBy(player, foe)) : undefined;
    if (spotter) return `Spotted by the ${spotter.spec.label.toLowerCase()}`;
    if (this.secondsLeft <= 0) return "Out of time";
    if (this.stuckSeconds > STUCK.seconds) return "The way is blocked";
    return this.isOutOfAmmunition() ? "Out of ammunition" : "";
  }

  private isOutOfAmmunition(): boolean {
    const { world, entry, standing } = this;
    if (standing.goal?.task !== "attack" && standing.goal?.task !== "chase") return false;
    const beyondUs = present(standing.pending).filter((quarry) => !canStillKill(world, quarry));
    if (entry.type !== "intercept") return beyondUs.length > 0;
    return beyondUs.length + this.roster.of(...entry.groups).filter(hasArrived).length > entry.mayEscape;
  }

  private watchEscape(): void {
    const metres = Math.min(...present(this.standing.pending).map(metresToGo));
    if (metres < Infinity) this.longestEscapeMetres = Math.max(this.longestEscapeMetres, metres);
    this.escape = metres < Infinity ? { metres, share: 1 - metres / this.longestEscapeMetres } : null;
  }

  /** Waypoints only advise: one is behind the player once the player is at it, or nearer to the next. */
  private passWaypoints(end: Site): void {
    if (this.standing.goal?.task === "hook") {
      // They lead a load home, so they start afresh for each.
      this.waypoints = sitesOf(this.entry.via);
      return;
    }
    const [x, , z] = playerOf(this.world).body.position;
    const gaps = [...this.waypoints, end].map((site) => levelDistance(x, z, site.x, site.z));
    const reached = gaps.findLastIndex((metres) => metres < WAYPOINT_METRES);
    this.waypoints = this.waypoints.slice(reached >= 0 ? reached + 1 : Number(gaps[1] < gaps[0]));
  }

  private keepMoving(): void {
    const { pending } = this.standing;
    const isEscort = this.entry.type === "escort";
    const idle = pending.filter(isEscort ? isWaiting : (member) => !isPresent(member));
    this.lullSeconds =
      idle.length > 0 && idle.length === pending.length ? this.lullSeconds + STEP_SECONDS : 0;
    if (this.lullSeconds > LULL_SECONDS)
      this.roster.send(idle.filter(({ entry }) => entry.group === idle[0].entry.group));
    if (!isEscort) return;
    const toGo = present(pending).reduce((sum, unit) => sum + metresToGo(unit), 0);
    const isGettingOn = toGo < this.leastToGo - STUCK.metres || idle.length !== this.idleCount;
    this.stuckSeconds = isGettingOn ? 0 : this.stuckSeconds + STEP_SECONDS;
    if (isGettingOn) this.leastToGo = toGo;
    this.idleCount = idle.length;
  }
}

function metresToGo(unit: Unit): number {
  const stops = [siteOf(unit), ...unit.plan.route.slice(unit.plan.waypoint)];
  return stops
    .slice(1)
    .reduce((sum, { x, z }, leg) => sum + levelDistance(stops[leg].x, stops[leg].z, x, z), 0);
}
