/** What ice does to mountains: it whittles horns, grinds troughs and fills hollows. Heights are in metres. */
import { TAU } from "../../src/math/angle.ts";
import { between, type Random } from "../../src/math/random.ts";
import { lerp, smoothstep } from "../../src/math/scalar.ts";
import { visitDisc } from "../../src/terrain/disc.ts";
import { blur, createField, type Field } from "../../src/terrain/paint/field.ts";
import { noiseField } from "../../src/terrain/paint/noise.ts";
import type { Course } from "./courses.ts";
import type { Knoll } from "./knolls.ts";

/** A traced course that climbs from its first point to its last. */
export interface Glacier {
  readonly course: Course;
  readonly headMetres: number;
}

/** `scoop` hollows the faces between arêtes, and `taper` steepens the whole toward the summit. */
const HORN = { aretes: 4, skew: 0.22, scoop: 0.55, taper: 1.55, wander: 0.05 };
/** A trough's wall is a parabola that has risen by `wallMetres` at `reachMetres` from the ice. */
const TROUGH = { reachMetres: 230, wallMetres: 420, wanderMetres: 26 };
const ICE = { snoutMetres: 16, crownMetres: 7, edgeMetres: 25, seracMetres: 3.2 };

/** Pyramids with hollow faces that meet in sharp ridges, as heights to add to a range. */
export function raiseHorns(horns: readonly Knoll[], random: Random): Field {
  const wander = noiseField(random, 260, 60);
  const heights = createField(() => 0);
  for (const [x, z, radiusMetres, heightMetres] of horns) {
    const first = between(random, 0, TAU);
    const bearings = Array.from(
      { length: HORN.aretes },
      (_, arete) => first + (TAU * (arete + between(random, -HORN.skew, HORN.skew))) / HORN.aretes,
    );
    visitDisc(x, z, radiusMetres, (cell, east, south) => {
      const bearing = Math.atan2(south, east) + wander[cell] * HORN.wander * Math.PI;
      const nearest = Math.max(...bearings.map((arete) => Math.cos(bearing - arete)));
      const offArete = Math.sqrt(1 - nearest * nearest);
      const outward = (Math.hypot(east, south) / radiusMetres) * (1 + HORN.scoop * 2 * offArete);
      heights[cell] = Math.max(heights[cell], heightMetres * Math.max(0, 1 - outward) ** HORN.taper);
    });
  }
  return heights;
}

/** Cuts a U-shaped trough along each glacier, and lays a crowned tongue of ice in it. */
export function layGlaciers(heights: Field, glaciers: readonly Glacier[], random: Random): void {
  const wander = noiseField(random, 150, 30);
  const seracs = noiseField(random, 36, 16);
  const icefalls = noiseField(random, 260, 130);
  for (const { course, headMetres } of glaciers) {
    const outsideMetres = createField(() => TROUGH.reachMetres);
    const surfaces = createField(() => 0);
    course.forEach(([x, z, widthMetres], step) => {
      visitDisc(x, z, TROUGH.reachMetres + widthMetres / 2, (cell, east, south) => {
        const metres = Math.hypot(east, south) - widthMetres / 2;
        if (metres >= outsideMetres[cell]) return;
        outsideMetres[cell] = metres;
        surfaces[cell] = lerp(ICE.snoutMetres, headMetres, step / course.length);
      });
    });
    const smoothed = blur(surfaces, ICE.edgeMetres);
    outsideMetres.forEach((metres, cell) => {
      if (metres >= TROUGH.reachMetres) return;
      const upWall = Math.max(0, metres + wander[cell] * TROUGH.wanderMetres) / TROUGH.reachMetres;
      const carved = Math.min(heights[cell], smoothed[cell] + TROUGH.wallMetres * upWall ** 2);
      const brokenMetres = ICE.seracMetres * Math.abs(seracs[cell]) * smoothstep(-1, 0.5, icefalls[cell]);
      const ice = smoothed[cell] + brokenMetres + ICE.crownMetres * Math.tanh(-metres / ICE.edgeMetres);
      heights[cell] = lerp(carved, ice, smoothstep(ICE.edgeMetres, -ICE.edgeMetres, metres));
    });
  }
}

/** Fills gullies and rounds off the feet of slopes, but leaves every crest as sharp as it was. */
export function drift(heights: Field, radiusMetres: number, depthShare: Field): void {
  const surroundings = blur(blur(heights, radiusMetres), radiusMetres);
  heights.forEach((metres, cell) => {
    heights[cell] += Math.max(0, surroundings[cell] - metres) * depthShare[cell];
  });
}
