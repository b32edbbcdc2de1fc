/** Hunt's supply crates: one after each wave, and one for every few enemies ambushed with missiles. */
import { spawn } from "../spawn.ts";
import { playerOf, type Site, tickAfter, type World } from "../world.ts";
import { siteAt } from "./sites.ts";
import { lowPlaces } from "./waves.ts";

export interface SupplyDrops {
  ambushes: number;
  /** In the order that they fall. */
  readonly due: { readonly site: Site; readonly tick: number }[];
}

/** A crate waits `delaySeconds`, so that it does not appear in the middle of the explosion that earned it. */
const DROP = { leastMetres: 170, mostMetres: 240, heightMetres: 30, most: 3, delaySeconds: 1.3 } as const;
const SPOILS = { every: 3, nearerMetres: 35 } as const;

export function createSupplyDrops(): SupplyDrops {
  return { ambushes: 0, due: [] };
}

/** With no `site`, it comes down on low ground near the player. */
export function orderSupplies(
  world: World,
  { due }: SupplyDrops,
  { x, z }: Site = lowPlaces(world, DROP.leastMetres, DROP.mostMetres)[0],
): void {
  due.push({ site: { x, z }, tick: tickAfter(world, DROP.delaySeconds) });
}

export function dropSupplies(world: World, drops: SupplyDrops): void {
  for (const event of world.events) {
    if (event.type !== "destroyed" || !event.isAmbush || event.byId !== world.playerId) continue;
    if (world.unitsById.get(event.unitId)?.wreck?.cause !== "missile") continue;
    if (++drops.ambushes % SPOILS.every !== 0) continue;
    const wreck = { x: event.position[0], z: event.position[2] };
    orderSupplies(world, drops, siteAt(wreck, playerOf(world).attitude.heading, -SPOILS.nearerMetres));
  }
  const [next] = drops.due;
  if (!next || world.tick < next.tick) return;
  drops.due.shift();
  const crates = world.teams.neutral.filter(({ kind }) => kind === "crate");
  if (crates.length >= DROP.most) crates[0].isGone = true;
  spawn(world, { kind: "crate", team: "neutral", ...next.site, heightMetres: DROP.heightMetres });
}
