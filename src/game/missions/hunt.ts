/** Hunt: endless waves, each harder than the last, until the player is down. A wave comes group by group, and never leaves a lull. */
import { TAU } from "../../math/angle.ts";
import { between } from "../../math/random.ts";
import { inSight, nearest, rangeMetres } from "../sensors/sight.ts";
import { siteOf } from "../unit.ts";
import { playerOf, type Setup, STEPS_PER_SECOND, secondsOf, type World } from "../world.ts";
import { FreeFlight } from "./free-flight.ts";
import type { Group } from "./groups.ts";
import { Lessons } from "./hunt-lessons.ts";
import { acceptCargo, sendHelp } from "./hunt-support.ts";
import { siteAt } from "./sites.ts";
import { createSupplyDrops, dropSupplies, orderSupplies } from "./supply-drops.ts";
import { takeOffAnywhere } from "./take-off.ts";
import { bringIn, groupsIn, groupsOf } from "./waves.ts";

const BREATHER_SECONDS = 4;
/** The next wave does not wait for ever, unless this many enemies are about already. */
const PATIENCE = { seconds: 80, perWave: 12, mostEnemies: 40 } as const;
/** The next group comes when few enough enemies are left, which is more in later waves, or else after `mostSeconds`. */
const PACE = { enemies: 0, enemiesPerWave: 0.55, leastSeconds: 1.5, mostSeconds: 22 } as const;
/** There is a lull while no enemy is this near and the player is not closing on one. */
const LULL = { metres: 520, seconds: 2.5, closingMetres: 20 } as const;
/** Every so often the aircraft are told roughly where to look, which is how they come for the player. */
const TIP_OFF = { seconds: 3, errorMetres: 110 } as const;

export class Hunt extends FreeFlight {
  wave = 0;
  private nextWaveSeconds = 0;
  private readonly drops = createSupplyDrops();
  private isCleared = true;
  private arriving: Group[] = [];
  private arrivedSeconds = -Infinity;
  private busySeconds = 0;
  private nearestMetres = Infinity;
  private readonly lessons = new Lessons();

  /** Those alive, and those still to come in this wave. */
  enemiesLeft(world: World): number {
    return this.arriving.reduce(
      (sum, { kinds }) => sum + kinds.length,
      world.teams.foe.length + this.lessons.enemiesToCome,
    );
  }

  override advance(world: World): void {
    const now = secondsOf(world);
    this.chain.scoreKills(world);
    dropSupplies(world, this.drops);
    acceptCargo(world);
    super.advance(world);
    if (world.outcome) {
      this.hint = "";
      return;
    }
    const left = this.enemiesLeft(world);
    if (now >= this.nextWaveSeconds && left < PATIENCE.mostEnemies) {
      this.beginWave(world);
    } else if (left === 0 && !this.isCleared) {
      this.isCleared = true;
      this.nextWaveSeconds = now + BREATHER_SECONDS;
      orderSupplies(world, this.drops);
      world.events.push({ type: "waveCleared", wave: this.wave });
    }
    this.lessons.advance(world, this.wave);
    this.hint = this.lessons.hint;
    this.goal = this.lessons.goal ?? this.goal;
    if (!this.lessons.needsQuiet) this.keepBusy(world);
    if (world.tick % (TIP_OFF.seconds * STEPS_PER_SECOND) === 0) tipOff(world);
  }

  private beginWave(world: World): void {
    if (!this.isCleared) orderSupplies(world, this.drops);
    this.isCleared = false;
    this.nextWaveSeconds = secondsOf(world) + PATIENCE.seconds + PATIENCE.perWave * this.wave;
    this.arriving.push(...groupsIn(world, ++this.wave));
    world.events.push({ type: "waveBegan", wave: this.wave });
    sendHelp(world, this.wave);
  }

  private keepBusy(world: World): void {
    const now = secondsOf(world);
    const isLull = this.isLull(world);
    if (isLull) this.recallStragglers(world);
    const waited = now - this.arrivedSeconds;
    const hasRoom = world.teams.foe.length <= PACE.enemies + PACE.enemiesPerWave * this.wave;
    const isDue = isLull || waited > (hasRoom ? PACE.leastSeconds : PACE.mostSeconds);
    const group = isDue ? this.arriving.shift() : undefined;
    if (!group) return;
    bringIn(world, this.wave, group);
    this.arrivedSeconds = this.busySeconds = now;
    this.nearestMetres = Infinity;
  }

  private isLull(world: World): boolean {
    const player = playerOf(world);
    const enemy = nearest(player, world.teams.foe);
    const metres = enemy ? rangeMetres(player, enemy) : Infinity;
    if (metres < LULL.metres || metres < this.nearestMetres - LULL.closingMetres) {
      this.busySeconds = secondsOf(world);
      this.nearestMetres = metres;
    }
    this.nearestMetres = Math.max(this.nearestMetres, metres);
    return secondsOf(world) - this.busySeconds > LULL.seconds;
  }

  /** Vehicles and boats that have been left behind, out of sight, come again from nearer by. Buildings are abandoned. */
  private recallStragglers(world: World): void {
    const player = playerOf(world);
    const stragglers = world.teams.foe.filter((unit) => !unit.flight && !inSight(world, player, unit));
    for (const unit of stragglers) unit.isGone = true;
    this.arriving.unshift(...groupsOf(stragglers.filter(({ spec }) => spec.chassis).map(({ kind }) => kind)));
  }
}

function tipOff(world: World): void {
  const { random } = world;
  for (const { flight, plan } of world.teams.foe) {
    if (flight)
      plan.post = siteAt(
        siteOf(playerOf(world)),
        between(random, 0, TAU),
        between(random, 0, TIP_OFF.errorMetres),
      );
  }
}

export function startHunt(setup: Setup): World {
  const world = takeOffAnywhere(setup);
  world.mission = new Hunt();
  return world;
}
