/**
 * `npm run balance:upgrades -- [seeds] [build...]`: the autopilot in Hunt's late waves, with one build and no offers.
 * A build is a helicopter or upgrades, joined by "+". With none, it tries each by itself.
 */
import { createWorld } from "../../src/game/create-world.ts";
import { huntScenario, soloFlight } from "../../src/game/spec/flight-spec.ts";
import { isFlightOver } from "../../src/game/state/seats.ts";
import { secondsOf } from "../../src/game/state/world.ts";
import { step } from "../../src/game/step.ts";
import { HELICOPTER_KINDS } from "../../src/game/tables/helicopter-table.ts";
import { UPGRADE_KINDS } from "../../src/game/tables/upgrade-table.ts";
import { mean, seeds, setupFor } from "./trials.ts";

const AFTER_WAVE = 7;
const LONGEST_SECONDS = 120;

function fly(build, seed) {
  const names = build.split("+");
  const helicopter = HELICOPTER_KINDS.find((kind) => names.includes(kind)) ?? "player";
  const seats = [{ helicopter, upgrades: names.filter((name) => name !== helicopter) }];
  const world = createWorld({ ...soloFlight(huntScenario("test"), seed, "normal"), seats }, setupFor(seed));
  const [seat] = world.seats;
  world.mission.wave = AFTER_WAVE;
  world.mission.lesson.stage = "done";
  let uses = 0;
  while (!isFlightOver(world) && secondsOf(world) < LONGEST_SECONDS) {
    step(world, [null]);
    seat.pickups = [];
    uses += world.events.filter(({ type }) => type === "upgradeUsed").length;
  }
  return { kills: seat.tally.kills, damage: seat.tally.damageTaken, lost: Number(isFlightOver(world)), uses };
}

const [count = 12, ...asked] = process.argv.slice(2);
for (const build of asked.length > 0 ? asked : [...HELICOPTER_KINDS, ...UPGRADE_KINDS]) {
  const flights = seeds(Number(count)).map((seed) => fly(build, seed));
  const figures = Object.keys(flights[0]).map(
    (key) =>
      `${key} ${mean(flights.map((flight) => flight[key]))
        .toFixed(2)
        .padStart(6)}`,
  );
  console.log(build.padEnd(24), figures.join("   "));
}
