/** Sorties against the enemy's sites. Each writes its objectives into a draft, and returns where the main fight is. */

import { siteAt } from "../../../game/missions/shared/sites.ts";
import type { Site } from "../../../game/state/site.ts";
import { compassWord, endOf, lengthOf, partWay, pointAlong } from "../../ground/geometry.ts";
import { Ground } from "../../ground/survey.ts";
import { headquartersOf } from "../../state/operation.ts";
import { aimedBy, guardsOf, radarOf, targetsOf } from "../backdrop.ts";
import { type Draft, near } from "../draft.ts";
import { claimSpot, claimTrack, column, many, pursuers, squad, stand } from "../forces.ts";
import { flyTo, siteNear } from "../legs.ts";
import { maybeTwist } from "../twists.ts";
import {
  APPROACH_METRES,
  closeIn,
  counterAttack,
  ONWARD_METRES,
  runHome,
  sally,
  withdraw,
} from "./phases.ts";

const RUNAWAYS = { trackMetres: [700, 1500], metresPerSecond: 8 } as const;
const SCRAMBLE = { alarmMetres: 520, aheadMetres: 100, seconds: [14, 24, 34] } as const;
const SWEEP = { relays: 2, metres: 750, secondsEach: 45 } as const;
const BERTH = { metres: 330, reachMetres: 260, clearMetres: 50 } as const;

function raze(draft: Draft, text: string, hint?: string): void {
  const { place } = draft;
  draft.objective({
    type: "destroy",
    groups: [targetsOf(place)],
    text,
    via: flyTo(draft, place),
    ...(hint && { hint }),
  });
  draft.say(draft.lastIsMet, "bursar");
}

/** A depot goes up in a chain, and its loaded trucks run for it. */
export function raid(draft: Draft): Site {
  const track = claimTrack(draft, draft.place, headquartersOf(draft.war), RUNAWAYS.trackMetres);
  closeIn(draft);
  raze(draft, "Burn the depot", "One fuel tank sets off the rest.");
  if (track) {
    const kinds = track.medium === Ground.firm ? many("truck", 5) : many("boat", 3);
    column(draft, kinds, track, RUNAWAYS.metresPerSecond, { group: "runaways", reserve: true });
    draft.trigger({ when: draft.nextBegins, send: ["runaways"], alert: ["runaways"] }, "runaways", {
      way: compassWord(draft.place, endOf(track.path)),
    });
    const via = flyTo(draft, pointAlong(track.path, RUNAWAYS.trackMetres[0] / 2), []);
    draft.objective({ type: "destroy", groups: ["runaways"], text: "Run down what got away", via });
  }
  withdraw(draft);
  return draft.place;
}

/** A run under the launchers that a radar aims, and then a hunt for them once they are blind. */
export function blind(draft: Draft): Site {
  const way = closeIn(draft);
  raze(draft, "Destroy the radar", "Come in under it. {higher} climbs a cliff, and {popUp} marks.");
  maybeTwist(draft);
  const site = siteNear(draft, ONWARD_METRES * 0.8);
  const options = { group: "launchers", ...aimedBy(draft.place) };
  const found =
    stand(draft, many("launcher", 3), site, options) ?? squad(draft, many("flak", 4), site, options);
  stand(draft, ["launcher"], partWay(pointAlong(way, lengthOf(way) / 2), draft.place, 0.4), {
    ...options,
    group: "pickets",
  });
  draft.say(draft.nextBegins, "blinded");
  draft.objective({
    type: "destroy",
    groups: ["launchers"],
    text: "Finish what it was aiming",
    via: flyTo(draft, found),
  });
  runHome(draft);
  return draft.place;
}

/** The launchers know that you are coming. A second pair opens up from the flank. */
export function suppress(draft: Draft): Site {
  const { place, war } = draft;
  closeIn(draft);
  draft.trigger({ when: draft.nextBegins, alert: [targetsOf(place)] });
  raze(draft, "Silence the launchers", "Hide from a missile, or press {missile} at the last moment.");
  const site = siteNear(draft, ONWARD_METRES * 0.8);
  const options = {
    group: "second-battery",
    reserve: true,
    concealed: false,
    ...aimedBy(radarOf(war, place)),
  };
  const found =
    stand(draft, ["launcher", "launcher", "truck"], site, options) ??
    squad(draft, many("flak", 4), site, options);
  draft.trigger({ when: draft.nextBegins, send: [options.group], alert: [options.group] }, "secondBattery", {
    way: compassWord(place, found),
  });
  draft.objective({
    type: "destroy",
    groups: [options.group],
    text: "Silence the second battery",
    secret: true,
    via: flyTo(draft, found),
  });
  withdraw(draft);
  return place;
}

/** A race: from the alarm, one more aircraft gets up every few seconds until the base is destroyed. */
export function scramble(draft: Draft): Site {
  const { place } = draft;
  const kind = place.type === "airfield" ? "jet" : "gunship";
  const way = closeIn(draft);
  const alarm = near(place, SCRAMBLE.alarmMetres);
  draft.trigger({ when: alarm, needs: targetsOf(place), alert: [guardsOf(place)] }, "scramble");
  for (const delaySeconds of SCRAMBLE.seconds) {
    const group = draft.name("scrambled");
    pursuers(draft, [kind], siteAt(place, place.heading, SCRAMBLE.aheadMetres), way[0], group);
    draft.trigger({ when: alarm, delaySeconds, needs: targetsOf(place), send: [group] });
  }
  raze(draft, "Catch them on the ground", "Be quick: the crews are running for their aircraft.");
  const from = siteNear(draft, ONWARD_METRES);
  pursuers(draft, [kind, "gunship"], from, place, "homecoming");
  draft.trigger({ when: draft.nextBegins, send: ["homecoming"] }, "homecoming", {
    way: compassWord(place, from),
  });
  draft.objective({ type: "destroy", groups: ["homecoming"], text: "Meet the patrol that is coming home" });
  withdraw(draft);
  return place;
}

/** Tanks, first at rest and then on the move: a matter of getting behind them. */
export function armour(draft: Draft): Site {
  const { place } = draft;
  closeIn(draft);
  const hint = "A tank's front shrugs off the cannon. Get behind it.";
  draft.objective({
    type: "destroy",
    groups: [targetsOf(place), guardsOf(place)],
    text: "Wreck the camp and its tanks",
    hint,
    via: flyTo(draft, place),
  });
  draft.say(draft.lastIsMet, "bursar");
  const leader = sally(draft, many("tank", 4), "squadron");
  draft.trigger({ when: draft.nextBegins, send: ["squadron"] }, "squadron", {
    way: compassWord(place, leader),
  });
  draft.objective({
    type: "destroy",
    groups: ["squadron"],
    text: "Stop the squadron",
    via: flyTo(draft, partWay(place, leader, 0.7), []),
  });
  withdraw(draft);
  return place;
}

/** The quay, and then the frigate that comes to see about it. */
export function blockade(draft: Draft): Site {
  const { place } = draft;
  closeIn(draft);
  const offshore = siteAt(place, place.heading, BERTH.metres);
  stand(draft, many("boat", 2), partWay(place, offshore, 0.6), { group: guardsOf(place) });
  raze(draft, "Wreck the quay");
  const berth = claimSpot(draft, Ground.deep, offshore, BERTH.reachMetres, BERTH.clearMetres);
  if (berth) {
    draft.unit("frigate", berth, { group: "frigate", reserve: true });
    draft.trigger({ when: draft.nextBegins, send: ["frigate"] }, "frigate");
    draft.objective({
      type: "destroy",
      groups: ["frigate"],
      text: "Sink the frigate",
      hint: "It stops one missile at a time. Send it a salvo.",
      via: flyTo(draft, berth),
    });
  }
  withdraw(draft);
  return place;
}

/** Blind flying to the jammer, and then a dash to its relays before they take over. */
export function sweep(draft: Draft): Site {
  closeIn(draft, APPROACH_METRES * 0.8);
  raze(draft, "Fell the jammer");
  draft.say(draft.nextBegins, "relays");
  for (let count = 0; count < SWEEP.relays; count++) {
    const site = claimSpot(draft, Ground.firm, siteNear(draft, SWEEP.metres));
    if (!site) continue;
    const group = draft.name("relay");
    draft.unit("mast", site, { group, label: "Relay" });
    squad(draft, ["flak"], site, { concealed: false });
    const text = count === 0 ? "Fell the relay in time" : "Fell the other relay in time";
    draft.objective({
      type: "destroy",
      groups: [group],
      text,
      seconds: SWEEP.secondsEach,
      hint: "Skim, and hold {boost}.",
      via: flyTo(draft, site, []),
    });
  }
  withdraw(draft);
  return draft.place;
}

/** A garrison among houses, and then a counter-attack. */
export function relief(draft: Draft): Site {
  const { place } = draft;
  closeIn(draft);
  draft.objective({
    type: "destroy",
    groups: [guardsOf(place)],
    text: `Free ${place.name}`,
    via: flyTo(draft, place),
  });
  draft.say(draft.lastIsMet, "bursar");
  maybeTwist(draft);
  counterAttack(draft, "Beat off the counter-attack");
  return place;
}
