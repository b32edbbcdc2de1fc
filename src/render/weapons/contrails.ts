/** The smoke behind missiles: an unbroken thread from each one, which swells, curls and fades. */
import { STEP_SECONDS, type World } from "../../game/state/world.ts";
import { colourRamp, hex, tintPixel } from "../../math/colour.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { nearestCopy } from "../../math/wrap.ts";
import type { TerrainRenderer } from "../landscape/terrain-renderer.ts";
import type { Camera } from "../raster/camera.ts";
import { PUFF } from "../raster/kernel.ts";
import { LOOKS } from "./shot-looks.ts";

interface Contrail {
  readonly shotId: number;
  readonly isHostile: boolean;
  readonly firstTick: number;
  /** Where the missile was at each tick from the first. */
  readonly path: Vec3[];
}

const LIFE_TICKS = 100;
const OPACITY = 0.62;
/** From birth to death. It is no thinner or thicker than these angles, so that it neither breaks up nor blinds. */
const RADIUS = { firstMetres: 0.3, lastMetres: 1.1, leastAngle: 0.005, mostAngle: 0.017 } as const;
/** The smoke winds round the missile's path, and more widely as it ages. */
const CURL = { metres: 1.3, perTick: 0.3 } as const;
/** Puffs are this many radii apart as the camera sees them, so a trail that is seen end on needs few. */
const SPACING = { radii: 0.75, mostPerTick: 18 } as const;
/** For this long the smoke is still flame. */
const FLAME_TICKS = 4;
const FLAME = {
  core: colourRamp([0xffffe0, 0xffb030], FLAME_TICKS, 0),
  rim: colourRamp([0xffc040, 0xe05010], FLAME_TICKS, 0),
};
const SMOKE = {
  own: { core: hex(0xffffff, 0), rim: hex(0xb8c0d0, 0) },
  hostile: { core: hex(0x787070, 0), rim: hex(0x302828, 0) },
} as const;

const from: Vec3 = [0, 0, 0];
const to: Vec3 = [0, 0, 0];
const at: Vec3 = [0, 0, 0];
const sight: Vec3 = [0, 0, 0];

export class Contrails {
  private contrails: Contrail[] = [];

  constructor(private readonly world: World) {}

  step(): void {
    const { world, contrails } = this;
    for (const { id, weapon, team, body } of world.shots) {
      if (!LOOKS[weapon].bodyScale) continue;
      // After a rollback, the id of a trail that has ended may be another missile's.
      const known = contrails.find(
        ({ shotId, firstTick, path }) => shotId === id && firstTick + path.length >= world.tick,
      );
      if (known) known.path.push([...body.position]);
      else
        contrails.push({
          shotId: id,
          isHostile: team === "foe",
          firstTick: world.tick,
          path: [[...body.position]],
        });
    }
    if (contrails.some(this.hasFaded)) this.contrails = contrails.filter((each) => !this.hasFaded(each));
  }

  draw({ kernel, white }: TerrainRenderer, camera: Camera, blend: number): void {
    for (const contrail of this.contrails) {
      const smoke = contrail.isHostile ? SMOKE.hostile : SMOKE.own;
      const core = tintPixel(smoke.core, white);
      const rim = tintPixel(smoke.rim, white);
      const now = this.world.tick - 1 + blend - contrail.firstTick;
      const last = Math.min(contrail.path.length - 1, now);
      for (let index = Math.max(0, Math.ceil(now - LIFE_TICKS)); index < last; index++) {
        this.locate(from, contrail, index, now, camera);
        this.locate(to, contrail, index + 1, now, camera);
        const age = (now - index) / LIFE_TICKS;
        const metres = vec3.length(vec3.subtract(sight, from, camera.position));
        const swollen = lerp(RADIUS.firstMetres, RADIUS.lastMetres, Math.sqrt(age));
        const radius = clamp(swollen, RADIUS.leastAngle * metres, RADIUS.mostAngle * metres);
        const acrossMetres = vec3.length(vec3.cross(at, vec3.subtract(at, to, from), sight)) / metres;
        const count = Math.min(SPACING.mostPerTick, Math.ceil(acrossMetres / (radius * SPACING.radii)));
        const heat = Math.floor(now - index);
        const isFlame = heat < FLAME_TICKS;
        for (let puff = 0; puff < count && index + puff / count < last; puff++) {
          vec3.lerp(at, from, to, puff / count);
          kernel.drawPuff(
            at[0],
            at[1],
            at[2],
            radius,
            isFlame ? FLAME.core[heat] : core,
            isFlame ? FLAME.rim[heat] : rim,
            OPACITY * (1 - age),
            index + puff,
            age,
            PUFF.matter,
          );
        }
      }
    }
  }

  private readonly hasFaded = ({ firstTick, path }: Contrail): boolean =>
    this.world.tick > firstTick + path.length + LIFE_TICKS;

  /** Where the smoke of one tick has drifted to by `now`, which counts from the first tick. */
  private locate(out: Vec3, { shotId, path }: Contrail, index: number, now: number, camera: Camera): void {
    const ticks = Math.max(0, now - index);
    const curl = CURL.metres * Math.sqrt(ticks / LIFE_TICKS);
    const angle = shotId + index * CURL.perTick;
    vec3.scaleAndAdd(out, path[index], this.world.wind, ticks * STEP_SECONDS);
    out[0] += curl * Math.cos(angle);
    out[1] += curl * Math.sin(angle);
    out[2] += curl * Math.cos(angle + shotId);
    nearestCopy(out, camera.position, out);
  }
}
