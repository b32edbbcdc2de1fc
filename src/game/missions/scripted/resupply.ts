/** Leading a player to supplies, and telling when a mission is lost for lack of ammunition. */
import { nearest } from "../../sensors/sight.ts";
import type { Goal } from "../../state/guidance.ts";
import { suits, type Unit } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";
import { WEAPONS } from "../../tables/weapon-table.ts";
import { goalOn } from "../shared/goals.ts";

const LOW_FUEL_SHARE = 0.2;

export function isSupply({ spec }: Unit): boolean {
  return spec.resupplies !== undefined;
}

/** The way to the nearest supplies, if the player is low on fuel, or must fight with nothing that will hurt the `quarry`. */
export function supplyRun(world: World, player: Unit, mustFight: boolean, quarry: Unit | null): Goal | null {
  const useful = player.arms?.slots.filter(
    ({ weapon, most }) => most > 0 && (!quarry || suits(WEAPONS[weapon], quarry)),
  );
  const isEmpty = mustFight && useful?.length && useful.every(({ rounds }) => rounds < 1);
  const isLowOnFuel = (player.aircraft?.fuel ?? 1) < LOW_FUEL_SHARE;
  const supply = isEmpty || isLowOnFuel ? nearest(player, world.teams.neutral, isSupply) : null;
  if (!supply) return null;
  const goal = goalOn(supply, supply.spec.resupplies === "landing" ? "land" : "go", supply.body.radiusMetres);
  return { ...goal, label: isLowOnFuel ? "Refuel" : "Rearm" };
}

/** Whether the player's side has anything left to hurt a unit with, or anywhere to get more. */
export function canStillKill(world: World, quarry: Unit): boolean {
  const hasSupplies = world.teams.neutral.some(isSupply);
  return (
    world.shots.some(({ team }) => team === "friend") ||
    world.teams.friend.some(({ arms }) =>
      arms?.slots.some(
        ({ weapon, rounds, most }) => (hasSupplies ? most : rounds) >= 1 && suits(WEAPONS[weapon], quarry),
      ),
    )
  );
}
