/** The assault on headquarters. What guards it depends on all that the player has done and left undone. */

import { siteAt } from "../../../game/missions/shared/sites.ts";
import type { Site } from "../../../game/state/site.ts";
import { TAU } from "../../../math/angle.ts";
import { BLUEPRINTS } from "../../layout/blueprints.ts";
import { enemyPlaces, type Operation } from "../../state/operation.ts";
import type { Draft, UnitOptions } from "../draft.ts";
import { many, pursuers, wing } from "../forces.ts";
import { dropCrate, flyTo, siteNear } from "../legs.ts";
import { closeIn, ONWARD_METRES } from "./phases.ts";

export const BOSSES: Readonly<
  Record<
    Operation["finale"],
    { readonly name: string; readonly lap?: { metres: number; metresPerSecond: number } }
  >
> = {
  airship: { name: "the Ledger", lap: { metres: 320, metresPerSecond: 14 } },
  landship: { name: "the Bailiff", lap: { metres: 95, metresPerSecond: 6 } },
  vault: { name: "the Vault" },
};

const APPROACH_METRES = 3200;
const LAP_POINTS = 12;
const SKILL = { least: 0.2, perLevel: 0.1 } as const;
/** The share of its health below which each later stage has begun. */
const STAGES = [
  { below: 0.67, cue: "Stage2" },
  { below: 0.34, cue: "Stage3" },
] as const;
/** At each later stage, one gunship comes for every so many levels of headquarters, and one aircraft from each air base. */
const LEVELS_PER_GUNSHIP = 2;
const MAGPIE_SKILL = 0.1;

export function finale(draft: Draft): Site {
  const { war, place } = draft;
  const { name, lap } = BOSSES[war.finale];
  const way = closeIn(draft, APPROACH_METRES);
  if (war.magpie === "allied") {
    const post = siteNear(draft, ONWARD_METRES / 2);
    wing(draft, ["ace"], post, draft.cursor, { group: "magpie", reserve: true, skill: MAGPIE_SKILL });
    draft.trigger({ when: draft.nextBegins, send: ["magpie"] }, "magpieGuards");
    dropCrate(draft, post);
    draft.objective({
      type: "destroy",
      groups: ["magpie"],
      text: "Get past Magpie",
      via: flyTo(draft, post),
    });
  }

  const options: UnitOptions = {
    group: "boss",
    skill: SKILL.least + SKILL.perLevel * place.level + (draft.skill - SKILL.least) / 2,
  };
  const loop = Array.from({ length: LAP_POINTS }, (_, index) =>
    siteAt(place, (index * TAU) / LAP_POINTS, lap?.metres ?? 0),
  );
  if (lap) options.route = draft.addRoute(loop, { loops: true, metresPerSecond: lap.metresPerSecond });
  draft.unit(war.finale, { ...loop[0], heading: Math.PI / 2 }, options);
  draft.say(draft.nextBegins, `${war.finale}Stage1`);
  draft.objective({ type: "destroy", groups: ["boss"], text: `Destroy ${name}`, via: flyTo(draft, place) });

  const reserves = [
    ...many("gunship", Math.ceil(place.level / LEVELS_PER_GUNSHIP) + enemyPlaces(war, "heliport").length),
    ...many("jet", enemyPlaces(war, "airfield").length),
  ];
  for (const [index, { below, cue }] of STAGES.entries()) {
    const when = { type: "hurt", group: "boss", below } as const;
    const group = draft.name("reserve");
    const count = draft.parts.units.length;
    dropCrate(draft, siteAt(place, index * Math.PI, 2 * BLUEPRINTS.headquarters.radiusMetres), group);
    pursuers(draft, reserves, siteNear(draft, ONWARD_METRES), way[0], group);
    draft.trigger(
      { when, ...(draft.parts.units.length > count && { send: [group] }) },
      `${war.finale}${cue}`,
    );
    draft.trigger({ when, delaySeconds: 5 }, index === 0 ? "bursarBargains" : "bursarPleads");
  }
  return place;
}
