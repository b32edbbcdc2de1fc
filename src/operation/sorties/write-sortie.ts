/** Writes the mission file for one set of orders. */
import type { HOURS } from "../../game/spec/conditions.ts";
import type { Site } from "../../game/state/site.ts";
import { between, chance, next } from "../../math/random.ts";
import { headingTo, lengthOf, rounded } from "../ground/geometry.ts";
import type { Survey } from "../ground/survey.ts";
import { type Offer, type Operation, type Orders, randomFor, type SortieType } from "../state/operation.ts";
import { addBackdrop, addPassingConvoys } from "./backdrop.ts";
import { Draft, poseOf } from "./draft.ts";
import { isJammed } from "./forces.ts";
import { addAirRaids, addHelp, addPayOffice } from "./pressures.ts";
import { defend, escort, lift, rescue } from "./types/errands.ts";
import { finale } from "./types/finale.ts";
import { chase, convoy, duel, recon } from "./types/pursuits.ts";
import { armour, blind, blockade, raid, relief, scramble, suppress, sweep } from "./types/strikes.ts";

interface SortieSpec {
  /** `$place` stands for the name of its place. */
  readonly title: string;
  /** Adds the objectives, and returns where the main fight is; null if the ground has no room for it. */
  write(draft: Draft): Site | null;
}

const SORTIES: Readonly<Record<SortieType, SortieSpec>> = {
  raid: { title: "Burn $place", write: raid },
  blind: { title: "Blind $place", write: blind },
  suppress: { title: "Force $place", write: suppress },
  scramble: { title: "Ground $place", write: scramble },
  armour: { title: "Break $place", write: armour },
  blockade: { title: "Close $place", write: blockade },
  sweep: { title: "Silence $place", write: sweep },
  relief: { title: "Free $place", write: relief },
  convoy: { title: "The road to $place", write: convoy },
  escort: { title: "Flour for $place", write: escort },
  defend: { title: "Hold $place", write: defend },
  rescue: { title: "Wren is down", write: rescue },
  lift: { title: "A lathe for $place", write: lift },
  recon: { title: "The approaches to $place", write: recon },
  chase: { title: "The Bursar's post", write: chase },
  duel: { title: "Magpie's invitation", write: duel },
  finale: { title: "Storm $place", write: finale },
};

const START_METRES_PER_SECOND = 55;
/** Sorties follow each other round the clock, which has more day than night. */
const CLOCK = ["dawn", "day", "dusk", "day", "night"] as const satisfies readonly (typeof HOURS)[number][];
const FOUL_WEATHER_CHANCE = 0.1;
const BREEZE_METRES_PER_SECOND = [2, 8] as const;
const PAR = { metresPerSecond: 55, secondsPerObjective: 22, damage: 50 } as const;

/** Null if the ground has no room for it. The survey is left as it was. */
export function writeSortie(
  war: Operation,
  orders: Orders,
  survey: Survey,
): Pick<Offer, "target" | "route" | "mission" | "lines"> | null {
  const { seed } = war.setup;
  const turn = war.sorties.length;
  const random = randomFor(seed, "sortie", turn, orders.type, orders.place);
  const draft = new Draft(war, orders, { ...survey, blocked: survey.blocked.slice() }, random);
  const hour = CLOCK[(turn + Math.floor(next(randomFor(seed, "clock")) * 3)) % CLOCK.length];
  draft.say({ type: "start" }, `${orders.type}Starts`);
  if (hour === "night") draft.say({ type: "start" }, "night");
  if (isJammed(draft) && turn === 0) draft.say({ type: "start" }, "jammed");
  addBackdrop(draft);
  addPassingConvoys(draft);
  const { title, write } = SORTIES[orders.type];
  const target = write(draft);
  if (!target) return null;
  draft.say(
    draft.lastIsMet,
    orders.type === "finale" ? "warWon" : orders.type === "duel" ? "magpieBeaten" : "sortieWon",
  );

  const { route, parts, lines } = draft;
  const start = { ...route[0], heading: headingTo(route[0], route[1]) };
  addAirRaids(draft);
  addPayOffice(draft);
  addHelp(draft, start);
  const isFoul =
    parts.triggers.some(({ wind }) => wind) || (hour !== "night" && chance(random, FOUL_WEATHER_CHANCE));
  const mission = draft.finish({
    title: title.replace("$place", draft.place.name),
    start: { ...poseOf(start), metresPerSecond: START_METRES_PER_SECOND },
    hour,
    weather: isFoul ? survey.precipitation : "clear",
    wind: {
      fromDegrees: Math.round(between(random, 0, 360)),
      metresPerSecond: Math.round(between(random, ...BREEZE_METRES_PER_SECOND)),
    },
    par: {
      seconds:
        Math.round(lengthOf(route) / PAR.metresPerSecond) + PAR.secondsPerObjective * parts.objectives.length,
      damage: PAR.damage,
    },
  });
  return { target: rounded(target), route, mission, lines };
}
