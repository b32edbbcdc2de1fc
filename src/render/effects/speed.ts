/** What shows the player's speed: spray off the ground and walls, and the lines and flame of the boost. */

import type { Seat } from "../../game/state/seat.ts";
import { helicopterOf } from "../../game/state/seats.ts";
import { groundSpeed } from "../../game/state/unit.ts";
import { STEP_SECONDS, type World } from "../../game/state/world.ts";
import { direction, TAU } from "../../math/angle.ts";
import { hex } from "../../math/colour.ts";
import { hash } from "../../math/random.ts";
import { lerp, smoothstep } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import type { TerrainRenderer } from "../landscape/terrain-renderer.ts";
import { looseness } from "../particles/dust.ts";
import type { Particles } from "../particles/particles.ts";
import type { Pose } from "../placement/pose.ts";
import type { Camera } from "../raster/camera.ts";
import { drawGlow } from "../raster/primitives.ts";

/** Spray rises to each side, leaving the way ahead clear. For the cockpit it starts well ahead, or it would not be seen. */
const SPRAY = {
  cockpit: { aheadMetres: 21, asideMetres: 8.5 },
  chase: { aheadMetres: 5, asideMetres: 4 },
  sizeMetres: 1.25,
  shareOnGrass: 0.55,
  leastCharge: 0.1,
} as const;
/** A wall is sought in steps to one side, at the helicopter's own height. */
const WALL = { stepMetres: 2, mostMetres: 30, aheadMetres: 18, sizeMetres: 1.6 } as const;
/** Lines stream past in a tube round the flight path, so that they never cross the middle of the view. */
const LINES = {
  count: 56,
  colour: hex(0xf0f8ff, 0),
  opacity: 0.85,
  widthMetres: 0.2,
  leastRadiusMetres: 11,
  mostRadiusMetres: 19,
  farMetres: 42,
  lengthMetres: 9,
  passesPerSecond: 3.2,
  /** They come in between these multiples of the helicopter's top speed without boost. */
  fromSpeed: 1.03,
  fullSpeed: 1.35,
} as const;
/** The flame is a row of glows behind each exhaust. Places are in the model's frame. */
const FLAME = {
  exhaust: [1.9, 2.8, 4.4],
  glows: 7,
  lengthMetres: 9,
  radiusMetres: 1.6,
  flicker: 0.3,
  hot: { core: hex(0xe0f0ff, 0), rim: hex(0x3070ff, 0) },
  cool: { core: hex(0xffc060, 0), rim: hex(0xff4808, 0) },
  hotShare: 0.3,
} as const;

const at: Vec3 = [0, 0, 0];
const ahead: Vec3 = [0, 0, 0];
const right: Vec3 = [0, 0, 0];

export function throwSpray(particles: Particles, world: World, seat: Seat, isInCockpit: boolean): void {
  const { aircraft, body, wreck } = helicopterOf(world, seat);
  if (!aircraft || wreck) return;
  const { position, velocity } = body;
  vec3.normalize(ahead, vec3.set(ahead, velocity[0], 0, velocity[2]));
  vec3.set(right, -ahead[2], 0, ahead[0]);

  const { aheadMetres, asideMetres } = isInCockpit ? SPRAY.cockpit : SPRAY.chase;
  for (let side = -1; side <= 1 && aircraft.skim > SPRAY.leastCharge; side += 2) {
    vec3.scaleAndAdd(at, vec3.scaleAndAdd(at, position, ahead, aheadMetres), right, side * asideMetres);
    at[1] = surfaceHeight(world.relief, at[0], at[2]);
    const size =
      SPRAY.sizeMetres *
      Math.sqrt(aircraft.skim) *
      lerp(SPRAY.shareOnGrass, 1, looseness(world, at[0], at[2]));
    particles.playDust("skim", size, at, velocity);
  }

  const hug = Math.abs(aircraft.wallHug);
  if (hug < SPRAY.leastCharge) return;
  vec3.scaleAndAdd(at, position, ahead, WALL.aheadMetres);
  for (let metres = 0; metres < WALL.mostMetres; metres += WALL.stepMetres) {
    vec3.scaleAndAdd(at, at, right, Math.sign(aircraft.wallHug) * WALL.stepMetres);
    if (surfaceHeight(world.relief, at[0], at[2]) < at[1]) continue;
    vec3.scaleAndAdd(at, at, right, -Math.sign(aircraft.wallHug) * WALL.stepMetres);
    particles.playDust("skim", WALL.sizeMetres * Math.sqrt(hug), at, velocity);
    return;
  }
}

export function drawSpeedLines(
  { kernel }: TerrainRenderer,
  world: World,
  seat: Seat,
  camera: Camera,
  blend: number,
): void {
  const player = helicopterOf(world, seat);
  if (!player.aircraft || player.wreck) return;
  const speed = groundSpeed(player) / player.aircraft.airframe.topMetresPerSecond;
  const strength = LINES.opacity * smoothstep(LINES.fromSpeed, LINES.fullSpeed, speed);
  if (strength === 0) return;
  const { heading } = camera.attitude;
  direction(ahead, heading, 0);
  direction(right, heading + Math.PI / 2, 0);
  for (let line = 0; line < LINES.count; line++) {
    const passes = (world.tick + blend) * STEP_SECONDS * LINES.passesPerSecond + line / LINES.count;
    const share = passes % 1;
    const luck = 2 * (Math.floor(passes) * LINES.count + line);
    const angle = hash(luck) * TAU;
    const radius = lerp(LINES.leastRadiusMetres, LINES.mostRadiusMetres, hash(luck + 1));
    vec3.scaleAndAdd(at, camera.position, ahead, LINES.farMetres * (1 - share));
    vec3.scaleAndAdd(at, at, right, radius * Math.cos(angle));
    const y = at[1] + (radius * Math.sin(angle)) / 2;
    const tailX = at[0] + ahead[0] * LINES.lengthMetres;
    const tailZ = at[2] + ahead[2] * LINES.lengthMetres;
    kernel.drawStreak(
      at[0],
      y,
      at[2],
      tailX,
      y,
      tailZ,
      LINES.widthMetres,
      LINES.colour,
      strength * Math.min(1, 2 * share),
    );
  }
}

export function drawAfterburner(
  { kernel }: TerrainRenderer,
  world: World,
  seat: Seat,
  pose: Pose,
  blend: number,
  isCalm: boolean,
): void {
  const player = helicopterOf(world, seat);
  if (!player.aircraft?.isBoosting || player.wreck) return;
  pose.locate(player, blend);
  const hull = pose.placeHull(player, blend);
  const { exhaust } = FLAME;
  for (let side = -1; side <= 1; side += 2) {
    const length = FLAME.lengthMetres * (isCalm ? 1 : 1 - FLAME.flicker * hash(3 * world.tick + side));
    for (let glow = 0; glow < FLAME.glows; glow++) {
      const share = glow / FLAME.glows;
      vec3.transformMat4(at, vec3.set(at, side * exhaust[0], exhaust[1], exhaust[2] + share * length), hull);
      const { core, rim } = share < FLAME.hotShare ? FLAME.hot : FLAME.cool;
      drawGlow(kernel, at, FLAME.radiusMetres * (1 - share / 2), core, rim, 1 - share);
    }
  }
}
