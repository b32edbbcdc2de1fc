/** Each step's work on the bosses: moving them, carrying their parts, and going from one stage to the next. */
import { lerp } from "../../math/scalar.ts";
import { applyDamage } from "../damage/damage.ts";
import { type Boss, carry, hasStages, isWeakPoint } from "../state/boss.ts";
import type { Unit } from "../state/unit.ts";
import { isTimeToDecide, livingUnit, tickAfter, type World } from "../state/world.ts";
import type { PartSpec } from "../tables/boss-table.ts";
import { UNITS } from "../tables/unit-table.ts";
import { areShuttersOpen, sweepSearchlight } from "./defences.ts";
import { moveBoss } from "./motion.ts";
import { updateThroes } from "./throes.ts";

const BETWEEN_STAGES_SECONDS = 2.5;
/** A stage counts for at least this share of itself until its last part goes, so that health passes each third only then. */
const LAST_PART_SHARE = 0.04;
/** Radians a second at which a part tumbles as it drops from an airship. */
const TUMBLE = 1.2;

export function advanceBosses(world: World): void {
  for (const unit of world.units) if (hasStages(unit)) advanceBoss(world, unit);
}

function advanceBoss(world: World, boss: Boss): void {
  const { stages, parts } = boss.spec.boss;
  if (boss.wreck) updateThroes(world, boss, boss.wreck);
  else {
    moveBoss(world, boss);
    if (stages[boss.boss.stage].defence === "searchlight") sweepSearchlight(world, boss);
  }
  const isDeciding = isTimeToDecide(world, boss);
  for (let index = 0; index < parts.length; index++) {
    const part = world.unitsById.get(boss.boss.partIds[index]);
    if (!part || part.carrierId === null) continue;
    if (!boss.foundation) carry(world, boss, part, parts[index]);
    if (boss.isGone) part.isGone = true;
    if (part.wreck) dropIfHanging(boss, part, parts[index]);
    else if (isDeciding) updatePart(world, boss, part, parts[index]);
  }
}

/** Call it once a step's damage is done, so that a mission never sees a stage with nothing left to shoot. */
export function updateBossStages(world: World): void {
  for (const unit of world.teams.foe) if (hasStages(unit)) updateStage(world, unit);
}

function updateStage(world: World, boss: Boss): void {
  const { stages, parts } = boss.spec.boss;
  const state = boss.boss;
  let full = 0;
  let left = 0;
  for (let index = 0; index < parts.length; index++) {
    if (!isWeakPoint(parts[index], state.stage)) continue;
    full += UNITS[parts[index].kind].health;
    left += livingUnit(world, state.partIds[index])?.health ?? 0;
  }
  if (left === 0) {
    const byId = lastKillerOf(world, boss);
    for (const [index, { stage }] of parts.entries())
      if (stage === state.stage) destroy(world, livingUnit(world, state.partIds[index]), byId);
    if (state.stage === stages.length - 1) {
      destroy(world, boss, byId);
      return;
    }
    state.stage++;
    state.stageTick = tickAfter(world, BETWEEN_STAGES_SECONDS);
    state.litId = null;
    world.events.push({ type: "staged", unitId: boss.id, position: [...boss.body.position] });
  }
  const share = left === 0 ? 1 : lerp(LAST_PART_SHARE, 1, left / full);
  boss.health = (boss.spec.health * (stages.length - 1 - state.stage + share)) / stages.length;
}

function lastKillerOf(world: World, { boss: { partIds } }: Boss): number | null {
  const wrecks = partIds.flatMap((id) => world.unitsById.get(id)?.wreck ?? []);
  return wrecks.sort((a, b) => b.sinceTick - a.sinceTick)[0]?.byId ?? null;
}

function destroy(world: World, unit: Unit | null, byId: number | null): void {
  if (!unit) return;
  unit.isShielded = false;
  applyDamage(world, unit, { damage: unit.health, byId, cause: "blast" });
}

/** Sets whether a part can be hurt, and whether it fights. */
function updatePart(world: World, boss: Boss, part: Unit, spec: PartSpec): void {
  const { stage, stageTick, litId } = boss.boss;
  const { defence } = boss.spec.boss.stages[stage];
  const isReady = world.tick >= stageTick;
  const isOpen = isReady && isWeakPoint(spec, stage);
  part.isShielded = !isOpen || (defence === "shutters" && !areShuttersOpen(world, part));
  const isInAction = isReady && stage >= (spec.armouredFrom ?? spec.stage);
  part.isDormant = !isInAction || (defence === "searchlight" && litId === null);
  if (!part.isDormant) return;
  Object.assign(part.sensor, { intent: "unaware", targetId: null, lock: 0 });
  if (part.arms) part.arms.windUp = 0;
}

/** A part that hangs under an airship falls when it is wrecked. Any other burns where it is. */
function dropIfHanging(boss: Boss, part: Unit, { place: [right, up] }: PartSpec): void {
  if (!part.wreck || boss.spec.role !== "aircraft" || up > boss.body.halfHeightMetres) return;
  part.carrierId = null;
  part.wreck.hasLanded = false;
  part.wreck.spin.bank = Math.sign(right) * TUMBLE;
}
