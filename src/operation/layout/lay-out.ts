/** Lays a war's places and roads on the ground. Home and headquarters face each other across the map. */
import { siteAt } from "../../game/missions/shared/sites.ts";
import type { Site } from "../../game/state/site.ts";
import { TAU } from "../../math/angle.ts";
import { between, chance, next, type Random, shuffled } from "../../math/random.ts";
import { distance, headingTo, least, nearestTo, type Path, rounded, straighten } from "../ground/geometry.ts";
import { cellsAlong, findFlightPath, findRoad } from "../ground/paths.ts";
import { cellAt, Ground, mark, middleOf, type Survey } from "../ground/survey.ts";
import { type Operation, type Place, WAR_MAP_METRES } from "../state/operation.ts";
import type { PlaceType } from "../state/place-table.ts";
import { BLUEPRINTS, footprintMetres } from "./blueprints.ts";
import { namePlaces } from "./names.ts";
import { meritOf, passOn, seaward } from "./siting.ts";

type Sited = Site & { readonly type: PlaceType };

/** Home and headquarters each lie within `withinMetres` of a point this far from the middle. */
const ENDS = { metres: 1650, withinMetres: 560 } as const;
const CANDIDATES = { count: 2600, marginMetres: 240 } as const;
const SPACING_METRES = { any: 480, twins: 1000, fromHome: 1100 } as const;
/** The merit that is lost for each metre by which a place is nearer than it should be to another, or out of its depth. */
const CROWDING_PER_METRE = { spacing: 3, depth: 0.25 } as const;
/** Luck adds up to this much merit, so that one terrain gives many wars. */
const LUCK = 22;
/** How far from home towards headquarters each type belongs. */
// biome-ignore format: a table
const DEPTHS: Readonly<Partial<Record<PlaceType, readonly [least: number, most: number]>>> = {
  village: [0.05, 0.45], battery: [0.35, 0.75], radar: [0.35, 0.95], jammer: [0.35, 0.8], camp: [0.35, 0.75],
  heliport: [0.45, 0.9], depot: [0.5, 1], airfield: [0.55, 1.1], harbour: [0.35, 1.1],
};
/** The launchers watch the ways from home to points this far to each side of headquarters. */
const FLANK_METRES = [-1300, 1300, 0];
const EXTRA_ROADS = 2;
const ROAD = { toleranceMetres: 5, longestMetres: 300 } as const;

export function layOut(
  survey: Survey,
  random: Random,
  onProgress: (share: number) => void,
): Pick<Operation, "places" | "roads"> {
  const { corner } = survey;
  const axis = between(random, 0, TAU);
  const within = (): number =>
    between(random, CANDIDATES.marginMetres, WAR_MAP_METRES - CANDIDATES.marginMetres);
  const candidates = Array.from({ length: CANDIDATES.count }, () =>
    rounded({ x: corner.x + within(), z: corner.z + within() }),
  );
  const best = (type: PlaceType, penalty: (site: Site) => number, pass?: Site): Sited | null => {
    const merits = candidates.map((site) => {
      const lost = penalty(site);
      return lost === Infinity ? -Infinity : meritOf(survey, type, site, pass) - lost + LUCK * next(random);
    });
    const most = Math.max(...merits);
    return most > -Infinity ? { type, ...candidates[merits.indexOf(most)] } : null;
  };
  const end = (type: PlaceType, side: number): Sited => {
    const ideal = siteAt(middleOf(corner), axis, side * ENDS.metres);
    return (
      best(type, (site) => (distance(site, ideal) < ENDS.withinMetres ? 0 : Infinity)) ?? {
        type,
        ...rounded(ideal),
      }
    );
  };

  const sites = [end("home", -1), end("headquarters", 1)];
  const [home, headquarters] = sites;
  const flanks = FLANK_METRES.map((metres) => siteAt(headquarters, axis + Math.PI / 2, metres));
  const types = chooseTypes(random);
  for (const [index, type] of types.entries()) {
    const flank = type === "battery" ? flanks.shift() : undefined;
    const pass = flank && passOn(survey, findFlightPath(survey, home, flank));
    const site = best(type, (candidate) => crowding(sites, type, candidate), pass);
    if (site) sites.push(site);
    onProgress(index / types.length);
  }

  const names = namePlaces(
    random,
    sites.map((site) => ({ type: site.type, isAtSea: survey.ground[cellAt(survey, site)] === Ground.deep })),
  );
  const places = sites.map(
    (site, id): Place => ({
      ...site,
      id,
      name: names[id],
      heading:
        (site.type === "harbour" ? seaward(survey, site) : undefined) ??
        headingTo(site, site === home ? headquarters : home),
      holder: site === home || site.type === "village" ? "friend" : "foe",
      level: 0,
      ruins: [],
    }),
  );
  return { places, roads: buildRoads(survey, places) };
}

/** Marks what a war has built, for paths and units to keep to or keep off. */
export function markLayout(survey: Survey, { places, roads }: Pick<Operation, "places" | "roads">): void {
  for (const place of places) mark(survey, survey.blocked, place, footprintMetres(place.type));
  for (const { path } of roads) for (const cell of cellsAlong(survey, path)) survey.isRoad[cell] = 1;
}

/** Those that are hardest to please come first. A harbour is left out later if there is no coast. */
function chooseTypes(random: Random): PlaceType[] {
  const sometimes = (type: PlaceType): PlaceType[] => (chance(random, 0.5) ? [type] : []);
  const specialists = shuffled<PlaceType>(random, ["heliport", "camp", "jammer"]).slice(1);
  // biome-ignore format: a list
  return [
    "airfield", "harbour", "battery", "battery", ...sometimes("battery"), "radar", "radar", "depot", ...sometimes("depot"),
    ...specialists, "village", "village", ...sometimes("village"),
  ];
}

function crowding(others: readonly Sited[], type: PlaceType, site: Site): number {
  const [home, headquarters] = others;
  const shortfall = (other: Sited): number => {
    const isThreat = other === home && type !== "village";
    const metres = isThreat
      ? SPACING_METRES.fromHome
      : other.type === type
        ? SPACING_METRES.twins
        : SPACING_METRES.any;
    const gap = distance(site, other);
    return gap < footprintMetres(type) + footprintMetres(other.type) ? Infinity : Math.max(0, metres - gap);
  };
  const span = distance(home, headquarters);
  const depthMetres =
    ((site.x - home.x) * (headquarters.x - home.x) + (site.z - home.z) * (headquarters.z - home.z)) / span;
  const [from, to] = DEPTHS[type] ?? [0, 1];
  return (
    CROWDING_PER_METRE.spacing * Math.max(...others.map(shortfall)) +
    CROWDING_PER_METRE.depth * Math.max(0, from * span - depthMetres, depthMetres - to * span)
  );
}

/** A minimum spanning tree, and then the links that most shorten it. Later roads join earlier ones where they can. */
function buildRoads(survey: Survey, places: Place[]): Operation["roads"] {
  const links: [Place, Place][] = [];
  const joined = [places[0]];
  while (joined.length < places.length) {
    const pairs = places
      .filter((place) => !joined.includes(place))
      .map((place): [Place, Place] => [nearestTo(place, joined) ?? place, place]);
    const link = least(pairs, (pair) => distance(...pair)) ?? pairs[0];
    links.push(link);
    joined.push(link[1]);
  }
  const linkCount = (place: Place): number => links.filter((link) => link.includes(place)).length;
  for (const leaf of places.filter((place) => linkCount(place) === 1).slice(0, EXTRA_ROADS)) {
    const strangers = places.filter(
      (other) => !links.some((link) => link.includes(leaf) && link.includes(other)),
    );
    links.push([leaf, nearestTo(leaf, strangers) ?? leaf]);
  }

  markLayout(survey, { places, roads: [] });
  return links.flatMap((link) => {
    const isOutside = (site: Site): boolean =>
      link.every((place) => distance(site, place) > BLUEPRINTS[place.type].radiusMetres);
    const roads = stretchesOf(survey, findRoad(survey, ...link).filter(isOutside));
    markLayout(survey, { places: [], roads });
    return roads;
  });
}

/** Splits a way where it goes from land to water or back, and leaves out what is a road already. */
function stretchesOf(survey: Survey, way: Path): Operation["roads"] {
  const kindOf = (site: Site): "old" | "ferry" | "road" => {
    const cell = cellAt(survey, site);
    return survey.isRoad[cell] ? "old" : survey.ground[cell] === Ground.deep ? "ferry" : "road";
  };
  const stretches: { kind: string; path: Site[] }[] = [];
  for (const [index, site] of way.entries()) {
    const last = stretches.at(-1);
    last?.path.push(site);
    if (last?.kind !== kindOf(site))
      stretches.push({ kind: kindOf(site), path: way.slice(Math.max(0, index - 1), index + 1) });
  }
  return stretches
    .filter(({ kind, path }) => kind !== "old" && path.length > 1)
    .map(({ kind, path }) => ({
      isFerry: kind === "ferry",
      path: straighten(path, ROAD.toleranceMetres, ROAD.longestMetres),
    }));
}
