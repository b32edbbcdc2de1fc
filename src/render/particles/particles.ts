/** A fixed pool of smoke, fire and sparks. They have a random stream of their own, and never touch the rules. */

import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import { STEP_SECONDS, type World } from "../../game/state/world.ts";
import { direction, headingOf, TAU } from "../../math/angle.ts";
import { colourRamp, hex, tintPixel } from "../../math/colour.ts";
import { between, createRandom } from "../../math/random.ts";
import { lerp } from "../../math/scalar.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { nearestCopy, offsetBetween } from "../../math/wrap.ts";
import type { TerrainRenderer } from "../landscape/terrain-renderer.ts";
import { type Magnifier, MOST_SCALE } from "../placement/magnifier.ts";
import type { Camera } from "../raster/camera.ts";
import type { Frame } from "../raster/frame.ts";
import { PUFF } from "../raster/kernel.ts";
import { type Burst, EFFECTS, type Effect } from "./effect-table.ts";
import { AIR_LAYERS, GROUND_LAYERS, PARTICLES, type ParticleSpec } from "./particle-table.ts";

interface Particle {
  spec: ParticleSpec;
  ramps: Ramps;
  /** The middle of its effect, which drifts with whatever made it and with the wind. */
  readonly origin: Vec3;
  readonly drift: Vec3;
  /** Its own place and motion about the origin, which are magnified with distance as a unit is. */
  readonly offset: Vec3;
  readonly velocity: Vec3;
  effectMetres: number;
  /** From 0 at birth to 1 at death, and below 0 while it waits to be born. */
  age: number;
  agePerStep: number;
  size: number;
  seed: number;
  /** Multiplies the colours of matter. */
  tint: number;
}

/** A kind's colours from birth to death. */
interface Ramps {
  readonly core: readonly number[];
  readonly rim: readonly number[];
}

/** Slots that are filled in turn, so that the oldest particle makes way. */
interface Rota {
  readonly slots: readonly Particle[];
  next: number;
}

/** Lasting particles have slots of their own, so that a storm of sparks never cuts down a column of smoke. */
const SLOTS = { lasting: 512, brief: 1536, lastingFromSeconds: 2.5 } as const;
/** Colours here have no alpha: the kernel needs none, and a full 32 bits would be boxed at every call. */
const WHITE = hex(0xffffff, 0);
const STILL: ReadonlyVec3 = [0, 0, 0];
/** A streak shows this long of its own motion, and this share of the camera's. */
const STREAK = { seconds: 0.05, cameraShare: 0.6 } as const;
/** Each particle's size, speed and life stray from its kind's by up to this share. */
const VARIETY = 0.3;
/** A particle or its streak is drawn no farther than this from its place. */
const MOTION_METRES = 10;
/** A flake spins and turns over through these angles in its life. */
const FLUTTER = { spin: 7, turn: 12 } as const;
/** A hoop is this share of its radius wide at birth, and thins to nothing. */
const HOOP_WIDTH = 0.26;
const TAIL_WIDTH_RADII = 0.6;
const SHADES = 32;
const SEEDS = 256;
/** The least and the most pitch at which a burst of each shape leaves, in radians. */
const PITCHES = { ball: [-0.9, 1.3], horizontal: [0, 0], fountain: [0.15, 1.2] } as const;

const RAMPS: Readonly<Record<string, Ramps>> = Object.fromEntries(
  Object.entries(PARTICLES).map(([kind, { core, rim = core }]) => [
    kind,
    { core: colourRamp(core, SHADES, 0), rim: colourRamp(rim, SHADES, 0) },
  ]),
);

function createRota(length: number): Rota {
  const slots = Array.from(
    { length },
    (): Particle => ({
      spec: PARTICLES.smoke,
      ramps: RAMPS.smoke,
      origin: [0.5, 0.5, 0.5],
      drift: [0.5, 0.5, 0.5],
      offset: [0.5, 0.5, 0.5],
      effectMetres: 0.5,
      velocity: [0.5, 0.5, 0.5],
      age: 1.5,
      agePerStep: 0.5,
      size: 0.5,
      seed: 0.5,
      tint: WHITE,
    }),
  );
  return { slots, next: 0 };
}

export class Particles {
  private readonly random = createRandom(1);
  private readonly lasting = createRota(SLOTS.lasting);
  private readonly brief = createRota(SLOTS.brief);
  private readonly rotas = [this.lasting, this.brief];
  /** Room for those that may be in the frame, the oldest first. */
  private readonly shown = this.rotas.flatMap(({ slots }) => slots);
  private shownCount = 0;
  private readonly at: Vec3 = [0, 0, 0];
  private readonly away: Vec3 = [0, 0, 0];
  private readonly motion: Vec3 = [0, 0, 0];

  constructor(
    private readonly world: World,
    private readonly seat: Seat,
    private readonly magnifier: Magnifier,
  ) {}

  /** `velocity` is that of whatever makes the effect, and `tint` is the colour of its dust. */
  play(effect: Effect, sizeMetres: number, position: ReadonlyVec3, velocity = STILL, tint = WHITE): void {
    const { away } = this;
    vec3.normalize(away, offsetBetween(away, this.magnifier.cameraPosition, position));
    for (const burst of EFFECTS[effect]) {
      const firstHeading = between(this.random, 0, TAU);
      for (let made = 0; made < burst.count; made++) {
        const particle = this.create(burst, sizeMetres, firstHeading + (TAU * made) / burst.count);
        vec3.copy(particle.origin, position);
        vec3.scale(particle.drift, velocity, burst.carry ?? 0);
        vec3.scaleAndAdd(particle.offset, particle.offset, away, sizeMetres * (burst.behind ?? 0));
        particle.tint = tint & WHITE;
      }
    }
  }

  step(): void {
    const { wind } = this.world;
    for (const { slots } of this.rotas) {
      for (const particle of slots) {
        if (particle.age >= 1) continue;
        const { spec, origin, drift, offset, velocity } = particle;
        particle.age += particle.agePerStep;
        vec3.scaleAndAdd(origin, origin, drift, STEP_SECONDS);
        if (particle.age < 0) continue;
        const drag = spec.dragPerSecond * STEP_SECONDS;
        vec3.lerp(drift, drift, wind, drag);
        vec3.scale(velocity, velocity, 1 - drag);
        velocity[1] += spec.lift * STEP_SECONDS;
        vec3.scaleAndAdd(offset, offset, velocity, STEP_SECONDS);
      }
    }
  }

  /** Finds those in view, and draws the ones that lie on the ground. Call it before the models, which they would bleach. */
  drawOnGround(
    renderer: TerrainRenderer,
    frame: Frame,
    camera: Camera,
    blend: number,
    isCalm: boolean,
  ): void {
    const { at, shown } = this;
    let count = 0;
    for (const { slots, next: oldest } of this.rotas) {
      for (let index = 0; index < slots.length; index++) {
        const particle = slots[(oldest + index) % slots.length];
        const { age, spec, size } = particle;
        if (age >= 1 || age < 0 || (isCalm && spec.isFlash)) continue;
        const reach = size * Math.max(spec.radius[0], spec.radius[1]) + vec3.length(particle.offset);
        if (
          frame.mayBeVisible(
            nearestCopy(at, camera.position, particle.origin),
            reach * MOST_SCALE + MOTION_METRES,
          )
        )
          shown[count++] = particle;
      }
    }
    this.shownCount = count;
    this.drawLayers(GROUND_LAYERS, renderer, camera, blend);
  }

  /** Call it after `drawOnGround` and the models. */
  drawInAir(renderer: TerrainRenderer, camera: Camera, blend: number): void {
    this.drawLayers(AIR_LAYERS, renderer, camera, blend);
  }

  private drawLayers(
    layers: readonly ParticleSpec["look"][],
    renderer: TerrainRenderer,
    camera: Camera,
    blend: number,
  ): void {
    const { shown, shownCount } = this;
    for (const look of layers) {
      for (let index = 0; index < shownCount; index++)
        if (shown[index].spec.look === look) this.drawOne(renderer, camera, shown[index], blend);
    }
  }

  private create(burst: Burst, sizeMetres: number, heading: number): Particle {
    const { random } = this;
    const spec = PARTICLES[burst.kind];
    const rota = spec.lifeSeconds < SLOTS.lastingFromSeconds ? this.brief : this.lasting;
    const particle = rota.slots[rota.next];
    rota.next = (rota.next + 1) % rota.slots.length;
    particle.spec = spec;
    particle.ramps = RAMPS[burst.kind];
    // A starburst or a hoop frames a model, so it has the size and the time that it is given.
    const isExact = spec.look === "starburst" || spec.look === "hoop";
    particle.agePerStep = STEP_SECONDS / (isExact ? spec.lifeSeconds : this.varied(spec.lifeSeconds));
    const waitSeconds = burst.waitSeconds ? between(random, burst.waitSeconds[0], burst.waitSeconds[1]) : 0;
    particle.age = (-waitSeconds * particle.agePerStep) / STEP_SECONDS;
    particle.effectMetres = sizeMetres;
    particle.size = isExact ? sizeMetres * burst.size : this.varied(sizeMetres * burst.size);
    particle.seed = between(random, 0, SEEDS);
    const { velocity } = particle;
    const { shape = "ball" } = burst;
    if (shape === "halo") direction(velocity, headingOf(this.away) + Math.PI / 2, heading);
    else direction(velocity, heading, between(random, PITCHES[shape][0], PITCHES[shape][1]));
    vec3.scale(velocity, velocity, this.varied(sizeMetres * (burst.spread ?? 0)));
    velocity[1] += sizeMetres * (burst.rise ?? 0);
    vec3.scale(particle.offset, velocity, burst.headStartSeconds ?? 0);
    return particle;
  }

  private varied(value: number): number {
    return value * between(this.random, 1 - VARIETY, 1 + VARIETY);
  }

  private drawOne(
    { kernel, white, darkness }: TerrainRenderer,
    camera: Camera,
    particle: Particle,
    blend: number,
  ): void {
    const { spec, ramps, age, seed } = particle;
    const { look } = spec;
    const { at, motion } = this;
    const scale = lerp(
      1,
      this.magnifier.scaleAt(particle.origin, particle.effectMetres),
      spec.magnified ?? 1,
    );
    vec3.scaleAndAdd(motion, particle.drift, particle.velocity, scale);
    vec3.scaleAndAdd(at, particle.origin, particle.offset, scale);
    vec3.scaleAndAdd(at, at, motion, (blend - 1) * STEP_SECONDS);
    nearestCopy(at, camera.position, at);
    const x = at[0];
    const y = at[1];
    const z = at[2];
    // It swells quickly and then slowly, and fades slowly and then quickly. Fire burns out before it fades.
    const radius = scale * particle.size * lerp(spec.radius[0], spec.radius[1], Math.sqrt(age));
    const faded = age * age;
    const opacity = spec.opacity * (1 - (look === "fire" ? faded * faded : faded));
    const light = isLitByHour(look) ? tintPixel(particle.tint, white & WHITE) : WHITE;
    const shade = Math.floor(age * SHADES);
    const core = tintPixel(ramps.core[shade], light);
    const rim = tintPixel(ramps.rim[shade], light);

    if (look === "ring") kernel.drawRing(x, y, z, radius, core, opacity, seed);
    else if (look === "firelight") kernel.drawLight(x, y, z, radius, core, opacity * darkness);
    else if (look === "starburst") kernel.drawStarburst(x, y, z, radius, core, rim, spec.opacity, seed);
    else if (look === "hoop") kernel.drawHoop(x, y, z, radius, HOOP_WIDTH * (1 - age), core, rim, opacity);
    else if (look === "flake") {
      const angle = seed + age * FLUTTER.spin;
      const facing = Math.abs(Math.sin(seed * seed + age * FLUTTER.turn));
      kernel.drawFlake(
        x,
        y,
        z,
        radius * (1 - faded * faded),
        core,
        rim,
        Math.cos(angle),
        Math.sin(angle),
        facing,
      );
    } else if (look === "streak" || look === "grit") {
      this.moveToTail(spec.streakSeconds ?? STREAK.seconds, STREAK.cameraShare);
      kernel.drawStreak(x, y, z, at[0], at[1], at[2], radius, core, opacity);
    } else {
      kernel.drawPuff(x, y, z, radius, core, rim, opacity, seed, age, PUFF[look]);
      if (!spec.streakSeconds) return;
      // A tail reaches no farther back than the middle of its effect.
      vec3.scale(motion, particle.velocity, scale);
      this.moveToTail(
        Math.min(spec.streakSeconds, vec3.length(particle.offset) / vec3.length(particle.velocity)),
        0,
      );
      kernel.drawStreak(x, y, z, at[0], at[1], at[2], radius * TAIL_WIDTH_RADII, core, opacity);
    }
  }

  /** Moves `at` back along `motion`, as a camera that has `cameraShare` of the player's velocity sees it. */
  private moveToTail(seconds: number, cameraShare: number): void {
    const { at, motion } = this;
    vec3.scaleAndAdd(motion, motion, helicopterOf(this.world, this.seat).body.velocity, -cameraShare);
    vec3.scaleAndAdd(at, at, motion, -seconds);
  }
}

function isLitByHour(look: ParticleSpec["look"]): boolean {
  return look === "matter" || look === "ring" || look === "grit" || look === "flake";
}
