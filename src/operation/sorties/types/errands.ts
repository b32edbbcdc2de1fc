/** Sorties that help someone: an escort, a defence, a rescue and a lift. Each returns null if the ground has no room for it. */

import { siteAt } from "../../../game/missions/shared/sites.ts";
import type { Site } from "../../../game/state/site.ts";
import type { UnitKind } from "../../../game/tables/unit-table.ts";
import { pick, shuffled } from "../../../math/random.ts";
import {
  compassWord,
  distance,
  headingTo,
  least,
  lengthOf,
  pointAlong,
  rounded,
} from "../../ground/geometry.ts";
import { Ground } from "../../ground/survey.ts";
import { type Draft, near } from "../draft.ts";
import { claimSpot, claimTrack, column, many, pursuers, squad, wing } from "../forces.ts";
import { dropCrate, flyTo, setOut, siteNear } from "../legs.ts";
import { approach } from "../skirmishes.ts";
import { LANDING_CLEAR_METRES, maybeTwist } from "../twists.ts";
import { closeIn, counterAttack, ONWARD_METRES, sally, withdraw } from "./phases.ts";

const SHORT_APPROACH_METRES = 2800;
/** An ambush shows itself when the lorries are `warningMetres` from it. */
const ESCORT = {
  trackMetres: [1100, 1700],
  metresPerSecond: 16,
  gapMetres: 300,
  warningMetres: 480,
  asideMetres: 70,
  skill: 0.1,
} as const;
const ROADSIDE: readonly (readonly UnitKind[])[] = [
  ["flak", "truck"],
  ["tank"],
  ["flak", "flak"],
  ["truck", "truck", "truck"],
];
/** Where a village's green is, ahead of its middle. */
const GREEN_METRES = 18;
const PARTIES = ["Pick up the navigator", "Pick up the gunner", "Pick up Wren"];
const LIFT_METRES = 1500;
/** A place to land is looked for this far from where it is wanted. */
const LANDING_REACH_METRES = 260;

function greenOf({ place }: Draft): Site {
  return siteAt(place, place.heading, GREEN_METRES);
}

/** Lorries, or a ferry, that will not stop, and ambushes that appear ahead of them. */
export function escort(draft: Draft): Site | null {
  const { place, war, random } = draft;
  const origin = least(
    war.places.filter((other) => other.type !== "headquarters"),
    (other) =>
      Math.abs(distance(other, place) - ESCORT.trackMetres[1]) +
      (other.holder === "foe" ? ESCORT.trackMetres[0] : 0),
  );
  // It is found from the village outwards, so that it is sure to end there.
  const outward = claimTrack(draft, place, origin ?? place, ESCORT.trackMetres);
  if (!outward) return null;
  const path = outward.path.toReversed();
  const isByLand = outward.medium === Ground.firm;
  approach(draft, setOut(draft, path[0], SHORT_APPROACH_METRES));
  maybeTwist(draft);
  const wards: UnitKind[] = isByLand ? many("lorry", 4) : ["ferry"];
  column(draft, wards, { ...outward, path }, ESCORT.metresPerSecond, { group: "wards", reserve: true });
  draft.trigger({ when: draft.nextBegins, send: ["wards"] }, isByLand ? "lorries" : "ferry");
  const via = flyTo(draft, path[0]);
  dropCrate(draft, pointAlong(path, lengthOf(path) / 2));
  for (
    let metres = ESCORT.warningMetres + ESCORT.gapMetres / 2, count = 0;
    metres < lengthOf(path);
    metres += ESCORT.gapMetres, count++
  ) {
    const group = draft.name("ambush");
    const site = pointAlong(path, metres);
    const beside = siteAt(
      site,
      headingTo(draft.cursor, site) + Math.PI / 2,
      pick(random, [-1, 1]) * ESCORT.asideMetres,
    );
    const options = { group, reserve: true, skill: ESCORT.skill, concealed: false };
    if (count % 3 === 2)
      wing(draft, ["gunship"], siteAt(site, headingTo(site, beside), ESCORT.warningMetres), site, {
        ...options,
        hunts: "wards",
      });
    else squad(draft, pick(random, ROADSIDE), beside, options);
    draft.trigger(
      {
        when: near(pointAlong(path, metres - ESCORT.warningMetres), ESCORT.asideMetres, "wards"),
        send: [group],
      },
      count === 1 ? "roadside" : undefined,
    );
  }
  draft.objective({
    type: "escort",
    groups: ["wards"],
    mayLose: wards.length - 1,
    text: `See them into ${place.name}`,
    via,
  });
  draft.route.push(...path.map(rounded));
  draft.cursor = place;
  return pointAlong(path, lengthOf(path) / 2);
}

/** Waves from one quarter after another, which make for the village and not for you. */
export function defend(draft: Draft): Site {
  const { place, random } = draft;
  closeIn(draft, SHORT_APPROACH_METRES);
  maybeTwist(draft);
  draft.unit(
    "station",
    { ...greenOf(draft), heading: place.heading },
    { group: "granary", label: "Granary", reserve: true },
  );
  const flying =
    (kinds: UnitKind[]) =>
    (group: string): Site =>
      wing(draft, kinds, siteNear(draft, ONWARD_METRES), place, { group, reserve: true, hunts: "granary" });
  const driving =
    (kinds: UnitKind[]) =>
    (group: string): Site =>
      sally(draft, kinds, group);
  const waves = [
    driving(["truck", "truck", "flak", "truck"]),
    ...shuffled(random, [
      flying(many("gunship", 2)),
      driving(many("tank", 3)),
      flying(many("scout", 4)),
      driving(["tank", "flak", "flak", "truck"]),
    ]),
    flying(["gunship", "jet", "gunship"]),
  ];
  for (const [index, send] of waves.entries()) {
    const via = index === 0 ? flyTo(draft, place) : [];
    const group = draft.name("wave");
    const way = compassWord(place, send(group));
    draft.trigger({ when: draft.nextBegins, send: index === 0 ? ["granary", group] : [group] }, "wave", {
      way,
    });
    draft.objective({
      type: "defend",
      groups: ["granary"],
      against: [group],
      text: `Hold the ${way}`,
      secret: index > 0,
      via,
    });
  }
  dropCrate(draft, place);
  return place;
}

/** Three landings, each with guns close by. On the ground you cannot dodge. */
export function rescue(draft: Draft): Site | null {
  draft.cursor = draft.place;
  const first = siteNear(draft, ONWARD_METRES);
  approach(draft, setOut(draft, first, SHORT_APPROACH_METRES));
  let site: Site | null = null;
  for (const [index, text] of PARTIES.entries()) {
    if (index === PARTIES.length - 1) maybeTwist(draft);
    site = claimSpot(
      draft,
      Ground.firm,
      index === 0 ? first : siteNear(draft, ONWARD_METRES),
      LANDING_REACH_METRES,
      LANDING_CLEAR_METRES,
    );
    if (!site) return null;
    const group = draft.name("party");
    draft.unit("survivors", site, { group });
    squad(draft, ROADSIDE[index], siteAt(site, headingTo(draft.cursor, site), 2 * LANDING_CLEAR_METRES), {
      group: "searchers",
    });
    if (index > 0) dropCrate(draft, site);
    draft.objective({
      type: "rescue",
      groups: [group],
      text,
      hint: "Clear the guns, then hold {back} by the smoke to land.",
      via: flyTo(draft, site),
    });
  }
  draft.say(draft.lastIsMet, "wrenAboard");
  withdraw(draft);
  return site;
}

/** Take a load from under its guards, and fight with it on the hook. */
export function lift(draft: Draft): Site | null {
  const { place } = draft;
  draft.cursor = place;
  const site = claimSpot(
    draft,
    Ground.firm,
    siteNear(draft, LIFT_METRES),
    LANDING_REACH_METRES,
    LANDING_CLEAR_METRES,
  );
  if (!site) return null;
  approach(draft, setOut(draft, site, SHORT_APPROACH_METRES));
  maybeTwist(draft);
  draft.unit("cargo", site, { group: "lathe" });
  draft.unit("pad", greenOf(draft), { group: "green" });
  squad(draft, ["flak", "tank", "truck"], site, { group: "pound" });
  draft.objective({ type: "destroy", groups: ["pound"], text: "Clear the pound", via: flyTo(draft, site) });
  const from = siteNear(draft, ONWARD_METRES);
  const via = flyTo(draft, place);
  pursuers(draft, ["gunship"], from, site, "pursuit");
  draft.trigger({ when: near(place, LIFT_METRES / 2 + LANDING_REACH_METRES), send: ["pursuit"] });
  draft.say(draft.nextBegins, "hook");
  const hint = "Hold {back} over the load to hook it, and again by the pad.";
  draft.objective({
    type: "carry",
    groups: ["lathe"],
    to: "green",
    text: `Fly the lathe to ${place.name}`,
    hint,
    via,
  });
  counterAttack(draft, "Keep the bailiffs off the lathe");
  return site;
}
