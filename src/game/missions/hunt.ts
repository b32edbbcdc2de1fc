/** Hunt: endless waves, each harder than the last, until the player is down. */
import { direction, TAU } from "../../math/angle.ts";
import { between } from "../../math/random.ts";
import { vec3 } from "../../math/vector.ts";
import { padUnder } from "../supplies.ts";
import { siteOf, spawn } from "../unit.ts";
import { UNITS } from "../unit-table.ts";
import {
  createWorld,
  type Mission,
  playerOf,
  type Setup,
  STEPS_PER_SECOND,
  secondsOf,
  type World,
} from "../world.ts";
import { acceptCargo, dropSupplies, errand, layPad, sendHelp } from "./hunt-support.ts";
import { findStart, siteAt } from "./sites.ts";
import { sendWave } from "./waves.ts";

const WIND_METRES_PER_SECOND = { least: 4, most: 9 } as const;
const START_METRES_PER_SECOND = 45;
const BREATHER_SECONDS = 8;
/** The next wave does not wait for ever, unless this many enemies are about already. */
const PATIENCE = { seconds: 80, perWave: 12, mostEnemies: 40 } as const;
/** Every so often the armed aircraft are told roughly where to look, which is how they come for the player. */
const TIP_OFF = { seconds: 8, errorMetres: 180 } as const;
/** Kills this close together multiply their points. */
export const CHAIN = { seconds: 8, longest: 5 } as const;

export class Hunt implements Mission {
  objectiveId: number | null = null;
  wave = 0;
  chain = 0;
  lastKillSeconds = -Infinity;
  private nextWaveSeconds = 0;
  private isCleared = true;

  advance(world: World): void {
    const now = secondsOf(world);
    const enemies = world.teams.foe.length;
    this.score(world, now);
    acceptCargo(world);
    this.objectiveId = errand(world)?.id ?? null;
    if (isDown(world)) {
      world.outcome = "lost";
    } else if (now >= this.nextWaveSeconds && enemies < PATIENCE.mostEnemies) {
      if (!this.isCleared) dropSupplies(world);
      this.isCleared = false;
      this.nextWaveSeconds = now + PATIENCE.seconds + PATIENCE.perWave * this.wave;
      sendWave(world, ++this.wave);
      sendHelp(world, this.wave);
    } else if (enemies === 0 && !this.isCleared) {
      this.isCleared = true;
      this.nextWaveSeconds = now + BREATHER_SECONDS;
      dropSupplies(world);
      world.events.push({ type: "waveCleared", wave: this.wave });
    }
    if (world.tick > 0 && world.tick % (TIP_OFF.seconds * STEPS_PER_SECOND) === 0) tipOff(world);
  }

  private score(world: World, now: number): void {
    if (now - this.lastKillSeconds > CHAIN.seconds) this.chain = 0;
    for (const event of world.events) {
      const worth = event.type === "destroyed" ? UNITS[event.kind].points : undefined;
      if (event.type !== "destroyed" || !worth) continue;
      this.chain = Math.min(this.chain + 1, CHAIN.longest);
      this.lastKillSeconds = now;
      world.tally.score += worth * this.chain;
      world.events.push({ type: "scored", points: worth * this.chain, position: event.position });
    }
  }
}

/** Wrecked, or stranded with an empty tank away from the pad. */
function isDown(world: World): boolean {
  const player = playerOf(world);
  if (player.wreck) return true;
  return player.flight?.fuel === 0 && player.flight.isDown && !padUnder(world, player);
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
  const world = createWorld(setup);
  const { random, wind } = world;
  direction(wind, between(random, 0, TAU), 0);
  vec3.scale(wind, wind, between(random, WIND_METRES_PER_SECOND.least, WIND_METRES_PER_SECOND.most));

  const start = findStart(world);
  const { id, body } = spawn(world, { kind: "player", team: "friend", ...start });
  vec3.scale(body.velocity, direction(body.velocity, start.heading, 0), START_METRES_PER_SECOND);
  layPad(world, start);
  world.playerId = id;
  world.mission = new Hunt();
  return world;
}
