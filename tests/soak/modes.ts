/** How the soak flies each mode of the game. The seed picks all else: terrain, difficulty, helicopter and upgrades. */
import { shippedTerrain } from "../../src/cli/disk.ts";
import { TERRAIN_IDS } from "../../src/content/catalogue.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { shippedMissions, shippedRaces } from "../../src/content/shipped-missions.ts";
import { shippedModels } from "../../src/content/shipped-models.ts";
import { createWorld } from "../../src/game/create-world.ts";
import { HOURS, WEATHERS } from "../../src/game/spec/conditions.ts";
import { type Assets, missionScenario, type Scenario, withScenery } from "../../src/game/spec/flight-spec.ts";
import { MOST_SEATS } from "../../src/game/state/seat.ts";
import { STEPS_PER_SECOND, type World } from "../../src/game/state/world.ts";
import { DIFFICULTY_NAMES } from "../../src/game/tables/difficulty.ts";
import { HELICOPTER_KINDS } from "../../src/game/tables/helicopter-table.ts";
import { offerUpgrades, type UpgradeKind } from "../../src/game/tables/upgrade-table.ts";
import { AUTOPILOT, LONGEST_SECONDS, type Pilot } from "../../src/game/trial.ts";
import { between, chance, pick, type Random } from "../../src/math/random.ts";
import { randomFor, standardSetup } from "../../src/operation/state/operation.ts";
import { TIERS } from "../../src/operation/state/tiers.ts";
import { flyOperation, type Planner, SENSIBLE } from "../../src/operation/trial.ts";
import { PILOTS, type PilotName } from "./pilots.ts";
import { coast, soak } from "./soak.ts";
import { Watch } from "./watch.ts";

/** Called as each flight ends, with a word for what it was. */
type OnFlown = (world: World, name: string) => void;
type Mode = (seed: number, pilot: PilotName, onFlown: OnFlown) => void;

/** The limit for Hunt and free flight, which have no end, and for a random pilot's missions. */
const ENDLESS_SECONDS = 360;
const LATEST_JOIN_SECONDS = 90;
const MOST_UPGRADES = 6;
/** Some Hunts begin at or near a boss, so that a poor pilot meets those too. */
const WAVES_SKIPPED = [0, 0, 0, 3, 4, 9, 14];

const models = shippedModels();
const terrains = Object.fromEntries(
  await Promise.all(TERRAIN_IDS.map(async (id) => [id, await shippedTerrain(".", id)] as const)),
);
const [school, ...campaign] = shippedMissions().map(missionScenario);
const races = shippedRaces().map(missionScenario);

function openScenario(type: "hunt" | "free", random: Random): Scenario {
  const terrain = pick(random, TERRAIN_IDS);
  return { terrain, hour: pick(random, HOURS), weather: pick(random, WEATHERS), mode: { type } };
}

function assetsFor({ terrain, mode }: Scenario): Assets {
  return {
    terrain: mode.type === "mission" ? withScenery(terrains[terrain], mode.file) : terrains[terrain],
    models,
  };
}

function someUpgrades(random: Random): UpgradeKind[] {
  const owned: UpgradeKind[] = [];
  const count = Math.floor(between(random, 0, MOST_UPGRADES + 1));
  while (owned.length < count) owned.push(offerUpgrades(random, owned)[0]);
  return owned;
}

/** A mode of single flights. Of a crew, each seat after the first may join late. */
function flights(scenarioFor: (random: Random) => Scenario, isCrewed = false): Mode {
  return (seed, pilot, onFlown) => {
    const random = randomFor(seed, "soak");
    const scenario = scenarioFor(random);
    const { mode } = scenario;
    const isHunt = mode.type === "hunt";
    const guests = isCrewed ? Math.floor(between(random, 1, MOST_SEATS)) : 0;
    const joinTicks = Array.from({ length: guests }, () =>
      Math.floor(between(random, 0, LATEST_JOIN_SECONDS * STEPS_PER_SECOND)),
    ).filter(() => chance(random, 0.5));
    const seats = Array.from({ length: 1 + guests - joinTicks.length }, () =>
      isHunt
        ? { helicopter: pick(random, HELICOPTER_KINDS), upgrades: someUpgrades(random) }
        : { helicopter: "player" as const },
    );
    const difficulty = pick(random, DIFFICULTY_NAMES);
    const world = createWorld({ ...scenario, seed, difficulty, seats }, assetsFor(scenario));
    if (world.mission.type === "hunt") world.mission.wave = pick(random, WAVES_SKIPPED);
    const isEndless = mode.type !== "mission" || pilot === "random";
    try {
      soak(world, PILOTS[pilot], isEndless ? ENDLESS_SECONDS : LONGEST_SECONDS, joinTicks);
    } finally {
      onFlown(world, mode.type === "mission" ? mode.file.id : mode.type);
    }
    coast(world);
  };
}

const operation: Mode = (seed, pilotName, onFlown) => {
  const random = randomFor(seed, "soak");
  const setup = {
    ...standardSetup(seed, pick(random, TERRAIN_IDS)),
    difficulty: pick(random, DIFFICULTY_NAMES),
    tier: pick(random, [...TIERS.keys()]),
    helicopter: pick(random, HELICOPTER_KINDS),
  };
  const assets = { terrain: terrains[setup.terrain], models };
  const planner = pick<Planner>(random, [SENSIBLE, ({ offers }) => pick(random, offers)]);
  let watch = new Watch();
  let pilot = AUTOPILOT;
  const watchedPilot: Pilot = (world) => {
    if (world.tick === 0) pilot = PILOTS[pilotName](world, world.seats[0]);
    const command = pilot(world);
    watch.check(world, [command]);
    return command;
  };
  for (const { offer, world } of flyOperation(setup, assets, watchedPilot, planner)) {
    onFlown(world, offer.type);
    readMission(JSON.stringify(offer.mission)).checkOn(assets);
    watch.checkGrowth();
    watch = new Watch();
    coast(world);
  }
};

export const MODES = {
  hunt: flights((random) => openScenario("hunt", random)),
  free: flights((random) => openScenario("free", random)),
  school: flights(() => school),
  campaign: flights((random) => pick(random, campaign)),
  race: flights((random) => pick(random, races)),
  together: flights(
    (random) =>
      pick(random, [
        openScenario("hunt", random),
        pick(random, campaign),
        pick(random, [school, ...campaign, ...races]),
      ]),
    true,
  ),
  operation,
} as const satisfies Record<string, Mode>;

export type ModeName = keyof typeof MODES;
