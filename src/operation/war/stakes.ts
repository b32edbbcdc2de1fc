/** What each type of sortie gains if it is won, and what the enemy makes of it if it is passed by or lost. */
import { radarOf } from "../sorties/backdrop.ts";
import { BOSSES } from "../sorties/types/finale.ts";
import {
  enemyPlaces,
  headquartersOf,
  type Move,
  type Operation,
  type Place,
  type SortieType,
} from "../state/operation.ts";
import { MOST_LEVEL, PLACES } from "../state/place-table.ts";

/** `win` and `neglect` change the war that they are given. */
interface Stakes {
  gain(war: Operation, place: Place): string;
  /** A site falls when its targets do, whatever the sortie, so a strike needs none of this. */
  win?(war: Operation, place: Place): void;
  threat(war: Operation, place: Place): string;
  neglect(war: Operation, place: Place): Omit<Move, "path"> | null;
}

type Threat = Pick<Stakes, "threat" | "neglect">;

export function weakenHeadquarters(war: Operation, levels: number): void {
  const headquarters = headquartersOf(war);
  headquarters.level = Math.max(0, headquarters.level - levels);
}

/** A site that can grow no stronger passes its share to headquarters. */
function receiverOf(war: Operation, place: Place): Place {
  return place.type === "headquarters" || place.level < MOST_LEVEL.site ? place : headquartersOf(war);
}

function reinforce(place: Place): Omit<Move, "path"> | null {
  if (place.holder !== "foe" || place.level >= MOST_LEVEL.headquarters) return null;
  place.level++;
  return {
    type: "reinforced",
    to: place.id,
    text: `${place.name} is reinforced. ${PLACES[place.type].growth}`,
  };
}

const SITE_GROWS: Threat = {
  threat: (war, place) => PLACES[receiverOf(war, place).type].growth,
  neglect: (war, place) => (place.holder === "foe" ? reinforce(receiverOf(war, place)) : null),
};

function headquartersGrows(because: string): Threat {
  return {
    threat: () => `${because} Headquarters digs in.`,
    neglect: (war) => reinforce(headquartersOf(war)),
  };
}

const VILLAGE_FALLS: Threat = {
  threat: (_, { name }) => `${name} falls, and your repairs are slower.`,
  neglect(_, village) {
    village.holder = "foe";
    return { type: "seized", to: village.id, text: `The Tithe has taken ${village.name}.` };
  },
};

function strike(gain: Stakes["gain"]): Stakes {
  return { gain, ...SITE_GROWS };
}

function blindedBy(war: Operation, radar: Place): string {
  const names = enemyPlaces(war, "battery")
    .filter((battery) => radarOf(war, battery) === radar)
    .map(({ name }) => name);
  return names.length > 0
    ? `The launchers at ${names.join(" and ")} see half as far.`
    : "Headquarters loses an eye, and is weaker.";
}

export const STAKES: Readonly<Record<SortieType, Stakes>> = {
  raid: strike((war) =>
    enemyPlaces(war, "depot").length > 1
      ? "One depot fewer to rebuild what you destroy."
      : "Whatever you destroy stays destroyed.",
  ),
  blind: strike(blindedBy),
  suppress: strike(() => "No more missiles over this pass."),
  scramble: strike((_, { type }) =>
    type === "airfield" ? "No more jets come after you." : "No more gunships come after you.",
  ),
  armour: strike(() => "No more tanks on the roads."),
  blockade: strike(() => "No more patrol boats along the shores."),
  sweep: strike(() => "Your arrows and your map show the enemy again."),
  relief: strike((_, { name }) => `${name} is free, and your repairs are quicker.`),
  convoy: {
    gain: (_, { name }) => `${name} stays in ruins for now.`,
    threat: (_, { name }) => `${name} is rebuilt.`,
    neglect(war, { id }) {
      for (const convoy of war.convoys) if (convoy.to === id) convoy.sortiesLeft = 0;
      return null;
    },
  },
  escort: {
    gain: () => "A second upgrade, from a grateful gunsmith.",
    win: (war) => war.upgradePicks++,
    ...VILLAGE_FALLS,
  },
  defend: {
    gain: (_, { name }) => `${name} holds, and the beaten army weakens headquarters.`,
    win: (war) => weakenHeadquarters(war, 1),
    ...VILLAGE_FALLS,
  },
  rescue: {
    gain: () => "Wren flies on your wing from now on.",
    win: (war) => Object.assign(war, { hasWingman: true }),
    ...headquartersGrows("The crew is questioned."),
  },
  lift: {
    gain: () => "You begin every sortie whole and fully armed.",
    win: (war) => Object.assign(war, { hasWorkshop: true }),
    ...headquartersGrows("The lathe makes guns."),
  },
  recon: {
    gain: () => "Headquarters is much weaker.",
    win: (war) => weakenHeadquarters(war, 3),
    ...headquartersGrows("The guns are moved."),
  },
  chase: {
    gain: () => "No orders arrive: nothing that you pass by grows worse.",
    win: (war) => Object.assign(war, { neglected: [] }),
    ...headquartersGrows("The orders arrive."),
  },
  duel: {
    gain: () => "A second upgrade, from his wreck.",
    win(war) {
      war.magpie = "beaten";
      war.upgradePicks++;
    },
    threat: () => "Magpie waits for you at headquarters.",
    neglect(war) {
      war.magpie = "allied";
      return {
        type: "joined",
        to: headquartersOf(war).id,
        text: "Magpie has joined the guard of headquarters.",
      };
    },
  },
  finale: {
    gain: (war) =>
      `Destroy ${BOSSES[war.finale].name}, and the war is won. Its guard is at ${headquartersOf(war).level} of ${MOST_LEVEL.headquarters}.`,
    win: (war) => Object.assign(war, { outcome: "won" }),
    threat: () => "You have one try fewer, and the bill for a win is smaller.",
    neglect: () => null,
  },
};
