/** What Hunt sends to help: a wingman, and cargo to be carried home. */
import { TAU } from "../../math/angle.ts";
import { between } from "../../math/random.ts";
import { isDelivered } from "../flight/sling.ts";
import { spawn } from "../spawn.ts";
import { siteOf } from "../unit.ts";
import { playerOf, type World } from "../world.ts";
import { award } from "./chain.ts";
import { findYard, siteAt } from "./sites.ts";

const CARGO = { fromWave: 3, metres: 500, yardMetres: 11 } as const;
const WINGMAN = { fromWave: 4, every: 4, behindMetres: 120 } as const;

export function sendHelp(world: World, wave: number): void {
  const player = playerOf(world);
  const { heading } = player.attitude;
  const pad = world.teams.neutral.find(({ kind }) => kind === "pad");
  if (wave >= WINGMAN.fromWave && wave % WINGMAN.every === 0 && world.teams.friend.length === 1) {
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
  } else if (pad && wave >= CARGO.fromWave && !world.teams.neutral.some(({ kind }) => kind === "cargo")) {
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
    if (cargo.kind !== "cargo" || !neutral.some((pad) => isDelivered(world, cargo, pad))) continue;
    cargo.isGone = true;
    award(world, cargo.spec.points ?? 0, cargo.body.position);
    world.events.push({ type: "secured", kind: "cargo" });
  }
}
