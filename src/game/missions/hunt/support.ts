/** What Hunt sends to help: a wingman, and cargo to be carried home. */
import { TAU } from "../../../math/angle.ts";
import { between } from "../../../math/random.ts";
import { isDelivered } from "../../movement/sling.ts";
import { creditedSeat, leadHelicopter } from "../../state/seats.ts";
import { spawn } from "../../state/spawn.ts";
import { siteOf } from "../../state/unit.ts";
import type { World } from "../../state/world.ts";
import { award } from "../shared/score.ts";
import { findYard, siteAt } from "../shared/sites.ts";

const CARGO = { fromWave: 3, metres: 500, yardMetres: 11 } as const;
const WINGMAN = { fromWave: 4, every: 4, behindMetres: 120 } as const;

export function sendHelp(world: World, wave: number): void {
  const player = leadHelicopter(world);
  const { heading } = player.attitude;
  const pad = world.teams.neutral.find(({ spec }) => spec.resupplies === "landing");
  if (
    wave >= WINGMAN.fromWave &&
    wave % WINGMAN.every === 0 &&
    !world.teams.friend.some(({ spec }) => spec.followsLeader)
  ) {
    const wingman = spawn(world, {
      kind: "wingman",
      team: "friend",
      ...siteAt(siteOf(player), heading, -WINGMAN.behindMetres),
      heading,
    });
    wingman.plan.leaderId = player.id;
    world.events.push({
      type: "briefed",
      text: "A wingman joins you",
    });
  } else if (pad && wave >= CARGO.fromWave && !world.teams.neutral.some(({ spec }) => spec.isLiftable)) {
    const site = findYard(
      world,
      siteAt(siteOf(pad), between(world.random, 0, TAU), CARGO.metres),
      CARGO.yardMetres,
    );
    if (!site) return;
    spawn(world, { kind: "cargo", team: "neutral", ...site });
    world.events.push({ type: "briefed", text: "Cargo to lift. Bring it to the pad" });
  }
}

export function acceptCargo(world: World): void {
  const { neutral } = world.teams;
  for (const cargo of neutral) {
    if (!cargo.spec.isLiftable || !neutral.some((pad) => isDelivered(world, cargo, pad))) continue;
    cargo.isGone = true;
    const carrier = world.teams.friend.find(({ aircraft }) => aircraft?.slungId === cargo.id);
    award(world, creditedSeat(world, carrier?.id ?? null), cargo.spec.points ?? 0, cargo.body.position);
    world.events.push({ type: "secured", kind: "cargo" });
  }
}
