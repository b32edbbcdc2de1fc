/** What warns of a boss: the marks where a barrage will land, a searchlight's beam, and the glow of a shield. */
import { SEARCHLIGHT } from "../../game/bosses/defences.ts";
import { type Boss, hasStages, pointOn, weakPointsOf } from "../../game/state/boss.ts";
import type { Shot } from "../../game/state/shot.ts";
import { livingUnit, STEP_SECONDS, type World } from "../../game/state/world.ts";
import { WEAPONS } from "../../game/tables/weapon-table.ts";
import { findLanding, isBarrage } from "../../game/weapons/barrage.ts";
import { direction } from "../../math/angle.ts";
import { hex } from "../../math/colour.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { distanceBetween, nearestCopy } from "../../math/wrap.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import type { TerrainRenderer } from "../landscape/terrain-renderer.ts";
import type { Camera } from "../raster/camera.ts";
import type { Kernel } from "../raster/kernel.ts";
import { drawGlow, drawLine } from "../raster/primitives.ts";

const RED = hex(0xff2818, 0);
const WHITE = hex(0xfff4d0, 0);
const BLUE = hex(0x50b8ff, 0);
/** A ring on the ground is a sliver to a pilot who skims, so a post of light stands in it. */
const MARK = { seconds: 2.5, postMetres: 40, postWidthMetres: 0.9, leastShare: 0.35, opacity: 0.55 } as const;
/** The beam is a row of glows. It ends at the camera's distance from the lamp, so that it is seen to come round. */
const BEAM = {
  glows: 22,
  lampMetres: 4,
  opacity: 0.3,
  glareMetres: 13,
  pool: 1.2,
  leastMetres: 60,
  clearShare: 0.8,
} as const;
const SHIELD = {
  radiusMetres: 50,
  widthShare: 0.1,
  opacity: 0.5,
  boltMetres: 1.2,
  sparkMetres: 5,
  sparksPerSecond: 1.4,
  crystalMetres: 10,
} as const;
const REACH_METRES = 1500;

const from: Vec3 = [0, 0, 0];
const to: Vec3 = [0, 0, 0];
const at: Vec3 = [0, 0, 0];

export function drawBossLights(
  { kernel }: TerrainRenderer,
  world: World,
  camera: Camera,
  blend: number,
): void {
  for (const shot of world.shots) if (isBarrage(shot)) drawMark(kernel, world, shot, camera);
  for (const unit of world.teams.foe) {
    if (!hasStages(unit) || distanceBetween(camera.position, unit.body.position) > REACH_METRES) continue;
    const { defence } = unit.spec.boss.stages[unit.boss.stage];
    if (defence === "searchlight") drawBeam(kernel, world, unit, camera);
    if (defence === "shield") drawShield(kernel, world, unit, camera, (world.tick + blend) * STEP_SECONDS);
  }
}

function drawMark(kernel: Kernel, world: World, shot: Shot, camera: Camera): void {
  const left = clamp(findLanding(at, world, shot) / MARK.seconds, 0, 1);
  const [x, y, z] = nearestCopy(at, camera.position, at);
  const radius = WEAPONS[shot.weapon].blast?.radiusMetres ?? 0;
  kernel.drawRing(x, y, z, radius * lerp(MARK.leastShare, 1, left), RED, MARK.opacity, 0);
  kernel.drawStreak(x, y, z, x, y + MARK.postMetres, z, MARK.postWidthMetres, RED, 1);
}

function drawBeam(kernel: Kernel, world: World, boss: Boss, camera: Camera): void {
  const lit = livingUnit(world, boss.boss.litId);
  const colour = lit ? RED : WHITE;
  nearestCopy(from, camera.position, pointOn(from, boss, SEARCHLIGHT.lamp));
  const metres =
    clamp(
      Math.hypot(from[0] - camera.position[0], from[2] - camera.position[2]),
      BEAM.leastMetres,
      SEARCHLIGHT.rangeMetres,
    ) * BEAM.clearShare;
  vec3.scaleAndAdd(to, from, direction(to, boss.boss.beamHeading, 0), metres);
  to[1] = surfaceHeight(world.relief, to[0], to[2]);
  const poolMetres = metres * SEARCHLIGHT.halfWidth;
  kernel.drawLight(to[0], to[1], to[2], 2 * poolMetres, colour, BEAM.pool);
  for (let count = 1; count <= BEAM.glows; count++) {
    // They are spaced as they widen.
    const share = (count / BEAM.glows) ** 1.5;
    vec3.lerp(at, from, to, share);
    drawGlow(kernel, at, lerp(BEAM.lampMetres, poolMetres, share), colour, colour, BEAM.opacity);
  }
  vec3.lerp(at, from, camera.position, BEAM.glareMetres / metres);
  drawGlow(kernel, at, BEAM.glareMetres, colour, colour, 1);
}

function drawShield(kernel: Kernel, world: World, boss: Boss, camera: Camera, seconds: number): void {
  const [x, y, z] = nearestCopy(at, camera.position, boss.body.position);
  kernel.drawHoop(x, y, z, SHIELD.radiusMetres, SHIELD.widthShare, BLUE, BLUE, SHIELD.opacity);
  nearestCopy(to, camera.position, pointOn(to, boss, SEARCHLIGHT.lamp));
  for (const { body } of weakPointsOf(world, boss)) {
    nearestCopy(from, camera.position, body.position)[1] += SHIELD.crystalMetres;
    drawLine(kernel, from, to, SHIELD.boltMetres, BLUE);
    drawGlow(kernel, from, 2 * SHIELD.sparkMetres, BLUE, BLUE, SHIELD.opacity);
    vec3.lerp(at, from, to, (seconds * SHIELD.sparksPerSecond) % 1);
    drawGlow(kernel, at, SHIELD.sparkMetres, BLUE, BLUE, 1);
  }
}
