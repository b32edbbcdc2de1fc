/** The phases that many types of sortie share: the way in, a counter-attack, and the way out. */

import type { Site } from "../../../game/state/site.ts";
import type { UnitKind } from "../../../game/tables/unit-table.ts";
import {
  compassWord,
  distance,
  lengthOf,
  nearestTo,
  partWay,
  pointAlong,
  upTo,
} from "../../ground/geometry.ts";
import { Ground } from "../../ground/survey.ts";
import { type Draft, inWorld } from "../draft.ts";
import { claimTrack, column, many, pursuers, squad } from "../forces.ts";
import { dropCrate, flightPath, flyTo, setOut, siteNear } from "../legs.ts";
import { outworks } from "../outworks.ts";
import { approach } from "../skirmishes.ts";
import { maybeTwist } from "../twists.ts";

export const APPROACH_METRES = 3400;
const RUN_HOME = { leastMetres: 900, mostMetres: 1300, radiusMetres: 150 } as const;
/** The next fight is this far from the last. */
export const ONWARD_METRES = 800;
const CRATE_SHORT_METRES = 600;
/** The approach to a site ends this far short of it, outside its outworks. */
const OUTWORKS_SHORT_METRES = 700;
const BLOCKERS = ["scout", "gunship"] as const;
const SALLY = { metres: 900, trackMetres: [350, 800], metresPerSecond: 9 } as const;

/** Fights its way to the draft's place, with supplies just short of it. Returns the way. */
export function closeIn(draft: Draft, metres = APPROACH_METRES): Site[] {
  const way = setOut(draft, draft.place, metres);
  if (draft.target) {
    approach(draft, upTo(way, lengthOf(way) - OUTWORKS_SHORT_METRES));
    outworks(draft);
  } else {
    approach(draft, way);
    dropCrate(draft, pointAlong(way, lengthOf(way) - CRATE_SHORT_METRES));
  }
  return way;
}

/** The way out: supplies, perhaps a twist, and then a run for friendly ground. What bars the way may be fought or passed. */
export function withdraw(draft: Draft): void {
  if (dropCrate(draft, draft.cursor, "resupply"))
    draft.trigger({ when: draft.nextBegins, send: ["resupply"] });
  maybeTwist(draft);
  runHome(draft);
}

export function runHome(draft: Draft): void {
  const { cursor, war } = draft;
  const havens = war.places.filter(({ holder }) => holder === "friend");
  const isFar = (place: Site): boolean => distance(place, cursor) > RUN_HOME.leastMetres;
  // Home is the first place, and never falls.
  const haven = nearestTo(cursor, havens.filter(isFar)) ?? havens[0];
  const exit = pointAlong(flightPath(draft, cursor, haven), RUN_HOME.mostMetres);
  const group = draft.name("blockers");
  pursuers(draft, BLOCKERS, exit, cursor, group);
  draft.trigger({ when: draft.nextBegins, send: [group] }, "runHome");
  draft.objective({
    type: "reach",
    ...inWorld(exit),
    radiusMetres: RUN_HOME.radiusMetres,
    text: `Run toward ${haven.name}`,
    via: flyTo(draft, exit),
  });
}

/** Vehicles that come at the cursor, or else wait near it. */
export function sally(draft: Draft, kinds: readonly UnitKind[], group: string): Site {
  const from = siteNear(draft, SALLY.metres);
  const track = claimTrack(draft, from, draft.cursor, SALLY.trackMetres);
  if (!track) return squad(draft, kinds, partWay(from, draft.cursor, 0.4), { group, reserve: true });
  const fleet = track.medium === Ground.firm ? kinds : many("boat", Math.ceil(kinds.length * 0.7));
  return column(draft, fleet, track, SALLY.metresPerSecond, { group, reserve: true });
}

/** A column and a gunship make for the draft's place. */
export function counterAttack(draft: Draft, text: string): void {
  const { place } = draft;
  const leader = sally(draft, ["tank", "flak", "truck", "truck"], "bailiffs");
  pursuers(draft, ["gunship"], leader, place, "bailiffs");
  draft.trigger({ when: draft.nextBegins, send: ["bailiffs"] }, "wave", {
    way: compassWord(draft.cursor, leader),
  });
  draft.objective({
    type: "destroy",
    groups: ["bailiffs"],
    text,
    via: flyTo(draft, leader, []),
  });
}
