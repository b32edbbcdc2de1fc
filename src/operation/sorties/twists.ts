/** What goes wrong part-way through about half of all sorties. None of it is on the briefing. */

import { between, chance, shuffled } from "../../math/random.ts";
import { compassWord } from "../ground/geometry.ts";
import { Ground } from "../ground/survey.ts";
import type { Draft } from "./draft.ts";
import { claimSpot, many, pursuers, squad, wing } from "./forces.ts";
import { flyTo, siteNear } from "./legs.ts";

/** Returns whether the ground had room for it. */
type Twist = (draft: Draft) => boolean;

const CHANCE = 0.5;
const AMBUSH = { groundMetres: 330, airMetres: 520 } as const;
const DIVERSION_METRES = 650;
export const LANDING_CLEAR_METRES = 50;
const GALE = { metresPerSecond: 24, gusts: 0.4 } as const;

const ambush: Twist = (draft) => {
  const group = draft.name("ambush");
  squad(draft, ["flak", "tank"], siteNear(draft, AMBUSH.groundMetres), {
    group,
    reserve: true,
    concealed: false,
  });
  pursuers(draft, ["gunship"], siteNear(draft, AMBUSH.airMetres), draft.cursor, group);
  draft.trigger({ when: draft.nextBegins, send: [group], alert: [group] }, "ambush");
  draft.objective({ type: "destroy", groups: [group], text: "Fight out of the ambush", secret: true });
  return true;
};

const downedFriend: Twist = (draft) => {
  const site = claimSpot(
    draft,
    Ground.firm,
    siteNear(draft, DIVERSION_METRES),
    undefined,
    LANDING_CLEAR_METRES,
  );
  if (!site) return false;
  const [group, captors] = [draft.name("crew"), draft.name("captors")];
  draft.unit("survivors", site, { group, reserve: true });
  squad(draft, many("truck", 2), site, { group: captors, reserve: true });
  draft.trigger({ when: draft.nextBegins, send: [group, captors] }, "downedFriend", {
    way: compassWord(draft.cursor, site),
  });
  const hint = "Fly to the smoke, and hold {back} to land.";
  draft.objective({
    type: "rescue",
    groups: [group],
    text: "Pick up the mail pilot",
    hint,
    secret: true,
    via: flyTo(draft, site),
  });
  return true;
};

const strandedLorry: Twist = (draft) => {
  const site = claimSpot(draft, Ground.firm, siteNear(draft, DIVERSION_METRES));
  if (!site) return false;
  const [group, raiders] = [draft.name("lorry"), draft.name("raiders")];
  draft.unit("lorry", site, { group, reserve: true });
  draft.trigger({ when: draft.nextBegins, send: [group, raiders] }, "strandedLorry", {
    way: compassWord(draft.cursor, site),
  });
  const via = flyTo(draft, site);
  wing(draft, many("gunship", 2), siteNear(draft, DIVERSION_METRES), site, {
    group: raiders,
    reserve: true,
    hunts: group,
    skill: 0,
  });
  draft.objective({
    type: "destroy",
    groups: [raiders],
    text: "Drive the gunships off the lorry",
    secret: true,
    via,
  });
  return true;
};

/** One comes in a war at most. */
const gale: Twist = (draft) => {
  if (draft.war.spoken.some((key) => key.startsWith("gale."))) return false;
  draft.trigger(
    { when: draft.nextBegins, wind: { ...GALE, fromDegrees: Math.round(between(draft.random, 0, 360)) } },
    "gale",
  );
  return true;
};

/** Call it between two objectives. */
export function maybeTwist(draft: Draft): void {
  const { random, orders } = draft;
  if (!chance(random, CHANCE)) return;
  const twists = orders.type === "rescue" ? [ambush, gale] : [ambush, downedFriend, strandedLorry, gale];
  shuffled(random, twists).some((twist) => twist(draft));
}
