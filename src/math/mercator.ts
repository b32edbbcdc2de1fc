/** Web Mercator, the projection of web maps. A position on it is a share of the world's width, from its north-west corner. */
import { DEGREE } from "./angle.ts";
import { atan2, cos, exp, log, tan } from "./portable.ts";
import { modulo } from "./scalar.ts";

/** In degrees, north and east. */
export interface Coordinates {
  readonly latitude: number;
  readonly longitude: number;
}

export interface Projected {
  readonly x: number;
  readonly y: number;
}

export const EQUATOR_METRES = 40_075_016.686;

export function project({ latitude, longitude }: Coordinates): Projected {
  return { x: longitude / 360 + 0.5, y: 0.5 - log(tan((45 + latitude / 2) * DEGREE)) / (2 * Math.PI) };
}

/** Any `x` will do: it wraps at the date line. */
export function unproject({ x, y }: Projected): Coordinates {
  return {
    latitude: (2 * atan2(exp((0.5 - y) * 2 * Math.PI), 1)) / DEGREE - 90,
    longitude: modulo(x, 1) * 360 - 180,
  };
}

/** The distance round the Earth at this latitude, which the whole width of the map stands for. */
export function parallelMetres(latitude: number): number {
  return EQUATOR_METRES * cos(latitude * DEGREE);
}
