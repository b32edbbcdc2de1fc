/** Changes to whatever is selected. Each works on a draft of the mission. */

import type { Path } from "../content/json-file.ts";
import { fieldAt, valueAt } from "../content/schema-fields.ts";
import type { MissionFile } from "../game/spec/mission-format.ts";
import type { Site } from "../game/state/site.ts";
import { DEGREE } from "../math/angle.ts";
import { modulo } from "../math/scalar.ts";
import { shortest } from "../math/wrap.ts";
import { inWorld } from "../operation/sorties/draft.ts";
import { type Handle, middleOf, setPlace } from "./handles.ts";
import { freeName, setValue } from "./names.ts";

const COPIED = ["units", "scenery", "yards", "craters"] as const;

/** Things that stand on the ground, with the routes that they follow. */
export type Clip = Pick<MissionFile, (typeof COPIED)[number] | "routes"> & { readonly middle: Site };

export function move(file: MissionFile, handles: readonly Handle[], east: number, south: number): void {
  for (const { path, x, z } of handles) setPlace(file, path, { x: x + east, z: z + south });
}

/** They turn together, about their middle. */
export function turn(file: MissionFile, handles: readonly Handle[], degrees: number): void {
  const middle = middleOf(handles);
  const [sine, cosine] = [Math.sin(degrees * DEGREE), Math.cos(degrees * DEGREE)];
  for (const { path, x, z, headingDegrees } of handles) {
    const [east, south] = [shortest(x - middle.x), shortest(z - middle.z)];
    setPlace(file, path, {
      x: middle.x + east * cosine - south * sine,
      z: middle.z + east * sine + south * cosine,
    });
    if (headingDegrees !== undefined)
      setValue(file, [...path, "headingDegrees"], modulo(Math.round(headingDegrees + degrees), 360));
  }
}

/** The start stays. A trigger goes with its place, a route when it is down to one point, and a race with its last gate. */
export function remove(file: MissionFile, handles: readonly Handle[]): void {
  for (const { path, list } of handles.toReversed()) {
    if (list === "start") continue;
    setValue(file, list === "triggers" ? path.slice(0, 2) : path, undefined);
  }
  for (const [name, { points }] of Object.entries(file.routes))
    if (points.length < 2) delete file.routes[name];
  const kept = file.objectives.filter((each) => each.type !== "race" || each.gates.length > 0);
  if (kept.length > 0 && kept.length < file.objectives.length) file.objectives = kept;
}

function copiable(handles: readonly Handle[]): Handle[] {
  return handles.filter(({ list }) => COPIED.some((name) => name === list));
}

/** Removes what `copy` takes. */
export function cut(file: MissionFile, handles: readonly Handle[]): void {
  remove(file, copiable(handles));
  const used = new Set(file.units.map(({ route }) => route));
  for (const { unit } of handles)
    if (unit?.route !== undefined && !used.has(unit.route)) delete file.routes[unit.route];
}

/** Null if none of them can be copied. */
export function copy(file: MissionFile, handles: readonly Handle[]): Clip | null {
  const standing = copiable(handles);
  if (standing.length === 0) return null;
  const lists = COPIED.map((name) => [
    name,
    standing.filter(({ list }) => list === name).map(({ path }) => valueAt(file, path)),
  ]);
  const routes = Object.entries(file.routes).filter(([name]) =>
    standing.some(({ unit }) => unit?.route === name),
  );
  return { ...Object.fromEntries(lists), routes: Object.fromEntries(routes), middle: middleOf(standing) };
}

/** The copies get groups and routes of their own. Returns their paths. */
export function paste(file: MissionFile, original: Clip, site: Site): Path[] {
  const clip = structuredClone(original);
  const shifted = ({ x, z }: Site): Site =>
    inWorld({ x: x + site.x - clip.middle.x, z: z + site.z - clip.middle.z });
  const routes = new Map<string | undefined, string>();
  for (const [name, route] of Object.entries(clip.routes)) {
    const free = freeName(file, "route", name);
    const points = route.points
      .map(([x, z]) => shifted({ x, z }))
      .map(({ x, z }): [number, number] => [x, z]);
    file.routes[free] = { ...route, points };
    routes.set(name, free);
  }
  const groups = new Map<string | undefined, string>();
  const first = file.units.length;
  const paths = COPIED.flatMap((name) =>
    clip[name].map((entry): Path => {
      if ("kind" in entry) {
        if (entry.group !== undefined && !groups.has(entry.group))
          groups.set(entry.group, freeName(file, "group", entry.group));
        if (entry.group !== undefined) entry.group = groups.get(entry.group);
        if (entry.route !== undefined) entry.route = routes.get(entry.route);
      }
      return [name, (file[name] as Site[]).push({ ...entry, ...shifted(entry) }) - 1];
    }),
  );
  for (const unit of file.units.slice(first)) if (groups.has(unit.radar)) unit.radar = groups.get(unit.radar);
  return paths;
}

/** The first list that is longer than the format allows, in words. */
export function overLimit(file: MissionFile): string | null {
  for (const [name, value] of Object.entries(file)) {
    const most = fieldAt(file, [name])?.most ?? Infinity;
    if (Array.isArray(value) && value.length > most) return `A mission holds at most ${most} ${name}.`;
  }
  return null;
}
