/** Checks that every name in a mission refers to something, and to something of the right kind. */

import { groupIndexesOf, PLAYER_GROUP } from "../game/missions/scripted/roster.ts";
import type { MissionFile, ObjectiveEntry, UnitEntry } from "../game/spec/mission-format.ts";
import { UNITS } from "../game/tables/unit-table.ts";
import type { Fault, Path } from "./json-file.ts";
import { quote } from "./quote.ts";

type Need = readonly [words: string, holds: (unit: UnitEntry, file: MissionFile) => boolean];

const isGoingSomewhere = ({ route }: UnitEntry, { routes }: MissionFile): boolean =>
  route !== undefined && routes[route]?.loops === false;

const ANY: Need = ["", () => true];
const ENEMIES: Need = ["enemies", ({ kind }) => !UNITS[kind].side];
const FRIENDS: Need = ["friends", ({ kind }) => UNITS[kind].side === "friend"];
const PADS: Need = [
  "pads that are there from the start",
  ({ kind, reserve }) => UNITS[kind].resupplies === "landing" && !reserve,
];

const NEEDS: Readonly<Partial<Record<ObjectiveEntry["type"], Need>>> = {
  destroy: ENEMIES,
  scout: ["enemies that do not come apart in stages", ({ kind }) => !UNITS[kind].side && !UNITS[kind].boss],
  intercept: [
    "enemies on a route that ends",
    (unit, file) => ENEMIES[1](unit, file) && isGoingSomewhere(unit, file),
  ],
  escort: [
    "friends on a route that ends",
    (unit, file) => FRIENDS[1](unit, file) && isGoingSomewhere(unit, file),
  ],
  defend: FRIENDS,
  rescue: ["survivors", ({ kind }) => UNITS[kind].isPassenger === true],
  carry: ["cargo", ({ kind }) => UNITS[kind].isLiftable === true],
};

/** The actions that a text may name in braces. Input lies above this layer, so a test holds the two lists together. */
// biome-ignore format: a list
export const PROMPT_ACTIONS: readonly string[] = [
  "forward", "back", "turnLeft", "turnRight", "strafeLeft", "strafeRight", "higher", "lower", "popUp", "faceThreat",
  "fire", "nextTarget", "decoy", "sendWingman", "hook", "weapon1", "weapon2", "weapon3", "weapon4", "weapon5",
  "nextWeapon", "map", "nightVision", "indicators", "view", "detail", "pause", "quit", "confirm", "missile", "boost",
];

/** Looks through every text under `path`. */
function* promptFaults(value: unknown, path: Path): Generator<Fault> {
  if (typeof value === "string") {
    for (const [prompt, action] of value.matchAll(/\{(\w+)\}/g))
      if (!PROMPT_ACTIONS.includes(action))
        yield { path, cause: `has ${quote(prompt)}, but there is no such key` };
  } else if (typeof value === "object" && value !== null) {
    for (const [key, part] of Object.entries(value))
      yield* promptFaults(part, [...path, Array.isArray(value) ? Number(key) : key]);
  }
}

export function* namingFaults(file: MissionFile): Generator<Fault> {
  const checked = new Set<string>();
  function* group(path: Path, name: string | undefined, [words, holds]: Need): Generator<Fault> {
    const question = `${words}: ${name}`;
    if (name === undefined || checked.has(question)) return;
    checked.add(question);
    const members = groupIndexesOf(file).get(name);
    if (!members) yield { path, cause: `is ${quote(name)}, but no unit has that group` };
    else if (!members.every((index) => holds(file.units[index], file)))
      yield { path, cause: `must name a group of ${words}` };
  }
  function* groups(path: Path, names: readonly string[], need: Need): Generator<Fault> {
    for (const [index, name] of names.entries()) yield* group([...path, index], name, need);
  }

  for (const [index, unit] of file.units.entries()) {
    const { airframe, chassis, boss, side } = UNITS[unit.kind];
    const at = (key: keyof UnitEntry): Path => ["units", index, key];
    if (unit.route !== undefined && !Object.hasOwn(file.routes, unit.route))
      yield { path: at("route"), cause: `is ${quote(unit.route)}, but there is no such route` };
    if (unit.route !== undefined && !(airframe || chassis || boss?.topMetresPerSecond))
      yield { path: at("route"), cause: `cannot be followed by a ${unit.kind}` };
    if (unit.hunts !== undefined && (!airframe || side))
      yield { path: at("hunts"), cause: "is for enemy aircraft only" };
    if (unit.concealed && side) yield { path: at("concealed"), cause: "is for enemies only" };
    if (unit.hunts !== PLAYER_GROUP) yield* group(at("hunts"), unit.hunts, FRIENDS);
    yield* group(at("radar"), unit.radar, ENEMIES);
    if (unit.reserve && unit.group === undefined)
      yield { path: at("reserve"), cause: "needs a group to be sent by" };
  }

  // Routes hold no text, and may hold most of the file.
  yield* promptFaults({ ...file, routes: null }, []);

  const ids = file.objectives.map(({ id }) => id);
  for (const [index, objective] of file.objectives.entries()) {
    const at = (key: string): Path => ["objectives", index, key];
    if (objective.id !== undefined && ids.indexOf(objective.id) < index)
      yield { path: at("id"), cause: "is already that of another objective" };
    if ("groups" in objective) yield* groups(at("groups"), objective.groups, NEEDS[objective.type] ?? ANY);
    if (objective.type === "defend") yield* groups(at("against"), objective.against, ENEMIES);
    if (objective.type === "carry") yield* group(at("to"), objective.to, PADS);
    if (objective.type === "land") yield* group(at("on"), objective.on, PADS);
  }

  for (const [index, { when, needs, send, alert, radio }] of file.triggers.entries()) {
    const at = (...keys: string[]): Path => ["triggers", index, ...keys];
    if ("objective" in when && !ids.includes(when.objective))
      yield {
        path: at("when", "objective"),
        cause: `is ${quote(when.objective)}, but no objective has that id`,
      };
    if ("group" in when) yield* group(at("when", "group"), when.group, ANY);
    yield* group(at("needs"), needs, ANY);
    for (const [index, line] of radio.entries())
      yield* group([...at("radio"), index, "needs"], line.needs, ANY);
    yield* groups(at("send"), send, ANY);
    yield* groups(at("alert"), alert, ENEMIES);
  }
}
