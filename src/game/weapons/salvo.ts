/** The pop-up attack. While the pilot stays up, targets ahead are painted (to the player, "marked") one after another; letting go fires at them all. */
import { ambushFactor } from "../damage/damage.ts";
import { surprise } from "../sensors/awareness.ts";
import { canTarget, offSight } from "../sensors/lock.ts";
import { enemiesOf, rangeMetres } from "../sensors/sight.ts";
import type { Arms, Slot } from "../state/arms.ts";
import { guidanceOf } from "../state/seats.ts";
import { traitsOf, type Unit } from "../state/unit.ts";
import { isTimeToDecide, livingUnit, STEP_SECONDS, tickAfter, type World } from "../state/world.ts";
import { WEAPONS } from "../tables/weapon-table.ts";
import { launchMissile, missileFor } from "./missiles.ts";

export const PAINT = { metres: 340, seconds: 0.32, most: 6 } as const;
const RIPPLE_SECONDS = 0.07;

export function updateSalvo(world: World, unit: Unit, arms: Arms): void {
  // Rising to take a photograph must not fire on anything, even if the key is still down once it is taken.
  arms.isPhotographing =
    unit.command.popUp && (arms.isPhotographing || guidanceOf(world, unit).goal?.task === "watch");
  const isPainting = unit.command.popUp && !arms.isSalvoing && !arms.isPhotographing;
  if (isPainting) {
    paint(world, unit, arms);
    return;
  }
  arms.paintingId = null;
  arms.paintShare = 0;
  if (arms.painted.length > 0 && !arms.isSalvoing) {
    world.events.push({ type: "salvo", unitId: unit.id, count: arms.painted.length });
    arms.missileTick = world.tick;
    for (const enemy of enemiesOf(world, unit))
      if (arms.painted.includes(enemy.id)) surprise(world, enemy, unit);
  }
  if (arms.painted.length > 0 && world.tick >= arms.missileTick) {
    const target = livingUnit(world, arms.painted.shift() ?? null);
    if (target) launchMissile(world, unit, arms, target);
    arms.missileTick = tickAfter(world, RIPPLE_SECONDS);
  }
  arms.isSalvoing = arms.painted.length > 0;
}

function paint(world: World, unit: Unit, arms: Arms): void {
  if (isTimeToDecide(world, unit)) {
    arms.painted = arms.painted.filter((id) => livingUnit(world, id));
    const current = livingUnit(world, arms.paintingId);
    if (!current || !canTarget(world, unit, current)) startOnNext(world, unit, arms);
  }
  if (arms.paintingId === null) return;
  arms.paintShare += STEP_SECONDS / (PAINT.seconds * traitsOf(unit).markTime);
  if (arms.paintShare < 1) return;
  const count = arms.painted.push(arms.paintingId);
  world.events.push({ type: "painted", unitId: unit.id, targetId: arms.paintingId, count });
  startOnNext(world, unit, arms);
}

/** Each enemy is painted once, from the sight outward, and then again if the missiles promised would not destroy it. */
function startOnNext(world: World, unit: Unit, arms: Arms): void {
  arms.paintingId = null;
  arms.paintShare = 0;
  if (arms.painted.length >= PAINT.most * traitsOf(unit).marks) return;
  const promises = promisedRounds(world, unit, arms);
  const promised = (slot: Slot): number => promises.filter((promise) => promise.slot === slot).length;
  let best = Infinity;
  for (const enemy of enemiesOf(world, unit)) {
    if (enemy.isSpared || rangeMetres(unit, enemy) > PAINT.metres) continue;
    const coming = [
      ...promises.filter(({ target }) => target === enemy).map(({ slot }) => slot.weapon),
      ...world.shots.filter(({ seeker }) => seeker?.targetId === enemy.id).map(({ weapon }) => weapon),
    ];
    const damage = coming.reduce(
      (sum, weapon) => sum + WEAPONS[weapon].damage + (WEAPONS[weapon].blast?.damage ?? 0),
      0,
    );
    const rank = coming.length * Math.PI + offSight(unit, enemy);
    if (rank >= best || damage * ambushFactor(world, enemy, unit) > enemy.health) continue;
    if (!missileFor(unit, enemy, promised) || !canTarget(world, unit, enemy)) continue;
    best = rank;
    arms.paintingId = enemy.id;
  }
}

/** The slot that each painted target's missile will come from. */
function promisedRounds(world: World, unit: Unit, { painted }: Arms): { target: Unit; slot: Slot }[] {
  const promises: { target: Unit; slot: Slot }[] = [];
  for (const id of painted) {
    const target = livingUnit(world, id);
    const slot =
      target && missileFor(unit, target, (each) => promises.filter(({ slot }) => slot === each).length);
    if (target && slot) promises.push({ target, slot });
  }
  return promises;
}
