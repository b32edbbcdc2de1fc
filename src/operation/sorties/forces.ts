/** Puts units where the ground will take them: vehicles on firm ground, or else boats on deep water, or else aircraft. */
import { siteAt } from "../../game/missions/shared/sites.ts";
import type { Site } from "../../game/state/site.ts";
import { UNITS, type UnitKind } from "../../game/tables/unit-table.ts";
import { between } from "../../math/random.ts";
import {
  beyond,
  distance,
  headingTo,
  least,
  lengthOf,
  type Path,
  pointAlong,
  straighten,
  upTo,
} from "../ground/geometry.ts";
import { cellsAlong, findTrack } from "../ground/paths.ts";
import { cellsWithin, Ground, isOpen, type Medium, mark, siteOfCell } from "../ground/survey.ts";
import { enemyPlaces } from "../state/operation.ts";
import type { PlaceType } from "../state/place-table.ts";
import type { Draft, UnitOptions } from "./draft.ts";

export interface Track {
  readonly medium: Medium;
  readonly path: Path;
}

/** A squad stands within this reach of where it is wanted, and its members this far apart. */
const SQUAD = { reachMetres: 150, huddleMetres: 90, apartMetres: 24, facingSpread: 0.9 } as const;
const WING = { apartMetres: 45 } as const;
const TRACK = { toleranceMetres: 2.5, longestMetres: 160, clearMetres: 22 } as const;
const COLUMN_GAP_METRES = { [Ground.firm]: 38, [Ground.deep]: 55 } as const;

/** The nearest free cell of that medium, which is then taken; null if there is none in reach. */
export function claimSpot(
  draft: Draft,
  medium: Medium,
  site: Site,
  reachMetres: number = SQUAD.reachMetres,
  clearMetres: number = SQUAD.apartMetres,
): Site | null {
  const { survey, busy } = draft;
  const spot = findSpot(draft, medium, site, reachMetres);
  if (!spot) return null;
  mark(survey, busy, spot, clearMetres);
  mark(survey, survey.blocked, spot, clearMetres);
  return spot;
}

export function findSpot(
  { survey, busy }: Draft,
  medium: Medium,
  site: Site,
  reachMetres: number,
): Site | null {
  const free = cellsWithin(survey, site, reachMetres).filter(
    (cell) => isOpen(survey, cell, medium) && !busy[cell],
  );
  return (
    least(
      free.map((cell) => siteOfCell(survey, cell)),
      (spot) => distance(spot, site),
    ) ?? null
  );
}

/** Sets down as many of these as there is room for, close together. Returns where; null if none had room. */
export function stand(
  draft: Draft,
  kinds: readonly UnitKind[],
  site: Site,
  options: UnitOptions,
): Site | null {
  const medium = UNITS[kinds[0]].role === "boat" ? Ground.deep : Ground.firm;
  const middle = findSpot(draft, medium, site, SQUAD.reachMetres);
  if (!middle) return null;
  for (const kind of kinds) {
    const spot = claimSpot(draft, medium, middle, SQUAD.huddleMetres);
    const heading =
      headingTo(middle, draft.cursor) + between(draft.random, -SQUAD.facingSpread, SQUAD.facingSpread);
    if (spot)
      draft.unit(fielded(draft, kind), { ...spot, heading }, { concealed: isJammed(draft), ...options });
  }
  return middle;
}

/** These vehicles, with whatever the enemy's camps and harbours add. Without firm ground it is half as many boats, or a gunship. */
export function squad(draft: Draft, vehicles: readonly UnitKind[], site: Site, options: UnitOptions): Site {
  const boats = (count: number): Site | null =>
    count > 0 && !isRazed(draft, "harbour") ? stand(draft, many("boat", count), site, options) : null;
  const ashore = stand(draft, [...vehicles, ...many("tank", reinforcements(draft, "camp"))], site, options);
  const afloat = boats((ashore ? 0 : Math.ceil(vehicles.length / 2)) + reinforcements(draft, "harbour"));
  return ashore ?? afloat ?? wing(draft, ["gunship"], site, draft.cursor, options);
}

/** Aircraft abreast, facing a site. */
export function wing(
  draft: Draft,
  kinds: readonly UnitKind[],
  site: Site,
  facing: Site,
  options: UnitOptions,
): Site {
  const heading = headingTo(site, facing);
  for (const [rank, kind] of kinds.entries())
    draft.unit(
      kind,
      { ...siteAt(site, heading + Math.PI / 2, (rank - (kinds.length - 1) / 2) * WING.apartMetres), heading },
      options,
    );
  return site;
}

/** A wing that is held in reserve until its group is sent, and then hunts the player. */
export function pursuers(
  draft: Draft,
  kinds: readonly UnitKind[],
  site: Site,
  facing: Site,
  group: string,
): void {
  wing(draft, kinds, site, facing, { group, reserve: true, hunts: "player" });
}

/** A way by land, or else by sea, of at least the first of `metres` and cut to the second. Nothing is set down on it afterwards. */
export function claimTrack(
  draft: Draft,
  from: Site,
  to: Site,
  [leastMetres, mostMetres]: readonly [number, number],
): Track | null {
  const { survey, busy } = draft;
  for (const medium of [Ground.firm, Ground.deep]) {
    const way = findTrack(survey, medium, from, to, busy);
    if (lengthOf(way) < leastMetres) continue;
    const path = straighten(upTo(way, mostMetres), TRACK.toleranceMetres, TRACK.longestMetres);
    for (const cell of cellsAlong(survey, path))
      mark(survey, busy, siteOfCell(survey, cell), TRACK.clearMetres);
    return { medium, path };
  }
  return null;
}

/** Lines these up at the start of a track, the first in front. Returns where the leader stands. */
export function column(
  draft: Draft,
  kinds: readonly UnitKind[],
  { medium, path }: Track,
  metresPerSecond: number,
  options: UnitOptions,
): Site {
  const startOf = (rank: number): Path => beyond(path, (kinds.length - 1 - rank) * COLUMN_GAP_METRES[medium]);
  for (const [rank, kind] of kinds.entries()) {
    // A unit makes for the point after the nearest, so each has a route that begins where it stands.
    const own = startOf(rank);
    const route = draft.addRoute(own, {
      metresPerSecond: Math.round(metresPerSecond),
      paved: medium === Ground.firm && rank === kinds.length - 1,
    });
    draft.unit(
      fielded(draft, kind),
      { ...own[0], heading: headingTo(own[0], pointAlong(own, TRACK.clearMetres)) },
      { route, ...options },
    );
  }
  return startOf(0)[0];
}

export function many(kind: UnitKind, count: number): UnitKind[] {
  return Array.from({ length: count }, () => kind);
}

export function isRazed({ war }: Draft, type: PlaceType): boolean {
  return war.places.some((place) => place.type === type && place.holder === "nobody");
}

/** With its camp in ruins, the enemy has trucks where it would have tanks. */
function fielded(draft: Draft, kind: UnitKind): UnitKind {
  return kind === "tank" && isRazed(draft, "camp") ? "truck" : kind;
}

export function isJammed({ war }: Draft): boolean {
  return enemyPlaces(war, "jammer").length > 0;
}

/** How many units a type of site adds to each squad: none once it is destroyed, and one more once it has been reinforced twice. */
function reinforcements({ war }: Draft, type: "camp" | "harbour"): number {
  return enemyPlaces(war, type).reduce((sum, { level }) => sum + 1 + Math.floor((level + 1) / 3), 0);
}
