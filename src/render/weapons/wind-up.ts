/** The glow that swells at an enemy's muzzle before it fires. */
import type { World } from "../../game/state/world.ts";
import { direction } from "../../math/angle.ts";
import { hex } from "../../math/colour.ts";
import { lerp } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import type { TerrainRenderer } from "../landscape/terrain-renderer.ts";
import type { Pose } from "../placement/pose.ts";
import type { Camera } from "../raster/camera.ts";
import { drawGlow } from "../raster/primitives.ts";

const HALO = { core: hex(0xff5030, 0), rim: hex(0xff0818, 0), radii: 1.7 } as const;
const STAR = { core: hex(0xffffff, 0), rim: hex(0xff3838, 0) } as const;
/** Its radius is an angle, so that the warning is as plain at any distance. */
const RADIUS = { first: 0.012, last: 0.045 } as const;
/** A hoop closes on the muzzle from this angle, and reaches it as the gun fires. */
const HOOP = { radius: 0.13, widthShare: 0.22, core: hex(0xff1820, 0), rim: hex(0xff5040, 0) } as const;
/** It comes no more than this share of the way to the camera. */
const MOST_PULL = 0.5;
const TWINKLE_TICKS = 3;
const SEEDS = 256;

const at: Vec3 = [0, 0, 0];
const way: Vec3 = [0, 0, 0];

export function drawWindUps(
  { kernel, meshes }: TerrainRenderer,
  world: World,
  pose: Pose,
  camera: Camera,
  blend: number,
  isCalm: boolean,
): void {
  for (const unit of world.teams.foe) {
    const { arms } = unit;
    if (!arms?.windUp) continue;
    pose.locate(unit, blend, camera.position);
    vec3.scaleAndAdd(
      at,
      arms.pivot,
      direction(way, arms.aim.heading, arms.aim.pitch),
      arms.mount.barrelMetres,
    );
    pose.magnify(at, unit, at);
    // It is brought in front of the model, which would hide it while it is small.
    const clearMetres = meshes[unit.model].radiusMetres * pose.scale;
    vec3.lerp(at, at, camera.position, Math.min(MOST_PULL, clearMetres / vec3.distance(at, camera.position)));
    const metres = vec3.distance(at, camera.position) / pose.magnifier.zoom;
    const radius = lerp(RADIUS.first, RADIUS.last, arms.windUp) * metres;
    const seed = isCalm ? 0 : Math.floor(world.tick / TWINKLE_TICKS) % SEEDS;
    drawGlow(kernel, at, radius * HALO.radii, HALO.core, HALO.rim, 1);
    kernel.drawStarburst(at[0], at[1], at[2], radius, STAR.core, STAR.rim, 1, seed);
    const hoop = lerp(HOOP.radius, RADIUS.last, arms.windUp) * metres;
    kernel.drawHoop(at[0], at[1], at[2], hoop, HOOP.widthShare, HOOP.core, HOOP.rim, Math.sqrt(arms.windUp));
  }
}
