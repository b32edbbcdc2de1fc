/** The two steps of a war that need its terrain, and take long enough to belong in a worker. */
import { shippedTerrainId } from "../../content/catalogue.ts";
import { type FlightSpec, missionScenario } from "../../game/spec/flight-spec.ts";
import type { Site } from "../../game/state/site.ts";
import { between, pick, type Random } from "../../math/random.ts";
import { lerp } from "../../math/scalar.ts";
import { WORLD_METRES } from "../../math/wrap.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { SURVEY_METRES, type Survey, surveyOf } from "../ground/survey.ts";
import { layOut, markLayout } from "../layout/lay-out.ts";
import { nameOperation } from "../layout/names.ts";
import {
  EDITION,
  FINALES,
  type Offer,
  type Operation,
  randomFor,
  type Setup,
  WAR_MAP_METRES,
} from "../state/operation.ts";
import { TIERS } from "../state/tiers.ts";
import { moveEnemy } from "./enemy-turn.ts";
import { makeOffers } from "./offers.ts";

type OnProgress = (share: number) => void;

const HEADQUARTERS_LEVEL = 6;
/** How much of the work is done once the ground is surveyed, and once it is laid out. */
const PROGRESS = { surveyed: 0.2, laidOut: 0.7 } as const;

/** The same setup and terrain always give the same war. */
export function createOperation(
  setup: Setup,
  terrain: Terrain,
  onProgress: OnProgress = () => {},
): Operation {
  const random = randomFor(setup.seed, "layout");
  const { airframes, level } = TIERS[setup.tier];
  const corner = chooseCorner(setup.terrain, random);
  const survey = surveyOf(terrain, corner);
  const { places, roads } = layOut(survey, random, (share) =>
    onProgress(lerp(PROGRESS.surveyed, PROGRESS.laidOut, share)),
  );
  for (const place of places)
    if (place.holder === "foe")
      place.level = level + (place.type === "headquarters" ? HEADQUARTERS_LEVEL : 0);
  const war: Operation = {
    edition: EDITION,
    setup,
    name: nameOperation(random),
    corner,
    places,
    roads,
    convoys: [],
    craters: [],
    wrecks: [],
    finale: pick(random, FINALES),
    magpie: "waiting",
    airframes,
    condition: { hull: 1, rounds: {} },
    hasWingman: false,
    hasWorkshop: false,
    upgrades: [],
    upgradePicks: 0,
    upgradeChoices: [],
    sorties: [],
    neglected: [],
    moves: [],
    offers: [],
    offered: [],
    spoken: [],
    outcome: null,
  };
  return withOffers(war, survey, (share) => onProgress(lerp(PROGRESS.laidOut, 1, share)));
}

/** A sortie has been recorded, and the enemy has yet to move. */
export function needsPlanning({ offers, outcome }: Operation): boolean {
  return offers.length === 0 && outcome === null;
}

/** The enemy moves, and the next sorties are offered. */
export function planTurn(before: Operation, terrain: Terrain, onProgress: OnProgress = () => {}): Operation {
  const war = structuredClone(before);
  const survey = surveyOf(terrain, war.corner);
  markLayout(survey, war);
  war.moves = moveEnemy(war, survey);
  return withOffers(war, survey, onProgress);
}

export function flightFor(
  { setup, sorties, upgrades, condition }: Operation,
  { mission }: Offer,
): FlightSpec {
  return {
    ...missionScenario(mission),
    terrain: setup.terrain,
    seed: randomFor(setup.seed, "flight", sorties.length).state >>> 0,
    difficulty: setup.difficulty,
    seats: [{ helicopter: setup.helicopter, upgrades, condition }],
  };
}

function withOffers(war: Operation, survey: Survey, onProgress: OnProgress): Operation {
  const offers = makeOffers(war, survey, onProgress);
  return { ...war, offers, offered: [...new Set([...war.offered, ...offers.map(({ type }) => type)])] };
}

/** A shipped terrain has no edges, so the war's map may lie anywhere on it. On a player's own it lies in the middle. */
function chooseCorner(terrain: string, random: Random): Site {
  const coordinate = (): number => {
    const metres = shippedTerrainId(terrain)
      ? between(random, 0, WORLD_METRES)
      : (WORLD_METRES - WAR_MAP_METRES) / 2;
    return Math.floor(metres / SURVEY_METRES) * SURVEY_METRES;
  };
  return { x: coordinate(), z: coordinate() };
}
