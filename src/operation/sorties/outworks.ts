/** The ring of posts round a site, which a strike clears first, in any order. The ring grows with the site's level. */
import { siteAt } from "../../game/missions/shared/sites.ts";
import type { UnitKind } from "../../game/tables/unit-table.ts";
import { TAU } from "../../math/angle.ts";
import { headingTo, least } from "../ground/geometry.ts";
import { MOST_LEVEL, type PlaceType } from "../state/place-table.ts";
import type { Draft } from "./draft.ts";
import { squad } from "./forces.ts";
import { dangerAt, dropCrate, flyTo } from "./legs.ts";

interface Outworks {
  readonly text: string;
  /** The posts take these in turn. */
  readonly posts: readonly (readonly UnitKind[])[];
}

// biome-ignore format: a table
const OUTWORKS: Readonly<Record<Exclude<PlaceType, "home">, Outworks>> = {
  depot: { text: "Burn its outlying dumps", posts: [["fuel-tank", "truck", "flak"], ["fuel-tank", "fuel-tank", "truck"]] },
  radar: { text: "Knock down its lookouts", posts: [["watchtower", "flak"], ["watchtower", "truck"]] },
  battery: { text: "Put out its eyes", posts: [["watchtower", "truck"], ["watchtower"]] },
  airfield: { text: "Silence its ring of guns", posts: [["flak", "flak"], ["flak", "truck"]] },
  heliport: { text: "Wreck its forward fuel", posts: [["fuel-tank", "flak"], ["truck", "truck"]] },
  camp: { text: "Break its pickets", posts: [["truck"], ["flak", "truck"]] },
  harbour: { text: "Clear its shore guns", posts: [["flak", "watchtower"], ["flak"]] },
  jammer: { text: "Stop its fuel", posts: [["truck", "truck"], ["fuel-tank", "flak"]] },
  village: { text: "Lift the roadblocks", posts: [["truck", "flak"], ["tank", "truck"]] },
  headquarters: { text: "Strip its outer guns", posts: [["flak", "flak"], ["tank", "flak"], ["watchtower", "truck"]] },
};

/** The ring lies beyond the reach of the site's own guns, and of its alarm. */
const RING = {
  metres: [640, 560, 720],
  leastPosts: 3,
  morePosts: 2,
  spread: 0.22,
  shifts: [0, 0.15, -0.15],
} as const;

export function outworks(draft: Draft): void {
  const { place, cursor } = draft;
  if (place.type === "home") return;
  const { text, posts } = OUTWORKS[place.type];
  const mostLevel = place.type === "headquarters" ? MOST_LEVEL.headquarters : MOST_LEVEL.site;
  const count = RING.leastPosts + Math.round((RING.morePosts * place.level) / mostLevel);
  const [first, group] = [headingTo(place, cursor), draft.name("outworks")];
  const turn = (draft.war.sorties.length % 2 ? 1 : -1) * Math.min(1 / count, RING.spread) * TAU;
  const sites = Array.from({ length: count }, (_, index) => {
    const choices = RING.shifts.flatMap((shift) =>
      RING.metres.map((metres) => siteAt(place, first + (index + shift) * turn, metres)),
    );
    const site = least(choices, (choice) => dangerAt(draft, choice)) ?? choices[0];
    return squad(draft, posts[index % posts.length], site, { group, concealed: false });
  });
  draft.say(draft.nextBegins, "outworks");
  draft.objective({ type: "destroy", groups: [group], text, via: flyTo(draft, sites[0]) });
  for (const site of sites.slice(1)) flyTo(draft, site, []);
  dropCrate(draft, draft.cursor);
}
