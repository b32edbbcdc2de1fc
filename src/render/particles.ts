/** A fixed pool of smoke, fire and sparks. They have a random stream of their own, and never touch the rules. */
import { STEP_SECONDS } from "../game/world.ts";
import { hex, mixPixels, tintPixel } from "../math/colour.ts";
import { between, createRandom } from "../math/random.ts";
import { lerp } from "../math/scalar.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../math/vector.ts";
import { nearestCopy } from "../math/wrap.ts";
import type { Camera } from "./camera.ts";
import { PARTICLES, type ParticleKind, type ParticleSpec } from "./particle-table.ts";
import type { Stage } from "./stage.ts";

interface Particle {
  spec: ParticleSpec;
  ramps: Ramps;
  readonly position: Vec3;
  readonly velocity: Vec3;
  /** From 0 at birth to 1 at death. */
  age: number;
  agePerStep: number;
  size: number;
  seed: number;
  /** Multiplies the colours of matter. */
  tint: number;
}

/** When the pool is full, the oldest particle makes way. */
const CAPACITY = 1536;
/** Colours here have no alpha: the kernel needs none, and a full 32 bits would be boxed at every call. */
const WHITE = hex(0xffffff, 0);
const STREAK_SECONDS = 0.07;
/** Each particle's size and life stray from its kind's by up to this share. */
const VARIETY = 0.3;
/** Fire and light are drawn over smoke, which spares sorting. */
const LAYERS: readonly ParticleSpec["look"][] = ["matter", "fire", "streak", "light"];

const SHADES = 32;

/** A kind's colours from birth to death. */
interface Ramps {
  readonly core: readonly number[];
  readonly rim: readonly number[];
}

function ramp([birth, death]: ParticleSpec["core"]): number[] {
  return Array.from({ length: SHADES }, (_, shade) =>
    mixPixels(hex(birth, 0), hex(death, 0), shade / (SHADES - 1)),
  );
}

const RAMPS: Readonly<Record<string, Ramps>> = Object.fromEntries(
  Object.entries(PARTICLES).map(([kind, { core, rim }]) => [kind, { core: ramp(core), rim: ramp(rim) }]),
);

export class Particles {
  readonly random = createRandom(1);
  private readonly pool: Particle[] = Array.from({ length: CAPACITY }, () => ({
    spec: PARTICLES.smoke,
    ramps: RAMPS.smoke,
    position: [0.5, 0.5, 0.5],
    velocity: [0.5, 0.5, 0.5],
    age: 1.5,
    agePerStep: 0.5,
    size: 0.5,
    seed: 0.5,
    tint: WHITE,
  }));
  private next = 0;
  private readonly at: Vec3 = [0, 0, 0];

  /** Adds `count` particles, `size` times their kind's radius, thrown every way at up to `scatter` metres a second. */
  emit(
    kind: ParticleKind,
    count: number,
    size: number,
    position: ReadonlyVec3,
    velocity: ReadonlyVec3,
    scatter: number,
    tint = WHITE,
  ): void {
    const { random } = this;
    for (let made = 0; made < count; made++) {
      const particle = this.pool[this.next];
      this.next = (this.next + 1) % CAPACITY;
      particle.spec = PARTICLES[kind];
      particle.ramps = RAMPS[kind];
      particle.age = 0;
      particle.tint = tint & WHITE;
      particle.agePerStep =
        STEP_SECONDS / (particle.spec.lifeSeconds * between(random, 1 - VARIETY, 1 + VARIETY));
      particle.size = size * between(random, 1 - VARIETY, 1 + VARIETY);
      particle.seed = between(random, 0, 256);
      for (let axis = 0; axis < 3; axis++) {
        particle.position[axis] = position[axis];
        particle.velocity[axis] = velocity[axis] + between(random, -scatter, scatter);
      }
    }
  }

  step(wind: ReadonlyVec3): void {
    for (const particle of this.pool) {
      if (particle.age >= 1) continue;
      const { spec, position, velocity } = particle;
      particle.age += particle.agePerStep;
      vec3.lerp(velocity, velocity, wind, spec.dragPerSecond * STEP_SECONDS);
      velocity[1] += spec.lift * STEP_SECONDS;
      vec3.scaleAndAdd(position, position, velocity, STEP_SECONDS);
    }
  }

  draw(stage: Stage, camera: Camera, blend: number, isCalm: boolean): void {
    const hidden = isCalm ? PARTICLES.flash : null;
    for (const look of LAYERS) {
      for (let index = 0; index < CAPACITY; index++) {
        const particle = this.pool[(this.next + index) % CAPACITY];
        if (particle.age < 1 && particle.spec.look === look && particle.spec !== hidden)
          this.drawOne(stage, camera, particle, blend);
      }
    }
  }

  private drawOne({ kernel, white }: Stage, camera: Camera, particle: Particle, blend: number): void {
    const { spec, ramps, age, velocity } = particle;
    const shade = Math.floor(age * SHADES);
    const { at } = this;
    vec3.scaleAndAdd(at, particle.position, velocity, (blend - 1) * STEP_SECONDS);
    nearestCopy(at, camera.position, at);
    // It swells quickly and then slowly, and fades slowly and then quickly.
    const radius = particle.size * lerp(spec.radiusMetres[0], spec.radiusMetres[1], Math.sqrt(age));
    const opacity = spec.opacity * (1 - age * age);
    let core = ramps.core[shade];
    if (spec.look === "streak") {
      const tailX = at[0] - velocity[0] * STREAK_SECONDS;
      const tailY = at[1] - velocity[1] * STREAK_SECONDS;
      kernel.drawStreak(
        at[0],
        at[1],
        at[2],
        tailX,
        tailY,
        at[2] - velocity[2] * STREAK_SECONDS,
        radius,
        core,
        opacity,
      );
      return;
    }
    let rim = ramps.rim[shade];
    if (spec.look === "matter") {
      const light = tintPixel(particle.tint, white & WHITE);
      core = tintPixel(core, light);
      rim = tintPixel(rim, light);
    }
    kernel.drawPuff(at[0], at[1], at[2], radius, core, rim, opacity, particle.seed, spec.look === "light");
  }
}
