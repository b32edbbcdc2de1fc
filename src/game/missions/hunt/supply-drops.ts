/** Hunt's supply crates: one after each wave, and one for every few enemies ambushed with missiles. */

import type { HuntState } from "../../state/mission.ts";
import { activeHelicopters, creditedSeat, helicopterOf, seatOf } from "../../state/seats.ts";
import type { Site } from "../../state/site.ts";
import { spawn } from "../../state/spawn.ts";
import { tickAfter, type World } from "../../state/world.ts";
import { siteAt } from "../shared/sites.ts";
import { lowPlaces } from "./waves.ts";

/** A crate waits `delaySeconds`, so that it does not appear in the middle of the explosion that earned it. */
const DROP = { leastMetres: 170, mostMetres: 240, heightMetres: 30, most: 3, delaySeconds: 1.3 } as const;
const SPOILS = { every: 3, nearerMetres: 35 } as const;

/** One comes down on low ground near each player. */
export function supplyEverySeat(world: World, hunt: HuntState): void {
  for (const unit of activeHelicopters(world))
    orderSupplies(world, hunt, lowPlaces(world, DROP.leastMetres, DROP.mostMetres, unit)[0]);
}

function orderSupplies(world: World, { drops }: HuntState, { x, z }: Site): void {
  drops.push({ site: { x, z }, tick: tickAfter(world, DROP.delaySeconds) });
}

export function dropSupplies(world: World, hunt: HuntState): void {
  for (const event of world.events) {
    if (event.type !== "destroyed" || !event.isAmbush || !seatOf(world, event.byId)) continue;
    if (world.unitsById.get(event.unitId)?.wreck?.cause !== "missile") continue;
    if (++hunt.ambushes % SPOILS.every !== 0) continue;
    const wreck = { x: event.position[0], z: event.position[2] };
    const { heading } = helicopterOf(world, creditedSeat(world, event.byId)).attitude;
    orderSupplies(world, hunt, siteAt(wreck, heading, -SPOILS.nearerMetres));
  }
  const [next] = hunt.drops;
  if (!next || world.tick < next.tick) return;
  hunt.drops.shift();
  const crates = world.teams.neutral.filter(({ spec }) => spec.resupplies === "pickup");
  if (crates.length >= DROP.most + world.seats.length - 1) crates[0].isGone = true;
  spawn(world, { kind: "crate", team: "neutral", ...next.site, heightMetres: DROP.heightMetres });
}
