/** A place on the map, in metres. */
export interface Site {
  readonly x: number;
  readonly z: number;
}

export interface Disc extends Site {
  readonly radiusMetres: number;
}
