/** Rivers, valleys and passes are drawn as courses: smooth bands through a few waypoints, in metres. */
import { between, type Random } from "../../src/math/random.ts";
import { lerp, smoothstep } from "../../src/math/scalar.ts";
import { shortest } from "../../src/math/wrap.ts";
import { createField, type Field } from "../../src/terrain/paint/field.ts";
import { CELL_METRES, cellIndex } from "../../src/terrain/terrain.ts";

/** Coordinates may run past the world's edge, to carry a course across the seam. */
export type Waypoint = readonly [x: number, z: number, widthMetres: number];
export type Course = readonly Waypoint[];

export interface Meanders {
  readonly swingMetres: number;
  readonly shortestBendMetres: number;
  readonly longestBendMetres: number;
}

const STEP_METRES = 8;

/** A Catmull-Rom spline through the waypoints, as a course of many short steps. */
export function trace(course: Course): Course {
  return course.slice(1).flatMap((to, leg) => {
    const from = course[leg];
    const before = course[leg - 1] ?? from;
    const after = course[leg + 2] ?? to;
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / STEP_METRES);
    return Array.from({ length: steps }, (_, step): Waypoint => {
      const t = step / steps;
      const along = (axis: number): number =>
        lerp(from[axis], to[axis], smoothstep(0, 1, t)) +
        (t * (1 - t) * ((1 - t) * (to[axis] - before[axis]) - t * (after[axis] - from[axis]))) / 2;
      return [along(0), along(1), lerp(from[2], to[2], smoothstep(0, 1, t))];
    });
  });
}

/** Swings traced courses from side to side, no two bends alike. None swings near another's end, so confluences hold. */
export function meander(courses: readonly Course[], meanders: Meanders, random: Random): Course[] {
  const { swingMetres, shortestBendMetres, longestBendMetres } = meanders;
  const ends = courses.flatMap((course) => [course[0], course[course.length - 1]]);
  return courses.map((course) => {
    let side = 1;
    let bendMetres = 0;
    let intoBendMetres = 0;
    return course.map(([x, z, width], step): Waypoint => {
      intoBendMetres += STEP_METRES;
      if (intoBendMetres > bendMetres) {
        intoBendMetres -= bendMetres;
        bendMetres = between(random, shortestBendMetres, longestBendMetres);
        side = -side;
      }
      const toEndMetres = Math.min(
        ...ends.map((end) => Math.hypot(shortest(end[0] - x), shortest(end[1] - z))),
      );
      const freedom = smoothstep(0, longestBendMetres, toEndMetres);
      const bend = Math.sin((Math.PI * intoBendMetres) / bendMetres) * (bendMetres / longestBendMetres);
      const aside = side * swingMetres * bend * freedom;
      const behind = course[step - 1] ?? course[step];
      const ahead = course[step + 1] ?? course[step];
      const bearing = Math.atan2(ahead[1] - behind[1], ahead[0] - behind[0]);
      return [x - Math.sin(bearing) * aside, z + Math.cos(bearing) * aside, width];
    });
  });
}

/** Metres from each cell to the edge of the nearest traced course: negative within it, `reachMetres` at most. */
export function distanceFrom(courses: readonly Course[], reachMetres: number): Field {
  const metres = createField(() => reachMetres);
  for (const [x, z, width] of courses.flat()) {
    const radius = reachMetres + width / 2;
    for (let row = Math.floor((z - radius) / CELL_METRES); row * CELL_METRES < z + radius; row++) {
      for (let column = Math.floor((x - radius) / CELL_METRES); column * CELL_METRES < x + radius; column++) {
        const east = column * CELL_METRES - x;
        const south = row * CELL_METRES - z;
        const cell = cellIndex(column, row);
        metres[cell] = Math.min(metres[cell], Math.sqrt(east * east + south * south) - width / 2);
      }
    }
  }
  return metres;
}
