/** What flies besides the units: tracers with a glowing head and a fading tail, missiles, debris and the sling's rope. */

import type { Shot } from "../../game/state/shot.ts";
import { livingUnit, STEP_SECONDS, type World } from "../../game/state/world.ts";
import { type Attitude, placement } from "../../math/attitude.ts";
import { hex } from "../../math/colour.ts";
import { lookAt } from "../../math/look-at.ts";
import { mat4, type Vec3, vec3 } from "../../math/vector.ts";
import type { TerrainRenderer } from "../landscape/terrain-renderer.ts";
import { drawnPosition } from "../placement/drawn-position.ts";
import type { Camera } from "../raster/camera.ts";
import { drawGlow, drawLine } from "../raster/primitives.ts";
import { LOOKS } from "./shot-looks.ts";

/** A glow keeps a far round visible; close by it grows no wider than this angle. */
const WIDEST_GLOW = 0.02;
const ROPE = { colour: hex(0x202020, 0), widthMetres: 0.25 } as const;
/** Debris turns through this angle for each metre that it moves, so it stops turning as it stops. */
const TUMBLE_PER_METRE = 0.4;

const head: Vec3 = [0, 0, 0];
const tail: Vec3 = [0, 0, 0];
const attitude: Attitude = { heading: 0, pitch: 0, bank: 0 };
const model = mat4.create();

/** Solid things, which go in before the smoke. */
export function drawObjects(renderer: TerrainRenderer, world: World, camera: Camera, blend: number): void {
  for (const { body } of world.debris) {
    drawnPosition(head, body, camera, blend);
    attitude.heading = body.position[0] * TUMBLE_PER_METRE;
    attitude.pitch = body.position[2] * TUMBLE_PER_METRE;
    renderer.meshRenderer.draw(renderer.meshes.debris.parts[0], placement(model, head, attitude), head, 1, 0);
  }
  for (const { weapon, body } of world.shots) {
    const { bodyScale } = LOOKS[weapon];
    if (!bodyScale) continue;
    lookAt(attitude, body.velocity);
    placement(model, drawnPosition(head, body, camera, blend), attitude);
    renderer.meshRenderer.draw(
      renderer.meshes.missile.parts[0],
      mat4.scale(model, model, vec3.set(tail, bodyScale, bodyScale, bodyScale)),
      head,
      1,
      0,
    );
  }
  for (const { aircraft, body } of world.teams.friend) {
    const load = livingUnit(world, aircraft?.slungId ?? null);
    if (!load) continue;
    drawLine(
      renderer.kernel,
      drawnPosition(head, body, camera, blend),
      drawnPosition(tail, load.body, camera, blend),
      ROPE.widthMetres,
      ROPE.colour,
    );
  }
}

export function drawTracer(
  { kernel }: TerrainRenderer,
  { weapon, body, firstTick }: Shot,
  camera: Camera,
  tick: number,
  blend: number,
): void {
  const { colour, glow, glowMetres, widthMetres, tailSeconds } = LOOKS[weapon];
  drawnPosition(head, body, camera, blend);
  // The tail reaches no farther back than the muzzle.
  vec3.scaleAndAdd(
    tail,
    head,
    body.velocity,
    -Math.min(tailSeconds, (tick - 1 + blend - firstTick) * STEP_SECONDS),
  );
  const radius = Math.min(glowMetres, WIDEST_GLOW * vec3.distance(head, camera.position));
  drawGlow(kernel, head, radius, colour, glow, 1);
  kernel.drawStreak(head[0], head[1], head[2], tail[0], tail[1], tail[2], widthMetres, colour, 1);
}
