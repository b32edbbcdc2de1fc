/** What stands where in each type of place. Positions are metres to the right of its middle and ahead of it. */
import { siteAt } from "../../game/missions/shared/sites.ts";
import type { UnitEntry } from "../../game/spec/mission-format.ts";
import type { Site } from "../../game/state/site.ts";
import { DEGREE, TAU } from "../../math/angle.ts";
import { cos, sin } from "../../math/portable.ts";
import { VERGE_METRES, type Yard } from "../../terrain/yards.ts";
import type { PlaceType } from "../state/place-table.ts";

export type Plot<What> = readonly [what: What, right: number, ahead: number, turnDegrees?: number];
type Target = Pick<UnitEntry, "kind" | "model" | "label" | "health"> & {
  /** The model that it leaves, if not a ruin. */
  readonly remains?: string;
};
type Paving = Pick<Yard, "radiusMetres" | "surface"> & { readonly lengthMetres?: number };

interface Blueprint {
  /** All of it lies within this radius. */
  readonly radiusMetres: number;
  readonly yards: readonly Plot<Paving>[];
  /** The place falls when all of these are destroyed. */
  readonly targets: readonly Plot<Target>[];
  /** Its guards, in the order that they come as it grows stronger. */
  readonly guards: readonly Plot<UnitEntry["kind"]>[];
  readonly scenery: readonly Plot<string>[];
}

/** In a blueprint this stands for the model that suits the terrain. */
export const HOUSE = "house";
const WALL = { metres: 31, insetMetres: 4, gapEvery: 4 } as const;

const FUEL: Target = { kind: "fuel-tank" };
const HANGAR: Target = { kind: "hangar" };
const LAUNCHER: Target = { kind: "launcher", remains: "hulk" };
const STORES: Target = { kind: "target", model: "stores", label: "Stores", health: 40 };
const GENERATOR: Target = { kind: "target", model: "shed", label: "Generator", health: 45 };
const BARRACKS: Target = { kind: "target", model: "barracks", label: "Barracks", health: 90 };
const CRANE: Target = { kind: "target", model: "crane", label: "Crane", health: 70 };
const PARKED_JET: Target = { kind: "target", model: "jet", label: "Parked jet", health: 30, remains: "hulk" };
const PARKED_GUNSHIP: Target = {
  kind: "target",
  model: "gunship",
  label: "Parked gunship",
  health: 40,
  remains: "hulk",
};

/** A round concrete yard within a wall, which has a gate ahead and a few gaps. */
function compound(
  radiusMetres: number,
  contents: Pick<Blueprint, "targets" | "guards" | "scenery">,
): Blueprint {
  const wallMetres = radiusMetres - WALL.insetMetres;
  const count = Math.floor((TAU * wallMetres) / WALL.metres);
  const walls = Array.from({ length: count }, (_, index): Plot<string> => {
    const angle = (index * TAU) / count;
    return ["wall", wallMetres * sin(angle), wallMetres * cos(angle), angle / DEGREE];
  });
  return {
    ...contents,
    radiusMetres,
    yards: [[{ radiusMetres, surface: "concrete" }, 0, 0]],
    scenery: [...contents.scenery, ...walls.filter((_, index) => index % WALL.gapEvery !== 0)],
  };
}

// biome-ignore format: plans
export const BLUEPRINTS: Readonly<Record<PlaceType, Blueprint>> = {
  home: {
    radiusMetres: 60, yards: [[{ radiusMetres: 60, surface: "concrete" }, 0, 0]], targets: [], guards: [],
    scenery: [["hangar", -18, -18], ["tower", 30, -28], ["shed", 38, 10], ["floodlight", -42, 24]],
  },
  village: {
    radiusMetres: 70, yards: [[{ radiusMetres: 70, surface: "ground" }, 0, 0]], targets: [],
    guards: [["tank", -16, 22], ["flak", 18, 16, 40], ["tank", 0, 50, -30], ["flak", -38, 44], ["tank", 40, 42, 70], ["flak", 0, -12]],
    scenery: [[HOUSE, -56, -4, 80], [HOUSE, -38, -40, 50], ["barn", 0, -52, 90], [HOUSE, 38, -42, -35], [HOUSE, 56, -8, -95]],
  },
  radar: compound(46, {
    targets: [[{ kind: "radar" }, 0, 2], [GENERATOR, 0, -26, 90]],
    guards: [["flak", -24, 8], ["flak", 24, 8], ["tank", 0, 28, 90]],
    scenery: [["floodlight", 26, -20], ["flag", -26, -20]],
  }),
  battery: compound(54, {
    targets: [[LAUNCHER, -26, 10, -25], [LAUNCHER, 0, 26], [LAUNCHER, 26, 10, 25]],
    guards: [["truck", 0, -4, 60], ["flak", -24, -22], ["flak", 24, -22], ["tank", 0, -34, 90]],
    scenery: [["floodlight", -24, 34], ["flag", 24, 34]],
  }),
  depot: compound(72, {
    targets: [[FUEL, -44, -16], [FUEL, -46, 10], [FUEL, -26, -40], [STORES, 14, -48], [STORES, 36, -34, 30], [BARRACKS, 44, 8]],
    guards: [["flak", 0, 0], ["flak", -24, 42], ["tank", 22, 44], ["flak", 8, -24]],
    scenery: [["floodlight", -14, 60], ["floodlight", -4, -60], ["flag", 12, 62]],
  }),
  airfield: {
    radiusMetres: 175,
    yards: [
      [{ radiusMetres: 95, lengthMetres: 160, surface: "ground" }, 0, 0],
      [{ radiusMetres: 54, lengthMetres: 130, surface: "concrete" }, -30, 0],
      [{ radiusMetres: 18, lengthMetres: 290, surface: "tarmac" }, 46, 0],
    ],
    targets: [[HANGAR, -54, -36, 90], [HANGAR, -54, 24, 90], [PARKED_JET, -4, -40, 70], [PARKED_JET, -4, -4, 70], [PARKED_JET, -4, 32, 70], [FUEL, -30, -88]],
    guards: [["flak", -20, 86], ["flak", 4, -80], ["tank", 4, 66], ["flak", -52, -76]],
    scenery: [["tower", -56, 76], ["flag", -36, 104], ["floodlight", 74, -110], ["floodlight", 74, 0], ["floodlight", 74, 110]],
  },
  heliport: compound(70, {
    targets: [[HANGAR, 0, -32], [PARKED_GUNSHIP, -34, 20, -20], [PARKED_GUNSHIP, 34, 20, 20], [FUEL, 44, -22]],
    guards: [["flak", 0, 22], ["flak", -44, -22], ["tank", 0, 50, 90]],
    scenery: [["floodlight", -26, 52], ["flag", 26, 52]],
  }),
  camp: compound(70, {
    targets: [[BARRACKS, -32, -22], [BARRACKS, 0, -36, 90], [STORES, 36, -26], [{ kind: "watchtower" }, 50, 2]],
    guards: [["tank", -24, 28], ["tank", 0, 34], ["tank", 24, 28], ["flak", 6, 0]],
    scenery: [["floodlight", -52, 16], ["flag", 16, 58]],
  }),
  harbour: {
    radiusMetres: 90,
    yards: [[{ radiusMetres: 56, surface: "concrete" }, 0, -10], [{ radiusMetres: 14, lengthMetres: 60, surface: "concrete" }, 0, 55]],
    targets: [[CRANE, -43, 2], [CRANE, 43, 2], [FUEL, -32, -30], [STORES, 34, -26]],
    guards: [["flak", 0, -24], ["flak", 0, 56], ["tank", 14, -44, 90]],
    scenery: [["lighthouse", 0, 88], ["shed", -10, -52, 90], ["flag", -18, -2]],
  },
  jammer: compound(46, {
    targets: [[{ kind: "mast" }, 0, 0], [GENERATOR, 0, -26, 90]],
    guards: [["flak", -24, 8], ["flak", 24, 8], ["tank", 0, 28, 90]],
    scenery: [["floodlight", 26, -20], ["flag", -26, -20]],
  }),
  // The ring between 60 m and 125 m is kept clear, for the landship.
  headquarters: compound(156, {
    targets: [],
    guards: [["flak", 0, 138], ["flak", 120, -68], ["flak", -120, -68]],
    scenery: [["keep", 0, 0], ["flag", -22, 142], ["flag", 22, 142], ["floodlight", 124, 70], ["floodlight", -124, 70], ["floodlight", 0, -142],
      ["barracks", 138, 0], ["barracks", -138, 0], ["shed", 70, -120, 60], ["shed", -70, -120, -60], ["shed", 70, 120, -60], ["shed", -70, 120, 60]],
  }),
};

/** Nothing else may stand or drive within this distance of a place's middle. */
export function footprintMetres(type: PlaceType): number {
  return BLUEPRINTS[type].radiusMetres + VERGE_METRES;
}

/** Where a plot lies, and which way it faces, in a place that stands at `origin`. */
export function locate(
  origin: Site & { readonly heading: number },
  [, right, ahead, turnDegrees = 0]: Plot<unknown>,
): Site & { heading: number } {
  const { heading } = origin;
  return {
    ...siteAt(siteAt(origin, heading, ahead), heading + Math.PI / 2, right),
    heading: heading + turnDegrees * DEGREE,
  };
}
