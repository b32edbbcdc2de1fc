/** Hunt: endless waves, each harder than the last, until the player is down. A wave comes group by group, and never leaves a lull. */

import { TAU } from "../../../math/angle.ts";
import { between } from "../../../math/random.ts";
import { inSight, nearest, rangeMetres } from "../../sensors/sight.ts";
import { dyingBoss } from "../../state/boss.ts";
import type { Guidance } from "../../state/guidance.ts";
import type { HuntState } from "../../state/mission.ts";
import type { Seat } from "../../state/seat.ts";
import { activeHelicopters, helicopterOf, leadHelicopter } from "../../state/seats.ts";
import { isKinematic, siteOf } from "../../state/unit.ts";
import { STEPS_PER_SECOND, secondsOf, type World } from "../../state/world.ts";
import { goalAt, suggestedGoal } from "../shared/goals.ts";
import { siteAt } from "../shared/sites.ts";
import { BOSS_WAVES, bringInBoss } from "./bosses.ts";
import { advanceLesson, createLesson, lessonEnemiesToCome, lessonHint } from "./lessons.ts";
import { dropSupplies, supplyEverySeat } from "./supply-drops.ts";
import { acceptCargo, sendHelp } from "./support.ts";
import { isChoosing, makeOffers, offerGuidance, takeOffers } from "./upgrade-offers.ts";
import { bringIn, groupsIn, groupsOf } from "./waves.ts";

/** The breather between waves lasts longer while an upgrade is being chosen. */
const BREATHER = { seconds: 4, choosingSeconds: 14, chosenSeconds: 2 } as const;
/** The next wave does not wait for ever, unless this many enemies are about already. */
const PATIENCE = { seconds: 80, perWave: 12, bossSeconds: 60, mostEnemies: 40 } as const;
/** The next group comes when few enough enemies are left, which is more in later waves, or else after `mostSeconds`. */
const PACE = { enemies: 0, enemiesPerWave: 0.55, leastSeconds: 1.5, mostSeconds: 22 } as const;
/** Each seat after the first adds this share to a wave, and to the enemies that are about at once. */
const SHARE_PER_SEAT = 0.75;
/** There is a lull while no enemy is this near and the player is not closing on one. */
const LULL = { metres: 520, seconds: 2.5, closingMetres: 20 } as const;
/** Every so often the aircraft are told roughly where to look, which is how they come for the player. */
const TIP_OFF = { seconds: 3, errorMetres: 110 } as const;

export function createHunt(): HuntState {
  return {
    type: "hunt",
    wave: 0,
    nextWaveSeconds: 0,
    isCleared: true,
    arriving: [],
    arrivedSeconds: -Infinity,
    busySeconds: 0,
    nearestMetres: Infinity,
    ambushes: 0,
    drops: [],
    lesson: createLesson(),
  };
}

/** Those alive, and those still to come in this wave. A boss counts as one. */
export function enemiesLeft(world: World, { arriving, lesson }: HuntState): number {
  return arriving.reduce(
    (sum, { kinds }) => sum + kinds.length,
    world.teams.foe.reduce((sum, { spec }) => sum + Number(!spec.isPart), 0) + lessonEnemiesToCome(lesson),
  );
}

export function advanceHunt(world: World, hunt: HuntState): void {
  const now = secondsOf(world);
  dropSupplies(world, hunt);
  acceptCargo(world);
  if (isChoosing(world)) {
    takeOffers(world);
    if (hunt.isCleared && !isChoosing(world))
      hunt.nextWaveSeconds = Math.min(hunt.nextWaveSeconds, now + BREATHER.chosenSeconds);
  }
  const left = enemiesLeft(world, hunt);
  if (now >= hunt.nextWaveSeconds && left < PATIENCE.mostEnemies) {
    beginWave(world, hunt);
  } else if (left === 0 && !hunt.isCleared && !dyingBoss(world)) {
    hunt.isCleared = true;
    makeOffers(world);
    hunt.nextWaveSeconds = now + (isChoosing(world) ? BREATHER.choosingSeconds : BREATHER.seconds);
    supplyEverySeat(world, hunt);
    world.events.push({ type: "waveCleared", wave: hunt.wave });
  }
  advanceLesson(world, hunt);
  // No other group may come until the lesson's missile has been met alone.
  if (hunt.lesson.stage === "done") sendNextGroup(world, hunt);
  if (world.tick % (TIP_OFF.seconds * STEPS_PER_SECOND) === 0) tipOff(world);
}

export function huntGuidance(world: World, hunt: HuntState, seat: Seat): Guidance {
  const unit = helicopterOf(world, seat);
  const offer = offerGuidance(unit, seat);
  if (offer) return offer;
  const { cover, stage } = hunt.lesson;
  const isPupil = unit === leadHelicopter(world);
  const goal = cover && isPupil ? goalAt(world, cover, "hunt", "Cover") : suggestedGoal(world, unit);
  const hint = isPupil || stage !== "duck" ? lessonHint(world, hunt) : "";
  return { goal, orders: "", hint, mustStayUnseen: false };
}

function beginWave(world: World, hunt: HuntState): void {
  if (!hunt.isCleared) supplyEverySeat(world, hunt);
  hunt.isCleared = false;
  hunt.nextWaveSeconds = secondsOf(world) + PATIENCE.seconds + PATIENCE.perWave * hunt.wave;
  const hasBoss = bringInBoss(world, ++hunt.wave);
  if (hasBoss) hunt.nextWaveSeconds += PATIENCE.bossSeconds;
  // The first boss comes alone, and each after it with the enemies of one more of the early waves.
  hunt.arriving.push(...groupsIn(world, hasBoss ? hunt.wave / BOSS_WAVES - 1 : hunt.wave));
  for (let seat = 1; seat < world.seats.length; seat++) reinforceWave(world, hunt);
  world.events.push({ type: "waveBegan", wave: hunt.wave });
  sendHelp(world, hunt.wave);
}

/** Adds one seat's share to this wave. A boss's escort is that of an early wave. */
export function reinforceWave(world: World, hunt: HuntState): void {
  const { wave, arriving } = hunt;
  const groups = groupsIn(world, Math.max(2, wave % BOSS_WAVES === 0 ? wave / BOSS_WAVES : wave));
  arriving.push(...groups.slice(0, wave === 1 ? 1 : Math.ceil(groups.length * SHARE_PER_SEAT)));
}

function sendNextGroup(world: World, hunt: HuntState): void {
  const now = secondsOf(world);
  watchForLull(world, hunt);
  const isLull = now - hunt.busySeconds > LULL.seconds;
  if (isLull) recallStragglers(world, hunt);
  const waited = now - hunt.arrivedSeconds;
  const extraSeats = world.seats.length - 1;
  const room =
    (PACE.enemies + PACE.enemiesPerWave * hunt.wave) * (1 + SHARE_PER_SEAT * extraSeats) + extraSeats;
  const hasRoom = world.teams.foe.length <= room;
  const isDue = isLull || waited > (hasRoom ? PACE.leastSeconds : PACE.mostSeconds);
  const group = isDue ? hunt.arriving.shift() : undefined;
  if (!group) return;
  const helicopters = activeHelicopters(world);
  bringIn(world, hunt.wave, group, helicopters[hunt.arriving.length % helicopters.length]);
  hunt.arrivedSeconds = hunt.busySeconds = now;
  hunt.nearestMetres = Infinity;
}

function watchForLull(world: World, hunt: HuntState): void {
  let metres = Infinity;
  for (const unit of activeHelicopters(world))
    for (const enemy of world.teams.foe) metres = Math.min(metres, rangeMetres(unit, enemy));
  if (metres < LULL.metres || metres < hunt.nearestMetres - LULL.closingMetres) {
    hunt.busySeconds = secondsOf(world);
    hunt.nearestMetres = metres;
  }
  hunt.nearestMetres = Math.max(hunt.nearestMetres, metres);
}

/** Vehicles and boats that have been left behind, out of sight, come again from nearer by. Buildings are abandoned, and a boss waits. */
function recallStragglers(world: World, hunt: HuntState): void {
  const viewers = activeHelicopters(world);
  const stragglers = world.teams.foe.filter(
    (unit) => !unit.aircraft && !isKinematic(unit) && !viewers.some((viewer) => inSight(world, viewer, unit)),
  );
  for (const unit of stragglers) unit.isGone = true;
  hunt.arriving.unshift(...groupsOf(stragglers.filter(({ spec }) => spec.chassis).map(({ kind }) => kind)));
}

function tipOff(world: World): void {
  const { random } = world;
  const helicopters = activeHelicopters(world);
  for (const unit of world.teams.foe) {
    const prey = (unit.aircraft || unit.boss) && nearest(unit, helicopters);
    if (prey)
      unit.plan.post = siteAt(siteOf(prey), between(random, 0, TAU), between(random, 0, TIP_OFF.errorMetres));
  }
}
