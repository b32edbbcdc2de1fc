/** Wars for tests, and sorties whose outcome is given instead of flown. */
import { createWorld } from "../../src/game/create-world.ts";
import { applyDamage } from "../../src/game/damage/damage.ts";
import { membersOf, present } from "../../src/game/missions/scripted/roster.ts";
import { scriptOf } from "../../src/game/missions/scripted/script.ts";
import { withScenery } from "../../src/game/spec/flight-spec.ts";
import { standardSetup } from "../../src/operation/state/operation.ts";
import { recordSortie } from "../../src/operation/war/record-sortie.ts";
import { createOperation, flightFor } from "../../src/operation/war/turns.ts";
import { bare, MODELS, PLAIN, playerOf, run } from "../fixtures.ts";

export const FLAT = bare(PLAIN);
export const FLAT_WAR = createOperation(standardSetup(1, "valley"), FLAT);

export function takeOff(war, offer, terrain = FLAT) {
  return createWorld(flightFor(war, offer), { terrain: withScenery(terrain, offer.mission), models: MODELS });
}

export function destroy(world, ...units) {
  for (const unit of units) applyDamage(world, unit, { damage: 1e6, cause: "gun", byId: playerOf(world).id });
}

export function groupIn(world, group) {
  return present(membersOf(scriptOf(world), group));
}

/** The war after a sortie in which only `act` happens. */
export function afterSortie(war, offer, outcome, act = () => {}, terrain = FLAT) {
  const world = takeOff(war, offer, terrain);
  act(world);
  run(world, 0.1);
  world.seats[0].outcome = outcome;
  return recordSortie(war, offer, world, offer.route);
}
