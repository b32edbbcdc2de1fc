/** What the palette puts down: one thing, a place from the operation's blueprints, or a column on its road. */
import type { Path } from "../content/json-file.ts";
import type { MissionFile, UnitEntry } from "../game/spec/mission-format.ts";
import type { Site } from "../game/state/site.ts";
import { headingTo, lengthOf, pointAlong } from "../operation/ground/geometry.ts";
import { BLUEPRINTS, HOUSE, locate, type Plot } from "../operation/layout/blueprints.ts";
import { pointsOf, poseOf } from "../operation/sorties/draft.ts";
import { PLACES, type PlaceType } from "../operation/state/place-table.ts";
import { append } from "./blanks.ts";
import { freeName, groupNameFor } from "./names.ts";

type Pose = Site & { readonly heading: number };

export interface Stamp {
  readonly label: string;
  /** The model that stands for it in the palette. */
  readonly model: string;
  /** `group` is that of the last unit that it put down, if the player has kept on with it. Returns the new paths. */
  put(file: MissionFile, pose: Pose, group?: string): Path[];
  /** It is many things, and is put down once. */
  readonly isGroup?: boolean;
}

export interface Column {
  readonly label: string;
  readonly group: string;
  /** The first leads. */
  readonly kinds: readonly UnitEntry["kind"][];
  readonly gapMetres: number;
}

// biome-ignore format: a table
export const COLUMNS: readonly Column[] = [
  { label: "Convoy", group: "convoy", kinds: ["tank", "truck", "truck", "truck", "flak"], gapMetres: 30 },
  { label: "Our convoy", group: "lorries", kinds: ["lorry", "lorry", "lorry"], gapMetres: 30 },
  { label: "Flotilla", group: "flotilla", kinds: ["boat", "boat", "boat"], gapMetres: 50 },
];

const COLUMN_METRES_PER_SECOND = 7;
const LEAST_RUN_METRES = 100;
const FORMATION = [
  [0, 0],
  [-45, -45],
  [45, -45],
] as const;
const RADAR_ASIDE_METRES = 70;
/** A place gets the guards that it has at its weakest. */
const GUARDS = 2;
const HOME_PAD: Plot<string> = ["pad", 4, 26];

export function unitStamp(kind: UnitEntry["kind"], label: string): Stamp {
  const model = kind === "target" ? "barracks" : kind;
  return {
    label,
    model,
    put: (file, pose, group = freeName(file, "group", groupNameFor(kind))) => [
      append(file, "units", { kind, group, ...poseOf(pose), ...(kind === "target" && { model }) }),
    ],
  };
}

export function sceneryStamp(model: string, label: string): Stamp {
  return { label, model, put: (file, pose) => [append(file, "scenery", { model, ...poseOf(pose) })] };
}

// biome-ignore format: a table
export const GROUND_STAMPS: readonly Stamp[] = [
  { label: "Level yard", model: "pad", put: (file, pose) => [append(file, "yards", { ...poseOf(pose), radiusMetres: 50, surface: "concrete" })] },
  { label: "Crater", model: "debris", put: (file, pose) => [append(file, "craters", { radiusMetres: 15 }, pose)] },
];

function flight(label: string, kind: UnitEntry["kind"], count: number): Stamp {
  return {
    label,
    model: kind,
    isGroup: true,
    put(file, pose) {
      const group = freeName(file, "group", groupNameFor(kind));
      return FORMATION.slice(0, count).map(([right, ahead]) =>
        append(file, "units", { kind, group, ...poseOf(locate(pose, [kind, right, ahead])) }),
      );
    },
  };
}

function place(type: PlaceType, model: string): Stamp {
  const { yards, targets, guards, scenery } = BLUEPRINTS[type];
  const label = PLACES[type].label + (type === "radar" || type === "jammer" ? " post" : "");
  return {
    label,
    model,
    isGroup: true,
    put(file, pose) {
      const at = (plot: Plot<unknown>): ReturnType<typeof poseOf> => poseOf(locate(pose, plot));
      const group = freeName(file, "group", label.toLowerCase());
      const guard = freeName(file, "group", "guards");
      return [
        ...yards.map((plot) => append(file, "yards", { ...plot[0], ...at(plot) })),
        ...scenery.map((plot) =>
          append(file, "scenery", { model: plot[0] === HOUSE ? "house" : plot[0], ...at(plot) }),
        ),
        ...targets.map((plot) => append(file, "units", { ...plot[0], group, ...at(plot) })),
        ...guards
          .slice(0, GUARDS)
          .map((plot) => append(file, "units", { kind: plot[0], group: guard, ...at(plot) })),
        ...(type === "home" ? [append(file, "units", { kind: "pad", group, ...at(HOME_PAD) })] : []),
      ];
    },
  };
}

const missileSite: Stamp = {
  label: "Launcher and radar",
  model: "launcher",
  isGroup: true,
  put(file, pose) {
    const [group, radar] = ["launcher", "radar"].map((name) => freeName(file, "group", name));
    return [
      append(file, "units", { kind: "launcher", group, radar, ...poseOf(pose) }),
      append(file, "units", {
        kind: "radar",
        group: radar,
        ...poseOf(locate(pose, [radar, RADAR_ASIDE_METRES, 0])),
      }),
    ];
  },
};

// biome-ignore format: a list
export const GROUP_STAMPS: readonly Stamp[] = [
  flight("Jets", "jet", 2), flight("Gunships", "gunship", 2), missileSite,
  place("camp", "barracks"), place("depot", "fuel-tank"), place("airfield", "hangar"), place("heliport", "tower"),
  place("battery", "launcher"), place("radar", "radar"), place("jammer", "mast"), place("harbour", "crane"),
  place("village", "house"), place("home", "pad"),
];

/** Lines it up at the start of the road. Returns no paths if the road is too short for it. */
export function putColumn(
  file: MissionFile,
  { group: name, kinds, gapMetres }: Column,
  road: readonly Site[],
): Path[] {
  if (lengthOf(road) < kinds.length * gapMetres + LEAST_RUN_METRES) return [];
  const [group, route] = [freeName(file, "group", name), freeName(file, "route", `${name} route`)];
  const isOnLand = !kinds.includes("boat");
  file.routes[route] = {
    points: pointsOf(road),
    loops: false,
    paved: isOnLand,
    metresPerSecond: COLUMN_METRES_PER_SECOND,
  };
  return kinds.map((kind, rank) => {
    const metres = (kinds.length - 1 - rank) * gapMetres;
    const site = pointAlong(road, metres);
    const heading = headingTo(site, pointAlong(road, metres + gapMetres / 2));
    return append(file, "units", { kind, group, route, ...poseOf({ ...site, heading }) });
  });
}
