/** What the war adds to every sortie once its objectives are written: the enemy's aircraft, a prize off the route, and help. */

import { siteAt } from "../../game/missions/shared/sites.ts";
import type { Site } from "../../game/state/site.ts";
import type { UnitKind } from "../../game/tables/unit-table.ts";
import { shuffled } from "../../math/random.ts";
import {
  compassWord,
  distance,
  headingTo,
  lengthOf,
  nearestTo,
  partWay,
  pointAlong,
} from "../ground/geometry.ts";
import { Ground } from "../ground/survey.ts";
import { enemyPlaces, type Place } from "../state/operation.ts";
import { targetsOf } from "./backdrop.ts";
import { type Draft, near } from "./draft.ts";
import { claimSpot, findSpot, many, pursuers, stand, wing } from "./forces.ts";
import { dropCrate } from "./legs.ts";
import type { RadioCue } from "./text/radio.ts";

/** Destroying this group weakens headquarters. */
export const PAY_OFFICE = "pay-office";

/** By its base's level, how many come in each flight. A flight is sent when the player gets that share of the way. */
// biome-ignore format: a table
const RAIDS = [
  { base: "airfield", kind: "jet", cue: "jets", shares: [0.35, 0.7], flights: [[0, 1], [1, 1], [1, 2], [2, 2]], fromMetres: 1300 },
  { base: "heliport", kind: "gunship", cue: "gunships", shares: [0.2, 0.55], flights: [[1, 1], [1, 2], [2, 2], [3, 2]], fromMetres: 700 },
] as const;
const TRIPWIRE_METRES = 450;
const PRIZE = {
  shares: [0.3, 0.4, 0.5, 0.6, 0.7],
  asideMetres: [460, -460],
  leastMetres: 300,
  noticeMetres: 330,
  reachMetres: 90,
} as const;
/** For a pilot who is taking a long time, fuel is dropped by the last objective. */
const LATE_DROP_SECONDS = 200;
const WINGMAN_METRES = -45;

export function addAirRaids(draft: Draft): void {
  const { war, route, orders } = draft;
  // Magpie will have no help.
  if (orders.type === "duel") return;
  for (const { base: type, kind, cue, shares, flights, fromMetres } of RAIDS) {
    for (const base of enemyPlaces(war, type)) {
      for (const [index, count] of flights[base.level].entries()) {
        const site = pointAlong(route, shares[index] * lengthOf(route));
        if (count > 0)
          sendFrom(
            draft,
            base,
            many(kind, count),
            site,
            fromMetres,
            flights[base.level].findIndex(Boolean) === index ? cue : undefined,
          );
      }
    }
  }
}

function sendFrom(
  draft: Draft,
  base: Place,
  kinds: UnitKind[],
  site: Site,
  metres: number,
  cue?: RadioCue,
): void {
  const group = draft.name(`${kinds[0]}s`);
  pursuers(draft, kinds, siteAt(site, headingTo(site, base), metres), site, group);
  const when = near(site, TRIPWIRE_METRES);
  draft.trigger({ when, needs: targetsOf(base), send: [group] }, cue, {
    place: base.name,
    way: compassWord(site, base),
  });
}

export function addPayOffice(draft: Draft): void {
  const { route, random } = draft;
  const metres = lengthOf(route);
  const marks = Array.from({ length: Math.ceil(metres / PRIZE.reachMetres) }, (_, index) =>
    pointAlong(route, index * PRIZE.reachMetres),
  );
  const choices = shuffled(random, PRIZE.shares).flatMap((share) => {
    const from = pointAlong(route, share * metres);
    const heading = headingTo(from, pointAlong(route, share * metres + PRIZE.leastMetres));
    return PRIZE.asideMetres.map((aside) => ({ from, site: siteAt(from, heading + Math.PI / 2, aside) }));
  });
  const isOffRoute = ({ site }: { site: Site }): boolean =>
    distance(site, nearestTo(site, marks) ?? site) > PRIZE.leastMetres;
  const ordered = [...choices.filter(isOffRoute), ...choices];
  const { from, site } =
    ordered.find(({ site }) => findSpot(draft, Ground.firm, site, PRIZE.reachMetres)) ?? ordered[0];

  const ashore = claimSpot(draft, Ground.firm, site, PRIZE.reachMetres);
  if (ashore) {
    draft.unit("target", ashore, { group: PAY_OFFICE, model: "shed", label: "Pay office", health: 60 });
    stand(draft, ["truck", "tank"], ashore, { concealed: true });
  } else {
    // With no ground for it, the pay is flown about.
    wing(draft, ["scout"], site, from, { group: PAY_OFFICE });
  }
  dropCrate(draft, partWay(ashore ?? site, from, 0.1));
  draft.trigger({ when: near(from, PRIZE.noticeMetres), needs: PAY_OFFICE }, "payOffice", {
    way: compassWord(from, site),
  });
  draft.say({ type: "destroyed", group: PAY_OFFICE }, "payOfficeDown");
}

export function addHelp(draft: Draft, start: Site & { heading: number }): void {
  const { war, cursor, orders } = draft;
  if (dropCrate(draft, cursor, "late-drop"))
    draft.trigger(
      { when: { type: "start" }, delaySeconds: LATE_DROP_SECONDS, send: ["late-drop"] },
      "lateDrop",
    );
  // She would shoot what is to be photographed, and a duel is fought alone.
  if (!war.hasWingman || orders.type === "recon" || orders.type === "duel") return;
  draft.unit(
    "wingman",
    { ...siteAt(start, start.heading - Math.PI / 4, WINGMAN_METRES), heading: start.heading },
    { group: "wren" },
  );
  draft.trigger({ when: { type: "start" }, needs: "wren" }, "wren");
}
