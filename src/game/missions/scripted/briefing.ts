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
  const laneNames = new Set(
    known.flatMap(({ route }) => (route && !file.routes[route].loops ? [route] : [])),
  );
  return {
    route: [file.start, ...stops.flatMap(({ path }) => path)].map(({ x, z }) => ({ x, z })),
    marks: stops.map(({ mark: { x, z } }, index) => ({ x, z, number: index + 1 })),
    threats: known.filter(({ kind }) => !UNITS[kind].side).map(threatOf),
    friends: known.filter(({ kind }) => UNITS[kind].side).map(({ kind, x, z }) => ({ kind, x, z })),
    lanes: [...laneNames].map((name) => sitesOf(file.routes[name].points)),
  };
}

function stopsOf(file: MissionFile, objective: ObjectiveEntry): { mark: Site; path: Site[] } {
  const firstOf = (group: string): UnitEntry => file.units.filter((unit) => unit.group === group)[0];
  const via = sitesOf(objective.via);
  if (objective.type === "reach" || objective.type === "practise")
    return { mark: objective, path: [...via, objective] };
  if (objective.type === "land")
    return { mark: firstOf(objective.on), path: [...via, firstOf(objective.on)] };
  const units = objective.groups.map(firstOf);
  const [mark] = units;
  if (objective.type === "carry") return { mark, path: [mark, ...via, firstOf(objective.to)] };
  const road = objective.type === "escort" && mark.route ? sitesOf(file.routes[mark.route].points) : [];
  return { mark, path: [...via, ...units, ...road] };
}

function threatOf({ kind, x, z, label = UNITS[kind].label }: UnitEntry): Threat {
  const { eyes, loadout, airframe } = UNITS[kind];
  const reach = loadout ? Math.max(...loadout.map(([weapon]) => WEAPONS[weapon].rangeMetres)) : Infinity;
  return {
    kind,
    label,
    x,
    z,
    rangeMetres: Math.min(reach, eyes?.sightMetres ?? 0),
    isAirborne: airframe !== undefined,
  };
}
