/** Landing, hooking and lowering need no keys of their own: where one fits it is offered, and pulling back takes the offer. */
import { type Vec3, vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import { isWater } from "../../terrain/terrain.ts";
import type { Aircraft } from "../state/aircraft.ts";
import { guidanceOf } from "../state/seats.ts";
import type { Unit } from "../state/unit.ts";
import type { World } from "../state/world.ts";
import { loadInReach, toggleHook } from "./sling.ts";
import { horizontalMetres, isInNeed } from "./supplies.ts";

export type Offer = "land" | "hook" | "lower";

/** A landing is offered this near to its place, which is about the distance needed to stop from top speed. */
const OFFER_METRES = 55;
/** A pad is offered to a helicopter with less than this share of its hull, even if nothing else is low. */
const WORTH_REPAIRING = 0.8;
const SETTLE = { seconds: 0.6, mostMetresPerSecond: 28, padMetres: 9, besideMetres: 30 } as const;

export function offerOf(world: World, unit: Unit): Offer | null {
  const { aircraft } = unit;
  if (!aircraft || aircraft.isDown) return null;
  if (aircraft.slungId !== null) return landingPlace(world, unit) ? "lower" : null;
  if (loadInReach(world, unit)) return "hook";
  return landingPlace(world, unit) ? "land" : null;
}

/**
 * If the pilot is taking an offer, steers `wanted` over its place and works the height for it.
 * Returns whether it is time to set down.
 */
export function takeOffer(world: World, unit: Unit, aircraft: Aircraft, wanted: Vec3): boolean {
  const offer = unit.command.forward < 0 ? offerOf(world, unit) : null;
  if (offer === "hook") toggleHook(world, unit);
  const place = offer === "land" || offer === "lower" ? landingPlace(world, unit) : null;
  if (!place) return false;
  const { position } = unit.body;
  const metres = horizontalMetres(unit, place);
  const isThere =
    place.spec.resupplies === "landing"
      ? metres < SETTLE.padMetres
      : metres < SETTLE.besideMetres && !isWater(world.relief, position[0], position[2]);
  const speed = isThere ? 0 : Math.min(SETTLE.mostMetresPerSecond, metres / SETTLE.seconds);
  offsetBetween(wanted, position, place.body.position)[1] = 0;
  vec3.scale(wanted, vec3.normalize(wanted, wanted), speed);
  aircraft.setHeightMetres = Math.min(aircraft.setHeightMetres, aircraft.airframe.cruiseHeightMetres);
  return isThere && offer === "land";
}

/** The pad or the survivors close by, if there is reason to go down there. */
function landingPlace(world: World, unit: Unit): Unit | null {
  const goal = guidanceOf(world, unit).goal?.unit;
  const wantsPad =
    unit.aircraft?.slungId !== null || isInNeed(unit) || unit.health < unit.spec.health * WORTH_REPAIRING;
  for (const place of world.teams.neutral) {
    const isWanted =
      place.spec.role === "pad" && (place === goal || (wantsPad && place.spec.resupplies === "landing"));
    if (isWanted && horizontalMetres(unit, place) < OFFER_METRES) return place;
  }
  return null;
}
