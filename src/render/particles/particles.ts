/** Smoke, fire and sparks. They have a random stream of their own, and never touch the rules. */

import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import { STEP_SECONDS, type World } from "../../game/state/world.ts";
import { direction, headingOf, TAU } from "../../math/angle.ts";
import { between, createRandom } from "../../math/random.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import type { TerrainRenderer } from "../landscape/terrain-renderer.ts";
import type { Magnifier } from "../placement/magnifier.ts";
import type { Camera } from "../raster/camera.ts";
import type { Frame } from "../raster/frame.ts";
import { shed } from "../raster/shedding.ts";
import { dustColour } from "./dust.ts";
import { type Burst, EFFECTS, type Effect } from "./effect-table.ts";
import { ParticlePainter, WHITE } from "./particle-painter.ts";
import {
  DRIFT,
  EFFECT_METRES,
  KINDS,
  OFFSET,
  ORIGIN,
  ParticlePool,
  RECORD,
  SEED,
  SIZE,
  TINT,
  VELOCITY,
} from "./particle-pool.ts";
import { AIR_LAYERS, GROUND_LAYERS, type ParticleSpec } from "./particle-table.ts";

/** Lasting particles have a pool of their own, so that a storm of sparks never cuts down a column of smoke. */
const SLOTS = { lasting: 512, brief: 1536, lastingFromSeconds: 2.5 } as const;
const STILL: ReadonlyVec3 = [0, 0, 0];
/** Each particle's size, speed and life stray from its kind's by up to this share. */
const VARIETY = 0.3;
const SEEDS = 256;
/** The least and the most pitch at which a burst of each shape leaves, in radians. */
const PITCHES = { ball: [-0.9, 1.3], horizontal: [0, 0], fountain: [0.15, 1.2] } as const;

const away: Vec3 = [0, 0, 0];
const motion: Vec3 = [0, 0, 0];

export class Particles {
  private readonly random = createRandom(1);
  private readonly lasting = new ParticlePool(SLOTS.lasting);
  private readonly brief = new ParticlePool(SLOTS.brief);
  /** The share of a burst that is made, as the last picture's shedding allows. */
  private share = 1;
  private readonly painters: readonly ParticlePainter[];

  constructor(
    private readonly world: World,
    private readonly seat: Seat,
    private readonly magnifier: Magnifier,
  ) {
    this.painters = [this.lasting, this.brief].map((pool) => new ParticlePainter(pool, magnifier));
  }

  /** `velocity` is that of whatever makes the effect, and `tint` is the colour of its dust. */
  play(effect: Effect, sizeMetres: number, position: ReadonlyVec3, velocity = STILL, tint = WHITE): void {
    vec3.normalize(away, offsetBetween(away, this.magnifier.cameraPosition, position));
    for (const burst of EFFECTS[effect]) {
      const { carry = 0, behind = 0, headStartSeconds = 0 } = burst;
      const pool = KINDS[burst.kind].lifeSeconds < SLOTS.lastingFromSeconds ? this.brief : this.lasting;
      const { records } = pool;
      const firstHeading = between(this.random, 0, TAU);
      // A burst of one or two is a flash or a shock wave, which tells the player something.
      const count = burst.count > 2 ? Math.ceil(burst.count * this.share) : burst.count;
      for (let made = 0; made < count; made++) {
        const record = this.create(pool, burst, sizeMetres) * RECORD;
        this.launch(motion, burst, sizeMetres, firstHeading + (TAU * made) / count);
        records[record + TINT] = tint & WHITE;
        for (let axis = 0, at = record; axis < 3; axis++, at++) {
          records[at + ORIGIN] = position[axis];
          records[at + DRIFT] = velocity[axis] * carry;
          records[at + OFFSET] = motion[axis] * headStartSeconds + away[axis] * sizeMetres * behind;
          records[at + VELOCITY] = motion[axis];
        }
      }
    }
  }

  /** `play`, in the colour of the dust, snow or spray at that place. */
  playDust(effect: Effect, sizeMetres: number, position: ReadonlyVec3, velocity = STILL): void {
    this.play(effect, sizeMetres, position, velocity, dustColour(this.world, position[0], position[2]));
  }

  step(): void {
    this.lasting.step(this.world.wind);
    this.brief.step(this.world.wind);
  }

  /** Finds those in view, and draws the ones that lie on the ground. Call it before the models, which they would bleach. */
  drawOnGround(
    renderer: TerrainRenderer,
    frame: Frame,
    camera: Camera,
    blend: number,
    isCalm: boolean,
  ): void {
    this.share = shed("particleShare", frame.shedding);
    for (const painter of this.painters) painter.cull(frame, camera, isCalm);
    this.drawLayers(GROUND_LAYERS, renderer, blend);
  }

  /** Call it after `drawOnGround` and the models. */
  drawInAir(renderer: TerrainRenderer, blend: number): void {
    this.drawLayers(AIR_LAYERS, renderer, blend);
  }

  private drawLayers(
    layers: readonly ParticleSpec["look"][],
    renderer: TerrainRenderer,
    blend: number,
  ): void {
    const { velocity } = helicopterOf(this.world, this.seat).body;
    for (const look of layers)
      for (const painter of this.painters) painter.draw(look, renderer, velocity, blend);
  }

  /** Returns its slot. */
  private create(pool: ParticlePool, burst: Burst, sizeMetres: number): number {
    const { random } = this;
    const kind = KINDS[burst.kind];
    const slot = pool.take(kind);
    // A starburst or a hoop frames a model, so it has the size and the time that it is given.
    const isExact = kind.look === "starburst" || kind.look === "hoop";
    const lifeSeconds = isExact ? kind.lifeSeconds : this.varied(kind.lifeSeconds);
    const waitSeconds = burst.waitSeconds ? between(random, burst.waitSeconds[0], burst.waitSeconds[1]) : 0;
    pool.agesPerStep[slot] = STEP_SECONDS / lifeSeconds;
    pool.ages[slot] = -waitSeconds / lifeSeconds;
    const at = slot * RECORD;
    pool.records[at + EFFECT_METRES] = sizeMetres;
    pool.records[at + SIZE] = isExact ? sizeMetres * burst.size : this.varied(sizeMetres * burst.size);
    pool.records[at + SEED] = between(random, 0, SEEDS);
    return slot;
  }

  private launch(out: Vec3, burst: Burst, sizeMetres: number, heading: number): void {
    const { shape = "ball", spread = 0, rise = 0 } = burst;
    if (shape === "halo") direction(out, headingOf(away) + Math.PI / 2, heading);
    else direction(out, heading, between(this.random, PITCHES[shape][0], PITCHES[shape][1]));
    vec3.scale(out, out, this.varied(sizeMetres * spread));
    out[1] += sizeMetres * rise;
  }

  private varied(value: number): number {
    return value * between(this.random, 1 - VARIETY, 1 + VARIETY);
  }
}
