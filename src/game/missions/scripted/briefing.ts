/** What is known of a mission before it is flown, as places for a map. */

import type { MissionFile, ObjectiveEntry, UnitEntry } from "../../spec/mission-format.ts";
import type { Site } from "../../state/site.ts";
import { UNITS, type UnitKind } from "../../tables/unit-table.ts";
import { WEAPONS } from "../../tables/weapon-table.ts";
import { sitesOf } from "./roster.ts";

interface Threat extends Site {
  readonly kind: UnitKind;
  readonly label: string;
  /** How far it can both see and shoot or, if it is unarmed, see. */
  readonly rangeMetres: number;
  readonly isAirborne: boolean;
}

export interface Briefing {
  /** The start, then the waypoints and the objectives in order. Each leg takes the short way round the world. */
  readonly route: readonly Site[];
  /** Objectives are numbered from 1. */
  readonly marks: readonly (Site & { readonly number: number })[];
  readonly threats: readonly Threat[];
  readonly friends: readonly (Site & { readonly kind: UnitKind })[];
  /** The one-way routes of the units that are known. */
  readonly lanes: readonly (readonly Site[])[];
}

/** Those that the player has been told of, once `met` are done. */
export function knownObjectives({ objectives }: MissionFile, met = 0): ObjectiveEntry[] {
  return objectives.filter(({ secret }, index) => !secret || index <= met);
}

export function briefingOf(file: MissionFile): Briefing {
  const known = file.units.filter(({ reserve, concealed }) => !reserve && !concealed);
  const stops = knownObjectives(file).map((objective) => stopsOf(file, objective));
  // A wingman's route is only its way home.
  const routeNames = new Set(
    known.filter(({ kind }) => !UNITS[kind].followsLeader).map(({ route }) => route),
  );
  return {
    route: [file.start, ...stops.flatMap(({ path }) => path)].map(({ x, z }) => ({ x, z })),
    marks: stops.map(({ mark: { x, z } }, index) => ({ x, z, number: index + 1 })),
    threats: known.filter(({ kind }) => !UNITS[kind].side).map(threatOf),
    friends: known.filter(({ kind }) => UNITS[kind].side).map(({ kind, x, z }) => ({ kind, x, z })),
    lanes: [...routeNames].map((route) => laneOf(file, { route })).filter((lane) => lane.length > 0),
  };
}

/** The mark is where the objective is settled, which is not always where its units begin. */
function stopsOf(file: MissionFile, objective: ObjectiveEntry): { mark: Site; path: Site[] } {
  const firstOf = (group: string): UnitEntry => file.units.filter((unit) => unit.group === group)[0];
  const via = sitesOf(objective.via);
  const through = (...sites: Site[]) => ({ mark: sites[0], path: [...via, ...sites] });
  switch (objective.type) {
    case "reach":
    case "practise":
      return through(objective);
    case "race":
      return { mark: objective.gates[objective.gates.length - 1], path: [...via, ...objective.gates] };
    case "land":
      return through(firstOf(objective.on));
    case "carry": {
      const load = firstOf(objective.groups[0]);
      return { mark: load, path: [load, ...via, firstOf(objective.to)] };
    }
    case "escort": {
      const charge = firstOf(objective.groups[0]);
      const lane = laneOf(file, charge);
      const end = lane.at(-1) ?? charge;
      return objective === file.objectives[0] ? { mark: end, path: [...via, ...lane, end] } : through(end);
    }
    case "defend": {
      const charge = firstOf(objective.groups[0]);
      const attack = through(firstOf(objective.against[0]));
      return laneOf(file, charge).length > 0 ? attack : { ...attack, path: [...via, charge] };
    }
    case "destroy":
      return through(
        ...objective.groups
          .map(firstOf)
          .map((unit) => (hasLeft(file, objective, unit) && laneOf(file, unit).at(-1)) || unit),
      );
    default:
      return through(...objective.groups.map(firstOf));
  }
}

/** Its route, if that is one-way. Otherwise it is empty. */
function laneOf({ routes }: MissionFile, { route }: Pick<UnitEntry, "route">): readonly Site[] {
  return route && !routes[route].loops ? sitesOf(routes[route].points) : [];
}

/** Whether a unit with a route has set off before this objective begins. */
function hasLeft(file: MissionFile, objective: ObjectiveEntry, { reserve, parked }: UnitEntry): boolean {
  return objective !== file.objectives[0] && !reserve && !parked;
}

/** The range of a kind's longest-ranged weapon; 0 if it is unarmed. */
export function weaponRangeMetres(kind: UnitKind): number {
  const { loadout = [] } = UNITS[kind];
  return Math.max(0, ...loadout.map(([weapon]) => WEAPONS[weapon].rangeMetres));
}

function threatOf({ kind, x, z, label = UNITS[kind].label }: UnitEntry): Threat {
  const { eyes, airframe } = UNITS[kind];
  return {
    kind,
    label,
    x,
    z,
    rangeMetres: Math.min(weaponRangeMetres(kind) || Infinity, eyes?.sightMetres ?? 0),
    isAirborne: airframe !== undefined,
  };
}
