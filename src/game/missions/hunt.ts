/** Hunt: endless waves, each harder than the last, until the player is shot down. */
import { direction, TAU } from "../../math/angle.ts";
import { between, createRandom } from "../../math/random.ts";
import { vec3 } from "../../math/vector.ts";
import type { Relief } from "../../terrain/terrain.ts";
import { nearestEnemy } from "../sensors/sight.ts";
import { spawn } from "../unit.ts";
import { UNITS } from "../unit-table.ts";
import { createWorld, type Mission, playerOf, secondsOf, type World } from "../world.ts";
import { findStart } from "./sites.ts";
import { sendWave } from "./waves.ts";

const WIND_METRES_PER_SECOND = { least: 4, most: 9 } as const;
const START_METRES_PER_SECOND = 45;
const BREATHER_SECONDS = 3.5;
const REPAIR_PER_WAVE = 25;
/** Kills this close together multiply their points. */
export const CHAIN = { seconds: 8, longest: 5 } as const;

export class Hunt implements Mission {
  wave = 0;
  chain = 0;
  lastKillSeconds = -Infinity;
  private nextWaveSeconds: number | null = 0;

  advance(world: World): void {
    const player = playerOf(world);
    const now = secondsOf(world);
    this.score(world, now);
    if (player.wreck) {
      world.outcome = "lost";
    } else if (this.nextWaveSeconds !== null) {
      if (now < this.nextWaveSeconds) return;
      this.nextWaveSeconds = null;
      sendWave(world, ++this.wave);
    } else if (!nearestEnemy(world, player)) {
      const repaired = Math.min(REPAIR_PER_WAVE, player.spec.health - player.health);
      player.health += repaired;
      this.nextWaveSeconds = now + BREATHER_SECONDS;
      world.events.push({ type: "waveCleared", wave: this.wave, repaired });
    }
  }

  private score(world: World, now: number): void {
    if (now - this.lastKillSeconds > CHAIN.seconds) this.chain = 0;
    for (const event of world.events) {
      if (event.type !== "destroyed" || event.unitId === world.playerId) continue;
      this.chain = Math.min(this.chain + 1, CHAIN.longest);
      this.lastKillSeconds = now;
      const points = UNITS[event.kind].points * this.chain;
      world.tally.score += points;
      world.events.push({ type: "scored", points, chain: this.chain, position: event.position });
    }
  }
}

export function startHunt(relief: Relief, seed: number): World {
  const world = createWorld(relief, createRandom(seed));
  const { random, wind } = world;
  direction(wind, between(random, 0, TAU), 0);
  vec3.scale(wind, wind, between(random, WIND_METRES_PER_SECOND.least, WIND_METRES_PER_SECOND.most));

  const { id, body, attitude } = spawn(world, {
    kind: "player",
    team: "friend",
    ...findStart(relief, random),
  });
  vec3.scale(body.velocity, direction(body.velocity, attitude.heading, 0), START_METRES_PER_SECOND);
  world.playerId = id;
  world.mission = new Hunt();
  return world;
}
