/** Flares and chaff. Each fools only its own kind of missile, and not always. */
import { next } from "../../math/random.ts";
import { incomingMissile } from "../sensors/threats.ts";
import type { Unit } from "../unit.ts";
import { tickAfter, type World } from "../world.ts";
import type { Seeker } from "./seeker.ts";
import type { Decoy } from "./weapon-table.ts";

const DECOY_CHANCE = 0.55;
const RELOAD_SECONDS = 0.5;
/** A fooled missile swerves after the decoy by this angle. */
const SWERVE = 0.3;

export function loseTrack(world: World, seeker: Seeker): void {
  if (seeker.targetId !== null) world.events.push({ type: "missileLost", unitId: seeker.targetId });
  seeker.targetId = null;
}

/** With no kind named, it releases what the nearest missile calls for. */
export function releaseDecoy(
  world: World,
  unit: Unit,
  decoy: Decoy | null = incomingMissile(world, unit)?.seeker?.fooledBy ?? "flare",
): void {
  const { arms, body } = unit;
  if (!arms || !decoy || arms.decoys[decoy] < 1 || world.tick < arms.decoyTick) return;
  arms.decoys[decoy]--;
  arms.decoyTick = tickAfter(world, RELOAD_SECONDS);
  world.events.push({
    type: "decoyed",
    unitId: unit.id,
    decoy,
    position: [...body.position],
    velocity: [...body.velocity],
  });
  for (const shot of world.shots) {
    const { seeker } = shot;
    if (seeker?.targetId !== unit.id || seeker.fooledBy !== decoy) continue;
    if (next(world.random) > DECOY_CHANCE) continue;
    loseTrack(world, seeker);
    seeker.aim.heading += next(world.random) < 0.5 ? -SWERVE : SWERVE;
  }
}
