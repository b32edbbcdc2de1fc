/** The whole war as it stands, which every sortie is flown through: places, roads, ruins and convoys. */
import type { Site } from "../../game/state/site.ts";
import { TAU } from "../../math/angle.ts";
import { hash } from "../../math/random.ts";
import { distance, nearestTo } from "../ground/geometry.ts";
import { Ground, mark } from "../ground/survey.ts";
import { BLUEPRINTS, footprintMetres, HOUSE, locate } from "../layout/blueprints.ts";
import type { Convoy, Operation, Place } from "../state/operation.ts";
import { type Draft, inWorld, near, poseOf, type UnitOptions } from "./draft.ts";
import { claimTrack, column, isJammed, many } from "./forces.ts";

const SKILL_PER_LEVEL = 0.15;
const WRECK_CLEAR_METRES = 20;
const CONVOY = { trackMetres: [400, 2000], metresPerSecond: 4, noticeMetres: 650 } as const;

/** The group of a place's targets. Those of its guards and of a convoy follow. */
export function targetsOf({ id }: Place): string {
  return `site-${id}`;
}

export function guardsOf({ id }: Place): string {
  return `guards-${id}`;
}

export function convoyGroup({ to }: Pick<Convoy, "to">): string {
  return `convoy-${to}`;
}

/** The radar that aims a battery is the nearest one, whether or not that still stands. */
export function radarOf({ places }: Operation, battery: Place): Place | undefined {
  return nearestTo(
    battery,
    places.filter(({ type }) => type === "radar"),
  );
}

/** Makes a launcher depend on a radar. */
export function aimedBy(radar: Place | undefined): UnitOptions {
  return radar?.holder === "foe" ? { radar: targetsOf(radar) } : { blinded: true };
}

export function addBackdrop(draft: Draft): void {
  const { war, survey, parts } = draft;
  for (const place of war.places) addPlace(draft, place);
  for (const { path, isFerry } of war.roads) if (!isFerry) draft.addRoute(path, { paved: true });
  // A place that is lived in is kept tidy.
  const isOutside = (site: Site): boolean =>
    war.places.every(
      (place) => place.holder === "nobody" || distance(place, site) > footprintMetres(place.type),
    );
  for (const crater of war.craters.filter(isOutside)) {
    parts.craters.push({ ...inWorld(crater), radiusMetres: crater.radiusMetres });
    mark(survey, survey.blocked, crater, crater.radiusMetres + WRECK_CLEAR_METRES);
  }
  for (const wreck of war.wrecks.filter(isOutside)) {
    draft.scenery("hulk", { ...wreck, heading: TAU * hash(wreck.x + wreck.z) });
    mark(survey, survey.blocked, wreck, WRECK_CLEAR_METRES);
  }
}

/** The convoys that the sortie is not about. Whoever goes out of the way can stop these too. */
export function addPassingConvoys(draft: Draft): void {
  const { war, orders } = draft;
  for (const convoy of war.convoys) {
    if (orders.type === "convoy" && orders.place === convoy.to) continue;
    const track = claimTrack(draft, war.places[convoy.from], war.places[convoy.to], CONVOY.trackMetres);
    if (!track) continue;
    const group = convoyGroup(convoy);
    const place = war.places[convoy.to].name;
    const kinds = track.medium === Ground.firm ? many("truck", 3) : many("boat", 2);
    column(draft, kinds, track, CONVOY.metresPerSecond, { group, concealed: isJammed(draft) });
    draft.trigger({ when: near(track.path[0], CONVOY.noticeMetres), needs: group }, "convoySeen", { place });
    draft.say({ type: "destroyed", group }, "convoyStopped", { place });
  }
}

function addPlace(draft: Draft, place: Place): void {
  const { war, survey, parts, orders } = draft;
  const { yards, scenery, targets, guards } = BLUEPRINTS[place.type];
  const isFinale = orders.type === "finale" && place.type === "headquarters";
  for (const plot of yards) parts.yards.push({ ...plot[0], ...poseOf(locate(place, plot)) });
  for (const plot of scenery) {
    const [model] = plot;
    const isGone =
      (place.holder === "nobody" && (model === "flag" || model === "floodlight")) ||
      (isFinale && model === "keep" && war.finale === "vault");
    if (!isGone) draft.scenery(model === HOUSE ? survey.house : model, locate(place, plot));
  }

  // Only what is aimed at, and what shoots from afar, has an arrow from the start: the rest would crowd the screen.
  const isAimedAt = place === draft.target;
  const skill = draft.skill + SKILL_PER_LEVEL * Math.min(place.level, guards.length);
  for (const [index, plot] of targets.entries()) {
    const { kind, remains = "ruin", ...looks } = plot[0];
    const site = locate(place, plot);
    const isKnown = isAimedAt || (!isJammed(draft) && (kind === "launcher" || kind === "radar"));
    const radar = kind === "launcher" ? aimedBy(radarOf(war, place)) : {};
    if (place.ruins.includes(index)) draft.scenery(remains, site);
    else draft.unit(kind, site, { group: targetsOf(place), concealed: !isKnown, skill, ...looks, ...radar });
  }
  if (place.holder !== "foe") return;
  for (const plot of guards.slice(0, guardCount(place)))
    draft.unit(plot[0], locate(place, plot), {
      group: guardsOf(place),
      concealed: !isAimedAt || isJammed(draft),
    });
}

function guardCount({ type, level }: Place): number {
  if (type === "headquarters") return Math.floor(level / 2);
  return level + (type === "village" || type === "camp" ? 3 : 1);
}
