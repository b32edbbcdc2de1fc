/**
 * A mission file, as it is written: places in metres from the terrain's north-west corner, angles in degrees.
 * The types, the validator and the published JSON Schema all come from these declarations.
 */

import * as v from "valibot";
import { WORLD_METRES } from "../../math/wrap.ts";

import { SURFACES } from "../../terrain/yards.ts";
import { PLAYER_WEAPONS, UNIT_KINDS, UNITS } from "../tables/unit-table.ts";

import { HOURS, WEATHERS } from "./conditions.ts";

export const MISSION_VERSION = 1;
const MOST = {
  units: 2000,
  scenery: 500,
  points: 500,
  objectives: 50,
  triggers: 500,
  yards: 40,
  craters: 300,
  gates: 200,
} as const;

function about<Schema extends v.GenericSchema>(
  text: string,
  schema: Schema,
): v.SchemaWithPipe<readonly [Schema, v.DescriptionAction<v.InferOutput<Schema>, string>]> {
  return v.pipe(schema, v.description(text));
}

function within(least: number, most: number): v.GenericSchema<number> {
  const message = `must be a number from ${least} to ${most}`;
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
}

function text(longest: number): v.GenericSchema<string> {
  const message = `must be text of 1 to ${longest} characters`;
  return v.pipe(v.string(message), v.minLength(1, message), v.maxLength(longest, message));
}

function list<Item extends v.GenericSchema>(
  item: Item,
  least: number,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  const message = `must be a list of ${least} to ${most} entries`;
  return v.pipe(v.array(item, message), v.minLength(least, message), v.maxLength(most, message));
}

function flag(meaning: string): v.OptionalSchema<v.GenericSchema<boolean>, false> {
  return v.optional(about(meaning, v.boolean()), false);
}

function count(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(within(least, most), v.integer("must be a whole number"));
}

/** What a name in a mission may stand for. */
export type Named = "group" | "route" | "objective" | "model" | "terrain";

/** The editor reads `names` to offer what there is, and to follow a change of name. */
function nameOf(names: Named): v.GenericSchema<string> {
  return v.pipe(Name, v.metadata({ names }));
}

const Name = text(64);
const Group = nameOf("group");
const Names = list(Group, 1, MOST.units);
const Metres = within(0, WORLD_METRES);
const Seconds = within(0, 3600);
const Heading = v.optional(about("Clockwise from north.", within(-360, 360)), 0);
const PLACE = {
  x: about("Metres east of the terrain's west edge.", Metres),
  z: about("Metres south of the terrain's north edge.", Metres),
};
const Point = about("[x, z]", v.strictTuple([Metres, Metres], "must be a pair of numbers: [x, z]"));
const Rounds = v.optional(count(0, 9999), 0);
const KINDS = UNIT_KINDS.filter((kind) => kind !== "player" && kind !== "drone" && !UNITS[kind].isPart);

const Route = v.strictObject({
  points: list(Point, 2, MOST.points),
  loops: flag("It goes round and round. If not, it ends at its last point."),
  paved: flag("A dirt road is laid along it."),
  metresPerSecond: v.optional(about("The speed of travel, until the alarm is raised.", within(1, 150))),
});

const Wind = v.strictObject({
  fromDegrees: Heading,
  metresPerSecond: within(0, 35),
  gusts: v.optional(about("The share by which it rises and falls.", within(0, 1)), 0),
});

const Yard = v.strictObject({
  ...PLACE,
  radiusMetres: within(10, 160),
  lengthMetres: v.optional(about("It is stretched by this much along its heading.", within(0, 400)), 0),
  headingDegrees: Heading,
  surface: v.optional(v.picklist(SURFACES), "ground"),
});

const Unit = v.strictObject({
  kind: v.picklist(KINDS),
  group: v.optional(about("A name for objectives and triggers to use. Units may share one.", Name)),
  ...PLACE,
  headingDegrees: Heading,
  model: v.optional(
    about('For a building: the model that it wears. A "target" must have one.', nameOf("model")),
  ),
  label: v.optional(about("For a building: what the cockpit calls it.", text(16))),
  health: v.optional(
    about("For a building: the damage that destroys it. A hangar has 110.", within(1, 10_000)),
  ),
  skill: v.optional(about("How well it shoots.", within(0, 1)), 0.6),
  route: v.optional(
    about(
      "The route that it follows, from the point after the nearest. A wingman leaves by it.",
      nameOf("route"),
    ),
  ),
  radar: v.optional(about("The group of the radar without which it is half blind.", Group)),
  hunts: v.optional(about('The group, or "player", that this aircraft seeks out.', Group)),
  reserve: flag("It is not in the world until a trigger sends its group."),
  parked: flag("It waits where it is until a trigger sends its group."),
  concealed: flag("It is on no map until it is seen or gives itself away."),
  blinded: flag("It is half blind from the start, as if its radar were destroyed."),
  blanks: flag("Its shots do no harm."),
});

const COMMON_FIELDS = {
  id: v.optional(about("A name for triggers to use.", Name)),
  text: about("The order, as the briefing and the cockpit show it.", text(48)),
  hint: v.optional(
    about(
      "Stays on the screen until the player has made a start. {fire} stands for the player's key.",
      text(160),
    ),
  ),
  via: v.optional(about("Waypoints that the arrow leads through first.", list(Point, 0, MOST.points)), []),
  seconds: v.optional(about("It fails if it is current for longer than this.", within(1, 3600))),
  secret: flag("It is on no list or map until it becomes current."),
  unseen: flag("It fails if an enemy completes a lock on the player."),
};
const MayLose = v.optional(about("How many of them may be lost.", count(0, MOST.units)), 0);

function objective<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  meaning: string,
  entries: Entries,
): v.StrictObjectSchema<{ type: v.GenericSchema<Type> } & typeof COMMON_FIELDS & Entries, undefined> {
  return v.strictObject({ type: about(meaning, v.literal(type)), ...COMMON_FIELDS, ...entries });
}

const Gate = v.strictObject({
  ...PLACE,
  heightMetres: v.optional(about("Of its middle, above the ground or the water.", within(0, 200)), 14),
  radiusMetres: v.optional(within(10, 100), 26),
});

export const SKILLS = ["fly", "climb", "descend", "popUp", "hide", "parry", "boost"] as const;

const Objective = v.variant("type", [
  objective("destroy", "Destroy every unit of the groups.", { groups: Names }),
  objective("intercept", "Destroy them before they reach the end of their routes.", {
    groups: Names,
    mayEscape: v.optional(count(0, MOST.units), 0),
  }),
  objective("escort", "See them to the end of their routes.", { groups: Names, mayLose: MayLose }),
  objective("defend", "Keep them standing until the attackers are destroyed.", {
    groups: Names,
    mayLose: MayLose,
    against: Names,
  }),
  objective("reach", "Fly to a place.", { ...PLACE, radiusMetres: v.optional(within(20, 1000), 80) }),
  objective("scout", "Hold each of them in the sight, from near enough.", {
    groups: Names,
    withinMetres: v.optional(within(100, 900), 450),
  }),
  objective("rescue", "Land beside each party of survivors.", { groups: Names }),
  objective("carry", "Bring each load to a pad on the hook.", { groups: Names, to: Group }),
  objective("land", "Land on a pad.", { on: Group }),
  objective("race", "Fly through the gates in order.", { gates: list(Gate, 1, MOST.gates) }),
  objective("practise", "Show a skill. The arrow points to the place.", {
    skill: v.picklist(SKILLS),
    ...PLACE,
  }),
]);

const Line = v.strictObject({
  from: text(24),
  text: text(160),
  needs: v.optional(about("It is not spoken once this group is destroyed.", Group)),
});

const Trigger = v.strictObject({
  when: v.variant("type", [
    v.strictObject({ type: about("The mission starts.", v.literal("start")) }),
    v.strictObject({
      type: about("An objective becomes current.", v.literal("began")),
      objective: nameOf("objective"),
    }),
    v.strictObject({
      type: about("An objective is met.", v.literal("done")),
      objective: nameOf("objective"),
    }),
    v.strictObject({
      type: about("This many of a group are gone, or else all.", v.literal("destroyed")),
      group: Group,
      count: v.optional(count(1, MOST.units)),
    }),
    v.strictObject({
      type: about("One of a group has less than this share of its health.", v.literal("hurt")),
      group: Group,
      below: v.optional(within(0, 1), 1),
    }),
    v.strictObject({
      type: about("The player, or one of a group, comes near a place.", v.literal("near")),
      group: v.optional(Group),
      ...PLACE,
      radiusMetres: within(1, WORLD_METRES),
    }),
    v.strictObject({
      type: about("An enemy, or one of a group, completes a lock on the player.", v.literal("spotted")),
      group: v.optional(Group),
    }),
  ]),
  delaySeconds: v.optional(Seconds, 0),
  needs: v.optional(about("It does nothing once this group is destroyed.", Group)),
  wind: v.optional(about("The wind from then on.", Wind)),
  radio: v.optional(list(Line, 0, 20), []),
  send: v.optional(about("Groups that enter, or set off.", list(Group, 0, MOST.units)), []),
  alert: v.optional(about("Groups that are told where the player is.", list(Group, 0, MOST.units)), []),
});

export const MissionSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(MISSION_VERSION),
  id: v.pipe(
    v.string(),
    v.regex(/^[a-z0-9][a-z0-9-]{0,39}$/, "must be up to 40 small letters, figures and hyphens"),
  ),
  title: text(32),
  terrain: about("A shipped terrain's id, or an imported one's name.", nameOf("terrain")),
  briefing: v.optional(text(480)),
  epilogue: v.optional(about("Shown after a win.", text(320))),
  hour: v.optional(v.picklist(HOURS), "day"),
  weather: v.optional(v.picklist(WEATHERS), "clear"),
  wind: v.optional(Wind, { metresPerSecond: 0 }),
  start: v.strictObject({ ...PLACE, headingDegrees: Heading, metresPerSecond: v.optional(within(0, 80), 0) }),
  loadout: v.optional(
    about(
      "Rounds carried. Left out, it is the full load.",
      v.strictObject(v.entriesFromList(PLAYER_WEAPONS, Rounds)),
    ),
  ),
  par: v.optional(
    about(
      "Beating one of these earns silver, and both gold.",
      v.strictObject({ seconds: Seconds, damage: within(0, 1000) }),
    ),
    { seconds: 300, damage: 50 },
  ),
  medalSeconds: v.optional(
    about(
      "With these, time alone earns the medals, and not the par.",
      v.strictObject({ gold: Seconds, silver: Seconds }),
    ),
  ),
  routes: v.optional(v.record(Name, Route), {}),
  yards: v.optional(
    about("Ground that is levelled, and raised clear of any water.", list(Yard, 0, MOST.yards)),
    [],
  ),
  craters: v.optional(
    about(
      "Marks of earlier fighting.",
      list(v.strictObject({ ...PLACE, radiusMetres: within(1, 60) }), 0, MOST.craters),
    ),
    [],
  ),
  scenery: v.optional(
    list(v.strictObject({ model: nameOf("model"), ...PLACE, headingDegrees: Heading }), 0, MOST.scenery),
    [],
  ),
  units: v.optional(list(Unit, 0, MOST.units), []),
  objectives: about("In the order that they are to be met.", list(Objective, 1, MOST.objectives)),
  triggers: v.optional(about("Each fires once.", list(Trigger, 0, MOST.triggers)), []),
});

export type MissionFile = v.InferOutput<typeof MissionSchema>;
/** A mission as it may be written, with its defaults left out. */
export type MissionInput = v.InferInput<typeof MissionSchema>;
export type UnitEntry = MissionFile["units"][number];
export type ObjectiveEntry = MissionFile["objectives"][number];
export type GateEntry = v.InferOutput<typeof Gate>;
export type TriggerEntry = MissionFile["triggers"][number];
export type RadioLine = TriggerEntry["radio"][number];

/** The models that a mission names, once each. */
export function modelsOf({ scenery, units }: MissionFile): string[] {
  return [...new Set([...scenery, ...units].flatMap(({ model }) => model ?? []))];
}
