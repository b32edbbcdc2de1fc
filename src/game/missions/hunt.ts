/** Hunt: endless waves, each harder than the last, until the player is down. */
import { TAU } from "../../math/angle.ts";
import { between } from "../../math/random.ts";
import { siteOf } from "../unit.ts";
import { playerOf, type Setup, STEPS_PER_SECOND, secondsOf, type World } from "../world.ts";
import { FreeFlight } from "./free-flight.ts";
import { acceptCargo, dropSupplies, sendHelp } from "./hunt-support.ts";
import { siteAt } from "./sites.ts";
import { takeOffAnywhere } from "./take-off.ts";
import { type Arrival, arrivalsOf, bringIn } from "./waves.ts";

const BREATHER_SECONDS = 8;
/** The next wave does not wait for ever, unless this many enemies are about already. */
const PATIENCE = { seconds: 80, perWave: 12, mostEnemies: 40 } as const;
/** Every so often the armed aircraft are told roughly where to look, which is how they come for the player. */
const TIP_OFF = { seconds: 8, errorMetres: 180 } as const;

export class Hunt extends FreeFlight {
  wave = 0;
  private nextWaveSeconds = 0;
  private isCleared = true;
  private arriving: Arrival[] = [];

  override advance(world: World): void {
    const now = secondsOf(world);
    const enemies = world.teams.foe.length;
    this.chain.scoreKills(world);
    acceptCargo(world);
    super.advance(world);
    if (world.outcome) return;
    if (this.arriving.length > 0) {
      this.admit(world, 1);
    } else if (now >= this.nextWaveSeconds && enemies < PATIENCE.mostEnemies) {
      if (!this.isCleared) dropSupplies(world);
      this.isCleared = false;
      this.nextWaveSeconds = now + PATIENCE.seconds + PATIENCE.perWave * this.wave;
      this.arriving = arrivalsOf(world, ++this.wave);
      world.events.push({ type: "waveBegan", wave: this.wave });
      if (world.tick === 0) this.admit(world, this.arriving.length);
    } else if (enemies === 0 && !this.isCleared) {
      this.isCleared = true;
      this.nextWaveSeconds = now + BREATHER_SECONDS;
      dropSupplies(world);
      world.events.push({ type: "waveCleared", wave: this.wave });
    }
    if (world.tick > 0 && world.tick % (TIP_OFF.seconds * STEPS_PER_SECOND) === 0) tipOff(world);
  }

  /** Finding room for a road or a base takes time, so in flight a wave comes one group to a step. */
  private admit(world: World, groups: number): void {
    for (const arrival of this.arriving.splice(0, groups)) bringIn(world, this.wave, arrival);
    if (this.arriving.length === 0) sendHelp(world, this.wave);
  }
}

function tipOff(world: World): void {
  const { random } = world;
  for (const { flight, arms, plan } of world.teams.foe) {
    if (flight && arms)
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
