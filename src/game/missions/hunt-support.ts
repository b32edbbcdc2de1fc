/** What Hunt sends to help: a pad, supply drops, a wingman, and cargo to be carried home. */
import { TAU } from "../../math/angle.ts";
import { between } from "../../math/random.ts";
import { level } from "../../terrain/crater.ts";
import { SYSTEMS } from "../damage.ts";
import { isDelivered } from "../flight/sling.ts";
import { nearest } from "../sensors/sight.ts";
import { spawn } from "../spawn.ts";
import { isInNeed } from "../supplies.ts";
import { siteOf, type Unit } from "../unit.ts";
import type { UnitKind } from "../unit-table.ts";
import { playerOf, type Site, type World } from "../world.ts";
import { award } from "./chain.ts";
import { type Goal, goalOn } from "./mission.ts";
import { findYard, siteAt } from "./sites.ts";

const PAD = { yardMetres: 22, levelMetres: 28, searchMetres: 400 } as const;
const DROP = { leastMetres: 260, mostMetres: 420, heightMetres: 70, most: 2 } as const;
const CARGO = { fromWave: 3, metres: 500 } as const;
const WINGMAN = { fromWave: 4, every: 4, behindMetres: 120 } as const;

/** The pad is on the level ground nearest to the start. */
export function layPad(world: World, start: Site): void {
  for (let ring = 0, site: Site | null = null; !site && ring < 12; ring++) {
    site = findYard(world, siteAt(start, ring * 2, Math.sqrt(ring) * PAD.searchMetres), PAD.yardMetres);
    if (!site) continue;
    level(world.relief, site.x, site.z, PAD.levelMetres);
    spawn(world, { kind: "pad", team: "neutral", ...site });
    world.paving.push({ ...site, radiusMetres: PAD.yardMetres * 1.5 });
  }
}

export function dropSupplies(world: World): void {
  const { random } = world;
  const crates = world.teams.neutral.filter(({ kind }) => kind === "crate");
  if (crates.length >= DROP.most) crates[0].isGone = true;
  const near = siteAt(
    siteOf(playerOf(world)),
    between(random, 0, TAU),
    between(random, DROP.leastMetres, DROP.mostMetres),
  );
  spawn(world, { kind: "crate", team: "neutral", ...near, heightMetres: DROP.heightMetres });
}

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
      text: "A wingman joins you. {sendWingman} sends it at your target",
    });
  } else if (pad && wave >= CARGO.fromWave && !world.teams.neutral.some(({ kind }) => kind === "cargo")) {
    const site = findYard(
      world,
      siteAt(siteOf(pad), between(world.random, 0, TAU), CARGO.metres),
      PAD.yardMetres / 2,
    );
    if (!site) return;
    spawn(world, { kind: "cargo", team: "neutral", ...site });
    world.events.push({ type: "briefed", text: "Cargo to lift: {hook} hooks it. Bring it to the pad" });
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

/** Where the player has most reason to go, besides the enemy. */
export function errand(world: World): Goal | null {
  const player = playerOf(world);
  const find = (kind: UnitKind): Unit | null =>
    nearest(player, world.teams.neutral, (unit) => unit.kind === kind);
  const needsPad = player.flight?.slungId !== null || SYSTEMS.some((system) => player.crippled[system]);
  const unit = needsPad ? find("pad") : (find("crate") ?? find(isInNeed(player) ? "pad" : "cargo"));
  return unit && goalOn(unit, "hunt");
}
