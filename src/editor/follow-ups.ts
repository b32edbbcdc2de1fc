/** What an edit implies, and a player should not have to do by hand. */
import { type Draft, produce } from "immer";
import { PLAYER_GROUP } from "../game/missions/scripted/roster.ts";
import type { MissionFile } from "../game/spec/mission-format.ts";
import { UNITS } from "../game/tables/unit-table.ts";
import { addObjective } from "./blanks.ts";
import { groupsOfObjectives, isAtTheEnd, namesIn, type Own, referencesIn, setValue } from "./names.ts";
import { orderFor } from "./sentences.ts";

const LONGEST_ID = 40;

export function idFor(title: string): string {
  const words = title.toLowerCase().match(/[a-z0-9]+/g) ?? ["mission"];
  return words.join("-").slice(0, LONGEST_ID);
}

/** `say` is told of whatever the player might not expect. */
export function withFollowUps(
  before: MissionFile,
  after: MissionFile,
  say: (words: string) => void,
): MissionFile {
  const named = (["group", "route", "objective"] as const).reduce(
    (file, what) => forgetGone(before, file, what),
    after,
  );
  if (named.objectives.length < after.objectives.length)
    say("An objective had nothing left to be about, and has gone too.");
  return produce(named, (file) => {
    dropUnusedRoutes(before, named, file);
    holdBackSent(before, named, file, say);
    const automatic = before.objectives
      .filter((each) => each.text === orderFor(each))
      .map(({ text }) => text);
    for (const objective of file.objectives)
      if (automatic.includes(objective.text)) objective.text = orderFor(objective);
    if (before.title !== after.title && before.id === idFor(before.title)) file.id = idFor(after.title);
  });
}

/** A name that has gone leaves the lists and the optional fields that held it. An objective left with nothing goes too. */
function forgetGone(before: MissionFile, after: MissionFile, what: Own): MissionFile {
  const left = new Set(namesIn(after, what));
  const gone = new Set(namesIn(before, what).filter((name) => !left.has(name)));
  if (gone.size === 0) return after;
  return produce(after, (file) => {
    // Without its group, a trigger would mean something else. It is left as a fault.
    for (const { path, field, name } of referencesIn(after, what).reverse())
      if (gone.has(name) && !path.includes("when") && (field.isOptional || typeof path.at(-1) === "number"))
        setValue(file, path, undefined);
    const kept = file.objectives.filter((each) => !("groups" in each) || each.groups.length > 0);
    if (what === "group" && kept.length > 0 && kept.length < file.objectives.length) file.objectives = kept;
  });
}

function dropUnusedRoutes(before: MissionFile, after: MissionFile, file: Draft<MissionFile>): void {
  const used = new Set(after.units.map(({ route }) => route));
  for (const { route } of before.units)
    if (route !== undefined && !used.has(route)) delete file.routes[route];
}

/** A group that a trigger now sends is made to wait for it. One that no trigger sends any more stops waiting. */
function holdBackSent(
  before: MissionFile,
  after: MissionFile,
  file: Draft<MissionFile>,
  say: (words: string) => void,
): void {
  const [was, is] = [before, after].map(({ triggers }) => new Set(triggers.flatMap(({ send }) => send)));
  for (const group of new Set([...was, ...is])) {
    if (was.has(group) === is.has(group)) continue;
    const members = file.units.filter((unit) => unit.group === group);
    if (was.has(group)) {
      // An objective sends for its own reserves.
      const isAwaited = groupsOfObjectives(after).includes(group);
      for (const unit of members) Object.assign(unit, { parked: false, reserve: unit.reserve && isAwaited });
      if (members.length > 0 && !members[0].reserve)
        say(`Nothing sends “${group}” now, so it is there from the start.`);
    } else if (members.length > 0 && !members.some(({ reserve, parked }) => reserve || parked)) {
      for (const unit of members) {
        const { airframe, side } = UNITS[unit.kind];
        unit[unit.route !== undefined && !airframe ? "parked" : "reserve"] = true;
        if (airframe && !side && unit.route === undefined) unit.hunts ??= PLAYER_GROUP;
      }
      const isLastFight =
        !UNITS[members[0].kind].side &&
        after.triggers.some(({ when, send }) => send.includes(group) && isAtTheEnd(after, when));
      if (isLastFight) addObjective(file, { type: "destroy", groups: [group], secret: true }, file.start);
      const objective = isLastFight
        ? " The mission would have ended just then, so destroying it is now the last objective."
        : "";
      say(
        `“${group}” will now wait ${members[0].parked ? "where it is" : "out of sight"} until it is sent in.${objective}`,
      );
    }
  }
}
