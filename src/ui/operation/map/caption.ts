/** What the map says of the thing under the pointer. */
import { BLUEPRINTS } from "../../../operation/layout/blueprints.ts";
import type { Operation, Place } from "../../../operation/state/operation.ts";
import { PLACES } from "../../../operation/state/place-table.ts";
import type { Found } from "./war-drawing.ts";

export interface Caption {
  readonly title: string;
  readonly lines: readonly string[];
}

export function captionOf(war: Operation, { place, offer, convoy }: Found): Caption | null {
  if (convoy) {
    const when = convoy.sortiesLeft > 1 ? `${convoy.sortiesLeft} sorties` : "this sortie";
    return {
      title: `Convoy from ${war.places[convoy.from].name}`,
      lines: [`It rebuilds ${war.places[convoy.to].name} after ${when}.`],
    };
  }
  const orders = offer && `${war.offers.indexOf(offer) + 1}: ${offer.mission.title}`;
  if (place)
    return {
      title: `${place.name}: ${PLACES[place.type].label}`,
      lines: [...aboutPlace(war, place), ...(orders ? [`Offer ${orders}`] : [])],
    };
  return offer && orders ? { title: orders, lines: [offer.gain] } : null;
}

function aboutPlace({ magpie }: Operation, { type, holder, level, ruins }: Place): string[] {
  const { effect } = PLACES[type];
  if (holder === "nobody") return ["In ruins. It does nothing unless it is rebuilt."];
  if (holder === "friend") return [effect];
  const notes = [
    type === "village" && "The Tithe holds it.",
    level > 0 && `Strength ${level}.`,
    ruins.length > 0 && `${ruins.length} of its ${BLUEPRINTS[type].targets.length} targets destroyed.`,
    type === "headquarters" && magpie === "allied" && "Magpie guards it.",
  ];
  return [effect, notes.filter(Boolean).join(" ")].filter(Boolean);
}
