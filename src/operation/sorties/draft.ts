/** A sortie's mission file while it is being written. It turns the map's unwrapped coordinates into the world's. */
import * as v from "valibot";
import {
  MISSION_VERSION,
  type MissionFile,
  type MissionInput,
  MissionSchema,
} from "../../game/spec/mission-format.ts";
import type { Site } from "../../game/state/site.ts";
import { UNITS, type UnitKind } from "../../game/tables/unit-table.ts";
import { DEGREE, signedAngle } from "../../math/angle.ts";
import { pick, type Random } from "../../math/random.ts";
import { wrap } from "../../math/wrap.ts";
import type { Path } from "../ground/geometry.ts";
import { SIDE, type Survey } from "../ground/survey.ts";
import { type Operation, type Orders, type Place, STRIKES } from "../state/operation.ts";
import { TIERS } from "../state/tiers.ts";
import { BRIEFINGS } from "./text/briefings.ts";
import { RADIO, type RadioCue } from "./text/radio.ts";

type ListOf<Key extends keyof MissionInput> = NonNullable<MissionInput[Key]>;
type UnitInput = ListOf<"units">[number];
export type UnitOptions = Partial<Omit<UnitInput, "kind" | "x" | "z" | "headingDegrees">>;
export type TriggerInput = ListOf<"triggers">[number];
export type When = TriggerInput["when"];
type ObjectiveInput = ListOf<"objectives">[number];
/** What fills a line's `$place` and `$way`. `$place` is the sortie's own unless it is given. */
type Words = { readonly place?: string; readonly way?: string };
export type Placed = Site & { readonly heading?: number };

const SKILL = { first: 0.2, perSortie: 0.05 } as const;

export class Draft {
  /** The place that the orders name. It is the `target` too if the sortie is flown against it. */
  readonly place: Place;
  readonly target: Place | null;
  /** Where the player will be once the objectives so far are met, and the way there. */
  cursor: Site;
  readonly route: Site[] = [];
  /** Cells that a unit stands on or will drive over. */
  readonly busy = new Uint8Array(SIDE * SIDE);
  /** Keys of the lines that it has used. */
  readonly lines: string[] = [];
  readonly skill: number;
  readonly parts: Required<
    Pick<MissionInput, "units" | "scenery" | "yards" | "craters" | "routes" | "objectives" | "triggers">
  > = {
    units: [],
    scenery: [],
    yards: [],
    craters: [],
    routes: {},
    objectives: [],
    triggers: [],
  };
  private readonly counts = new Map<string, number>();

  constructor(
    readonly war: Operation,
    readonly orders: Orders,
    readonly survey: Survey,
    readonly random: Random,
  ) {
    this.place = war.places[orders.place];
    this.target = orders.type === "finale" || STRIKES[this.place.type] === orders.type ? this.place : null;
    this.cursor = this.place;
    this.skill = SKILL.first + SKILL.perSortie * war.sorties.length + TIERS[war.setup.tier].skill;
  }

  /** The moment that the objective which is added next becomes current. */
  get nextBegins(): When {
    return { type: "began", objective: objectiveId(this.parts.objectives.length) };
  }

  /** The moment that the objective which was added last is met. */
  get lastIsMet(): When {
    return { type: "done", objective: objectiveId(this.parts.objectives.length - 1) };
  }

  /** A name for a group or a route that nothing else has. */
  name(stem: string): string {
    const count = (this.counts.get(stem) ?? 0) + 1;
    this.counts.set(stem, count);
    return `${stem}-${count}`;
  }

  unit(kind: UnitKind, site: Placed, options: UnitOptions = {}): void {
    const hasCrew = options.skill !== undefined || (UNITS[kind].loadout && !UNITS[kind].side);
    const skill = hasCrew ? { skill: hundredths(Math.min(1, options.skill ?? this.skill)) } : {};
    this.parts.units.push({ kind: kind as UnitInput["kind"], ...poseOf(site), ...options, ...skill });
  }

  scenery(model: string, site: Placed): void {
    this.parts.scenery.push({ model, ...poseOf(site) });
  }

  /** Returns its name. */
  addRoute(path: Path, options: Omit<ListOf<"routes">[string], "points">): string {
    const name = this.name(options.metresPerSecond ? "route" : "road");
    this.parts.routes[name] = { points: pointsOf(path), ...options };
    return name;
  }

  objective(entry: ObjectiveInput): void {
    const { objectives } = this.parts;
    objectives.push({ id: objectiveId(objectives.length), ...entry });
  }

  /** A line of the `cue` is spoken with it, if one is left that this operation has not heard. */
  trigger(entry: TriggerInput, cue?: RadioCue, words?: Words): void {
    const line = cue && this.fresh(cue, RADIO[cue]);
    const radio = line ? [{ from: line[0], text: this.fill(line[1], words) }] : [];
    if (line || entry.send || entry.alert || entry.wind) this.parts.triggers.push({ ...entry, radio });
  }

  say(when: When, cue: RadioCue, words?: Words): void {
    this.trigger({ when }, cue, words);
  }

  finish(header: Pick<MissionInput, "title" | "start" | "hour" | "weather" | "wind" | "par">): MissionFile {
    const { war, orders } = this;
    const briefing = this.fresh(`briefing.${orders.type}`, BRIEFINGS[orders.type]);
    return v.parse(MissionSchema, {
      version: MISSION_VERSION,
      id: `sortie-${war.sorties.length + 1}-${orders.type}`,
      terrain: war.setup.terrain,
      briefing: briefing && this.fill(briefing),
      ...header,
      ...this.parts,
    });
  }

  private fresh<Line>(cue: string, lines: readonly Line[]): Line | undefined {
    const keyOf = (line: Line): string => `${cue}.${lines.indexOf(line)}`;
    const left = lines.filter(
      (line) => !this.war.spoken.includes(keyOf(line)) && !this.lines.includes(keyOf(line)),
    );
    if (left.length === 0) return undefined;
    const line = pick(this.random, left);
    this.lines.push(keyOf(line));
    return line;
  }

  private fill(text: string, { place = this.place.name, way = "" }: Words = {}): string {
    return text.replaceAll("$place", place).replaceAll("$way", way);
  }
}

/** A site as a mission file has it. */
export function inWorld({ x, z }: Site): Site {
  return { x: wrap(Math.round(x)), z: wrap(Math.round(z)) };
}

export function poseOf(site: Placed): Site & { headingDegrees: number } {
  // Adding zero turns -0, which JSON cannot keep, into 0.
  return { ...inWorld(site), headingDegrees: Math.round(signedAngle(site.heading ?? 0) / DEGREE) + 0 };
}

export function pointsOf(path: Path): [number, number][] {
  return path.map(inWorld).map(({ x, z }) => [x, z]);
}

export function near(site: Site, radiusMetres: number, group?: string): When {
  return { type: "near", ...inWorld(site), radiusMetres, ...(group && { group }) };
}

function objectiveId(index: number): string {
  return `step-${index + 1}`;
}

function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}
