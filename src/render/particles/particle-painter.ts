/** Draws the particles that are in view, a layer at a time and the oldest first. */
import { STEP_SECONDS } from "../../game/state/world.ts";
import { hex, tintPixel } from "../../math/colour.ts";
import type { ReadonlyVec3, Vec3 } from "../../math/vector.ts";
import { shortest } from "../../math/wrap.ts";
import type { TerrainRenderer } from "../landscape/terrain-renderer.ts";
import { type Magnifier, MOST_SCALE } from "../placement/magnifier.ts";
import type { Camera } from "../raster/camera.ts";
import type { Frame } from "../raster/frame.ts";
import { PUFF } from "../raster/kernel.ts";
import {
  DRIFT,
  EFFECT_METRES,
  OFFSET,
  ORIGIN,
  type ParticlePool,
  RECORD,
  SEED,
  SHADES,
  SIZE,
  TINT,
  VELOCITY,
} from "./particle-pool.ts";
import { AIR_LAYERS, GROUND_LAYERS, type ParticleSpec } from "./particle-table.ts";

type Look = ParticleSpec["look"];

export const WHITE = hex(0xffffff, 0);
/** A streak shows this long of its own motion, and this share of the camera's. */
const STREAK = { seconds: 0.05, cameraShare: 0.6 } as const;
/** A particle or its streak is drawn no farther than this from its place. */
const MOTION_METRES = 10;
/** A flake spins and turns over through these angles in its life. */
const FLUTTER = { spin: 7, turn: 12 } as const;
/** A hoop is this share of its radius wide at birth, and thins to nothing. */
const HOOP_WIDTH = 0.26;
const TAIL_WIDTH_RADII = 0.6;
const LAYERS: readonly Look[] = [...GROUND_LAYERS, ...AIR_LAYERS];
const LAYER_OF: ReadonlyMap<Look, number> = new Map(LAYERS.map((look, layer) => [look, layer]));

const origin: Vec3 = [0, 0, 0];

export class ParticlePainter {
  /** For each layer, the slots that are in view, and how many those are. */
  private readonly shown: Uint16Array[];
  private readonly counts = new Uint16Array(LAYERS.length);
  /** Of each slot that is in view: its origin as the camera sees it, and its scale. */
  private readonly placed: Float32Array;

  constructor(
    private readonly pool: ParticlePool,
    private readonly magnifier: Magnifier,
  ) {
    this.shown = LAYERS.map(() => new Uint16Array(pool.slots));
    this.placed = new Float32Array(4 * pool.slots);
  }

  /** Call it once a picture, before `draw`. */
  cull(frame: Frame, { position }: Camera, isCalm: boolean): void {
    const { shown, counts, placed, magnifier } = this;
    const { records, ages, kinds, slots, next } = this.pool;
    counts.fill(0);
    for (let count = 0, slot = next; count < slots; count++, slot = slot + 1 < slots ? slot + 1 : 0) {
      if (ages[slot] >= 1 || ages[slot] < 0) continue;
      const { look, radius, magnified, isFlash } = kinds[slot];
      if (isCalm && isFlash) continue;
      const at = slot * RECORD;
      origin[0] = position[0] + shortest(records[at + ORIGIN] - position[0]);
      origin[1] = records[at + ORIGIN + 1];
      origin[2] = position[2] + shortest(records[at + ORIGIN + 2] - position[2]);
      const reach = records[at + SIZE] * Math.max(radius[0], radius[1]) + lengthAt(records, at + OFFSET);
      if (!frame.mayBeVisible(origin, reach * (magnifier.isOn ? MOST_SCALE : 1) + MOTION_METRES)) continue;
      for (let axis = 0; axis < 3; axis++) placed[4 * slot + axis] = origin[axis];
      placed[4 * slot + 3] = 1 + (magnifier.scaleAt(origin, records[at + EFFECT_METRES]) - 1) * magnified;
      const layer = LAYER_OF.get(look) ?? 0;
      shown[layer][counts[layer]++] = slot;
    }
  }

  /** `cameraVelocity` draws the streaks out. */
  draw(
    look: Look,
    { kernel, white, darkness }: TerrainRenderer,
    cameraVelocity: ReadonlyVec3,
    blend: number,
  ): void {
    const { placed } = this;
    const { records, ages, kinds } = this.pool;
    const layer = LAYER_OF.get(look) ?? 0;
    const isLitByHour = look === "matter" || look === "ring" || look === "grit" || look === "flake";
    const early = (blend - 1) * STEP_SECONDS;
    for (let index = 0; index < this.counts[layer]; index++) {
      const slot = this.shown[layer][index];
      const at = slot * RECORD;
      const kind = kinds[slot];
      const age = ages[slot];
      const seed = records[at + SEED];
      const scale = placed[4 * slot + 3];
      const east = records[at + DRIFT] + records[at + VELOCITY] * scale;
      const up = records[at + DRIFT + 1] + records[at + VELOCITY + 1] * scale;
      const south = records[at + DRIFT + 2] + records[at + VELOCITY + 2] * scale;
      const x = placed[4 * slot] + records[at + OFFSET] * scale + east * early;
      const y = placed[4 * slot + 1] + records[at + OFFSET + 1] * scale + up * early;
      const z = placed[4 * slot + 2] + records[at + OFFSET + 2] * scale + south * early;
      // It swells quickly and then slowly, and fades slowly and then quickly. Fire burns out before it fades.
      const radius =
        scale * records[at + SIZE] * (kind.radius[0] + (kind.radius[1] - kind.radius[0]) * Math.sqrt(age));
      const faded = age * age;
      const opacity = kind.opacity * (1 - (look === "fire" ? faded * faded : faded));
      const shade = Math.floor(age * SHADES);
      const light = isLitByHour ? tintPixel(records[at + TINT], white & WHITE) : WHITE;
      const core = tintPixel(kind.core[shade], light);
      const rim = tintPixel(kind.rim[shade], light);

      if (look === "ring") kernel.drawRing(x, y, z, radius, core, opacity, seed);
      else if (look === "firelight") kernel.drawLight(x, y, z, radius, core, opacity * darkness);
      else if (look === "starburst") kernel.drawStarburst(x, y, z, radius, core, rim, kind.opacity, seed);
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
        const seconds = kind.streakSeconds || STREAK.seconds;
        const tailX = x - (east - cameraVelocity[0] * STREAK.cameraShare) * seconds;
        const tailY = y - (up - cameraVelocity[1] * STREAK.cameraShare) * seconds;
        const tailZ = z - (south - cameraVelocity[2] * STREAK.cameraShare) * seconds;
        kernel.drawStreak(x, y, z, tailX, tailY, tailZ, radius, core, opacity);
      } else {
        kernel.drawPuff(x, y, z, radius, core, rim, opacity, seed, age, PUFF[look]);
        if (!kind.streakSeconds) continue;
        // A tail reaches no farther back than the middle of its effect.
        const back =
          scale *
          Math.min(kind.streakSeconds, lengthAt(records, at + OFFSET) / lengthAt(records, at + VELOCITY));
        const tailX = x - records[at + VELOCITY] * back;
        const tailY = y - records[at + VELOCITY + 1] * back;
        const tailZ = z - records[at + VELOCITY + 2] * back;
        kernel.drawStreak(x, y, z, tailX, tailY, tailZ, radius * TAIL_WIDTH_RADII, core, opacity);
      }
    }
  }
}

function lengthAt(records: Float32Array, at: number): number {
  return Math.sqrt(records[at] ** 2 + records[at + 1] ** 2 + records[at + 2] ** 2);
}
