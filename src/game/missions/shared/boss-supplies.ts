/** A boss takes most of a full load, so a pilot who ends a stage short of rounds is sent a crate, unless one is near. */
import { roundsShare } from "../../movement/supplies.ts";
import { rangeMetres } from "../../sensors/sight.ts";
import { activeHelicopters } from "../../state/seats.ts";
import { spawn } from "../../state/spawn.ts";
import { siteOf } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";
import { siteAt } from "./sites.ts";

const SHORT_SHARE = 0.35;
const NEAR_METRES = 400;
const DROP = { asideMetres: 70, heightMetres: 30 } as const;

export function supplyBossFight(world: World): void {
  if (!world.events.some(({ type }) => type === "staged")) return;
  for (const unit of activeHelicopters(world)) {
    const hasCrate = world.teams.neutral.some(
      (other) => other.spec.resupplies === "pickup" && rangeMetres(unit, other) < NEAR_METRES,
    );
    if (hasCrate || roundsShare(unit.arms) >= SHORT_SHARE) continue;
    const site = siteAt(siteOf(unit), unit.attitude.heading + Math.PI / 2, DROP.asideMetres);
    spawn(world, { kind: "crate", team: "neutral", ...site, heightMetres: DROP.heightMetres });
    world.events.push({ type: "briefed", text: "Supplies are coming down on your right" });
  }
}
