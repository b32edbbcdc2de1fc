/** What a press, a drag and a release in either view do. A mouse and the keyboard's crosshair both come here. */
import type { Path } from "../content/json-file.ts";
import { fieldAt, valueAt } from "../content/schema-fields.ts";
import { headingBetween } from "../game/missions/shared/sites.ts";
import type { MissionFile } from "../game/spec/mission-format.ts";
import type { Site } from "../game/state/site.ts";
import { UNITS } from "../game/tables/unit-table.ts";
import { DEGREE } from "../math/angle.ts";
import { horizontalDistance, shortest } from "../math/wrap.ts";
import { pointsOf } from "../operation/sorties/draft.ts";
import { addObjective, blankOf } from "./blanks.ts";
import type { Editor } from "./editor.ts";
import { move, turn } from "./edits.ts";
import { type Handle, handlesOf, middleOf, setPlace } from "./handles.ts";
import { ensureGroup, freeName } from "./names.ts";
import { findWay, openGround } from "./roads.ts";
import type { Shading } from "./shading.ts";
import { type Column, putColumn, type Stamp } from "./stamps.ts";

interface Pointer extends Site {
  /** What is under it. */
  readonly handle: Handle | null;
  /** Shift is held. */
  readonly adds: boolean;
}

/** From a press to its release. */
export interface Gesture {
  drag?(to: Site): void;
  release?(): void;
}

export interface Tool {
  /** Its button in the palette. */
  readonly label: string;
  /** What to do next, in a sentence. */
  readonly hint: string;
  /** A line is drawn from here to the pointer. */
  readonly anchor?: Site;
  /** It is shown in place of the enemy's sight. */
  readonly shading?: Shading;
  /** It points into the mission, so it must be put down if anything else changes that. */
  readonly holdsPaths?: boolean;
  /** The selection's knob works while it is in hand. */
  readonly turnsSelection?: boolean;
  /** With no result, the drag moves the view or draws a box. */
  press(pointer: Pointer, done: () => void): Gesture | undefined;
}

export function selectTool(editor: Editor): Tool {
  return {
    label: "Select",
    turnsSelection: true,
    hint: "Pick something on the left and click to place it. Drag things to move them, and the ground to look around.",
    press: (pointer) => grab(editor, pointer),
  };
}

function grab(editor: Editor, { handle, adds, x, z }: Pointer): Gesture | undefined {
  if (!handle) return undefined;
  const wasSelected = editor.selection.has(handle.key);
  const others = editor.selected.filter(({ key }) => key !== handle.key).map(({ path }) => path);
  editor.select(
    adds && wasSelected ? others : adds || wasSelected ? [...others, handle.path] : [handle.path],
  );
  const handles = withTheirRoutes(editor);
  return {
    drag: (to) => editor.preview((file) => move(file, handles, shortest(to.x - x), shortest(to.z - z))),
    release: () => (editor.isDragging || adds ? editor.commit() : editor.select([handle.path])),
  };
}

/** The selection, and the route of any column that is all in it. */
function withTheirRoutes({ file, selection, selected }: Editor): Handle[] {
  const all = handlesOf(file);
  const carried = [...new Set(selected.flatMap(({ unit }) => unit?.route ?? []))].filter((route) => {
    const followers = all.filter(({ unit }) => unit?.route === route);
    return followers.length > 1 && followers.every(({ key }) => selection.has(key));
  });
  return all.filter(
    ({ key, list, path }) => selection.has(key) || (list === "routes" && carried.includes(String(path[1]))),
  );
}

/** Dragging the selection's knob turns it. */
export function turnGesture(editor: Editor, from: Site): Gesture {
  const handles = editor.selected;
  const middle = middleOf(handles);
  return {
    drag: (to) =>
      editor.preview((file) =>
        turn(file, handles, (headingBetween(middle, to) - headingBetween(middle, from)) / DEGREE),
      ),
    release: () => editor.commit(),
  };
}

/** A unit's group, a route's points, or all that stands in a yard. */
export function kinOf(file: MissionFile, handle: Handle): Path[] {
  const { list, path, unit, radiusMetres = 0 } = handle;
  const isKin = (other: Handle): boolean => {
    if (unit) return unit.group === undefined ? other.key === handle.key : other.unit?.group === unit.group;
    if (list === "yards") return horizontalDistance(handle.x, handle.z, other.x, other.z) <= radiusMetres;
    return other.list === list && other.path[1] === path[1];
  };
  return handlesOf(file)
    .filter(isKin)
    .map((other) => other.path);
}

export function stampTool(editor: Editor, stamp: Stamp): Tool {
  let group: string | undefined;
  return {
    label: stamp.label,
    turnsSelection: true,
    hint: `${stamp.label}: click to place, or drag to aim it too. Esc stops.`,
    press(pointer, done) {
      if (pointer.handle?.unit && !stamp.isGroup) return grab(editor, pointer);
      const put = (heading: number): void =>
        editor.preview((file) => stamp.put(file, { x: pointer.x, z: pointer.z, heading }, group));
      put(headingBetween(pointer, editor.file.start));
      return {
        drag: (to) => put(headingBetween(pointer, to)),
        release() {
          editor.commit();
          group = editor.selected[0]?.unit?.group;
          if (stamp.isGroup) done();
        },
      };
    },
  };
}

export function columnTool(editor: Editor, column: Column): Tool {
  let from: Site | undefined;
  const [kind] = column.kinds;
  const anywhere = openGround(editor.ground.terrain, kind, editor.outlook, false);
  let reach = anywhere;
  return {
    get shading() {
      return from ? reach : anywhere;
    },
    label: column.label,
    get hint() {
      return from
        ? "Now click where it is going. It can reach whatever is lit."
        : `${column.label}: click where it starts. It cannot cross what is dark.`;
    },
    get anchor() {
      return from;
    },
    press(pointer, done) {
      if (!from) {
        reach = openGround(editor.ground.terrain, kind, pointer, true);
        from = reach?.start;
        if (!from) editor.say("It cannot start there. Click a wide stretch of what is lit.", true);
        return {};
      }
      const { sites, arrives } = findWay(editor.ground.terrain, kind, from, pointer);
      const before = editor.file;
      editor.edit((file) => putColumn(file, column, sites));
      from = undefined;
      if (editor.file === before)
        editor.say("There is too little road between those places. Click another start.", true);
      else done();
      if (editor.file !== before && !arrives)
        editor.say("There is no way right up to there, so it goes as near as it can.");
      return {};
    },
  };
}

/** The selected units that can travel follow the new route, which begins at the first of them. */
export function routeTool(editor: Editor, isFound: boolean): Tool {
  const movers = editor.selected.filter(
    ({ unit }) => unit && (UNITS[unit.kind].airframe || UNITS[unit.kind].chassis),
  );
  const name = freeName(editor.file, "route", `${movers[0]?.unit?.group ?? "new"} route`);
  const kind = movers[0]?.unit?.kind ?? "truck";
  let first: Site | undefined = movers[0];
  const last = (): Site | undefined => {
    const [x, z] = editor.file.routes[name]?.points.at(-1) ?? [];
    return x === undefined || z === undefined ? first : { x, z };
  };
  return {
    shading: isFound
      ? openGround(editor.ground.terrain, kind, first ?? editor.outlook, first !== undefined)
      : undefined,
    holdsPaths: true,
    label: isFound ? "Find a road" : "Draw a route",
    get hint() {
      if (!last()) return "Click where the route begins. (Select units first, and they will follow it.)";
      return `${isFound ? "Click where to go, and a way is found through what is lit." : "Click each turn."} Esc stops.`;
    },
    get anchor() {
      return last();
    },
    press(pointer) {
      const from = last();
      first ??= pointer;
      if (!from) return {};
      const sites = isFound ? findWay(editor.ground.terrain, kind, from, pointer).sites : [from, pointer];
      if (sites.length < 2) editor.say("No way can be found from there.", true);
      else
        editor.edit((file) => {
          if (file.routes[name]) file.routes[name].points.push(...pointsOf(sites.slice(1)));
          else
            file.routes[name] = {
              points: pointsOf(sites),
              loops: false,
              paved: isFound && movers.every(({ unit }) => unit && UNITS[unit.kind].role === "vehicle"),
            };
          for (const { path } of movers)
            if (file.units[Number(path[1])]) file.units[Number(path[1])].route = name;
        });
      return {};
    },
  };
}

/** Each click adds an entry to a list of places. `listIn` may first have to make the list. */
export function appendTool(editor: Editor, label: string, listIn: (file: MissionFile) => Path): Tool {
  let anchor: Site | undefined;
  return {
    label,
    holdsPaths: true,
    hint: `${label}: click to add each, in order. Esc stops.`,
    get anchor() {
      return anchor;
    },
    press(pointer) {
      if (pointer.handle?.list === "objectives") return grab(editor, pointer);
      editor.edit((file) => {
        const path = listIn(file);
        const field = fieldAt(file, path);
        if (field?.kind === "list") (valueAt(file, path) as unknown[]).push(blankOf(field.item, pointer));
      });
      anchor = pointer;
      return {};
    },
  };
}

/** The gates of the last race, which is added if there is none. */
export function gateTool(editor: Editor): Tool {
  const tool = appendTool(editor, "Race gates", (file) => {
    const index = file.objectives.findLastIndex(({ type }) => type === "race");
    return ["objectives", index >= 0 ? index : addObjective(file, { type: "race" }, file.start), "gates"];
  });
  return Object.assign(tool, { holdsPaths: false });
}

export function placeTool(editor: Editor, path: Path): Tool {
  return {
    label: "",
    holdsPaths: true,
    hint: "Click the place. Esc cancels.",
    press(pointer, done) {
      editor.edit((file) => void (valueAt(file, path) && setPlace(file, path, pointer)));
      done();
      return {};
    },
  };
}

/** Names a group by one of its units. */
export function pointTool(editor: Editor, use: (file: MissionFile, group: string) => void): Tool {
  return {
    label: "",
    holdsPaths: true,
    hint: "Click any unit of the group that you mean. Esc cancels.",
    press({ handle }, done) {
      if (!handle?.unit) return undefined;
      editor.edit((file) => void use(file, ensureGroup(file, Number(handle.path[1]))));
      done();
      return {};
    },
  };
}
