/** Sorties against something that moves or must be found: a convoy, couriers, the Tithe's secrets and its ace. */

import { siteAt } from "../../../game/missions/shared/sites.ts";
import type { Site } from "../../../game/state/site.ts";
import type { UnitKind } from "../../../game/tables/unit-table.ts";
import {
  beyond,
  compassWord,
  endOf,
  headingTo,
  lengthOf,
  type Path,
  pointAlong,
  straighten,
  upTo,
} from "../../ground/geometry.ts";
import { Ground } from "../../ground/survey.ts";
import { convoyGroup } from "../backdrop.ts";
import { type Draft, near } from "../draft.ts";
import { claimSpot, claimTrack, column, many, pursuers, stand, wing } from "../forces.ts";
import { dropCrate, flightPath, flyTo, setOut, siteNear } from "../legs.ts";
import { approach } from "../skirmishes.ts";
import { maybeTwist } from "../twists.ts";
import { ONWARD_METRES, withdraw } from "./phases.ts";

const APPROACH_METRES = 2800;
/** It would take `seconds` to cover its track unalarmed, and sets off when the player is near. */
const CONVOY = { trackMetres: [700, 1800], seconds: 150, alarmMetres: 700 } as const;
const COURIER = {
  runMetres: 2600,
  gapMetres: 1000,
  noticeMetres: 480,
  speeds: [34, 40, 46],
  toleranceMetres: 25,
  longestMetres: 300,
} as const;
const RECON = {
  subjects: ["Signal post", "Map room", "Gun park"],
  withinMetres: 300,
  towerMetres: 70,
  health: 2000,
} as const;
const DUEL = { skill: 0.1, crateMetres: 260 } as const;

/** A scout that runs along a way, and must not reach its end. */
function courier(draft: Draft, way: Path, group: string, metresPerSecond: number): void {
  const path = straighten(upTo(way, COURIER.runMetres), COURIER.toleranceMetres, COURIER.longestMetres);
  const route = draft.addRoute(path, { metresPerSecond });
  draft.unit("scout", { ...path[0], heading: headingTo(path[0], path[1]) }, { group, route, reserve: true });
}

/** A way from the cursor that wanders on until it is this long. */
function longWay(draft: Draft, metres: number): Site[] {
  const { cursor, route } = draft;
  const [start, flown] = [cursor, route.length];
  const way = [cursor];
  while (lengthOf(way) < metres) {
    const leg = flightPath(draft, endOf(way), siteNear(draft, 2 * ONWARD_METRES));
    way.push(...leg);
    // For as long as the way is being found, it counts as flown, so that it does not double back.
    route.push(...straighten(leg, COURIER.toleranceMetres, COURIER.longestMetres));
    draft.cursor = endOf(way);
  }
  draft.cursor = start;
  route.length = flown;
  return way;
}

/** The convoy that would rebuild the draft's place. It needs a road or a sea lane. */
export function convoy(draft: Draft): Site | null {
  const { war, place } = draft;
  const depot = war.places[war.convoys.filter(({ to }) => to === place.id)[0].from];
  const group = convoyGroup({ to: place.id });
  const track = claimTrack(draft, depot, place, CONVOY.trackMetres);
  if (!track) return null;
  const meeting = pointAlong(track.path, CONVOY.trackMetres[0] / 2);
  const way = setOut(draft, meeting, APPROACH_METRES);
  approach(draft, way);
  dropCrate(draft, pointAlong(way, lengthOf(way) - CONVOY.alarmMetres));
  const kinds: UnitKind[] =
    track.medium === Ground.firm ? ["tank", "truck", "truck", "flak", "truck", "truck"] : many("boat", 4);
  column(draft, kinds, track, lengthOf(track.path) / CONVOY.seconds, { group, parked: true });
  draft.trigger({ when: draft.nextBegins, send: [group] }, "convoyRolls");
  draft.objective({
    type: "intercept",
    groups: [group],
    text: "Stop the convoy",
    via: flyTo(draft, meeting),
  });
  draft.say(draft.lastIsMet, "bursar");
  const from = siteNear(draft, ONWARD_METRES);
  pursuers(draft, many("gunship", 2), from, meeting, "cover");
  draft.trigger({ when: draft.nextBegins, send: ["cover"] }, "lateCover", {
    way: compassWord(meeting, from),
  });
  draft.objective({ type: "destroy", groups: ["cover"], text: "Deal with its air cover", secret: true });
  withdraw(draft);
  return meeting;
}

/** Three couriers in relay, each faster than the last, who lead you over the guns. */
export function chase(draft: Draft): Site {
  draft.cursor = draft.place;
  const post = siteNear(draft, ONWARD_METRES);
  approach(draft, setOut(draft, post, APPROACH_METRES * 0.7));
  maybeTwist(draft);
  let via = flyTo(draft, post);
  const way = longWay(draft, COURIER.runMetres + COURIER.gapMetres * COURIER.speeds.length);
  for (const [index, metresPerSecond] of COURIER.speeds.entries()) {
    const run = beyond(way, index * COURIER.gapMetres);
    const group = draft.name("courier");
    if (index > 0) via = flyTo(draft, run[0]);
    courier(draft, run, group, metresPerSecond);
    draft.trigger({ when: draft.nextBegins }, "courier");
    draft.trigger({ when: near(run[0], COURIER.noticeMetres), send: [group] });
    const text = `Catch the ${["first", "second", "last"][index]} courier`;
    draft.objective({
      type: "intercept",
      groups: [group],
      text,
      hint: "Skim to charge the boost, and hold {boost} on the straights.",
      via,
    });
  }
  draft.say(draft.lastIsMet, "bursar");
  flyTo(draft, pointAlong(way, COURIER.speeds.length * COURIER.gapMetres));
  withdraw(draft);
  return post;
}

/** Three photographs under the eyes of watchtowers. Being spotted is not the end, but it brings gunships. */
export function recon(draft: Draft): Site | null {
  draft.cursor = draft.place;
  const first = siteNear(draft, 1.3 * ONWARD_METRES);
  setOut(draft, first, 1.5 * ONWARD_METRES);
  for (const [index, label] of RECON.subjects.entries()) {
    const site = claimSpot(
      draft,
      Ground.firm,
      index === 0 ? first : siteNear(draft, 1.2 * ONWARD_METRES),
      RECON.withinMetres,
    );
    if (!site) return null;
    const [group, towers, hunters] = [draft.name("subject"), draft.name("towers"), draft.name("hunters")];
    draft.unit("target", site, { group, label, model: "shed", health: RECON.health });
    if (
      stand(draft, ["watchtower", "truck"], siteAt(site, headingTo(site, draft.cursor), RECON.towerMetres), {
        group: towers,
        concealed: false,
      })
    ) {
      pursuers(
        draft,
        ["gunship"],
        siteAt(site, headingTo(draft.cursor, site), ONWARD_METRES / 2),
        site,
        hunters,
      );
      draft.trigger({ when: { type: "spotted", group: towers }, send: [hunters] }, "spotted");
    }
    const hint = "Rise just long enough to look, and drop. Do not shoot it.";
    if (index === 1) dropCrate(draft, draft.cursor);
    const via = flyTo(draft, site, [["watchtower"], ["truck", "truck"]]);
    draft.objective({
      type: "scout",
      groups: [group],
      withinMetres: RECON.withinMetres,
      text: `Photograph the ${label.toLowerCase()}`,
      hint,
      via,
    });
  }
  draft.say(draft.lastIsMet, "photographed");
  pursuers(draft, ["gunship", "scout"], siteNear(draft, ONWARD_METRES), draft.cursor, "tail");
  draft.trigger({ when: draft.nextBegins, send: ["tail"] }, "tail");
  draft.objective({ type: "destroy", groups: ["tail"], text: "Shoot down your tail", secret: true });
  withdraw(draft);
  return first;
}

/** Magpie, alone, once the Bursar's insurance has been dealt with. */
export function duel(draft: Draft): Site {
  draft.cursor = draft.place;
  const ground = siteNear(draft, 1.3 * ONWARD_METRES);
  approach(draft, setOut(draft, ground, APPROACH_METRES));
  maybeTwist(draft);
  wing(draft, ["ace"], ground, draft.cursor, { group: "magpie", reserve: true, skill: DUEL.skill });
  draft.trigger({ when: draft.nextBegins, send: ["magpie"] }, "magpieGreets");
  draft.say({ type: "hurt", group: "magpie", below: 0.5 }, "magpieHurt");
  const via = flyTo(draft, ground);
  for (const turn of [0, 2, 4]) dropCrate(draft, siteAt(ground, turn, DUEL.crateMetres));
  draft.objective({
    type: "destroy",
    groups: ["magpie"],
    text: "Shoot down Magpie",
    hint: "Hide, then hold {popUp} to mark him as he comes looking.",
    via,
  });
  return ground;
}
