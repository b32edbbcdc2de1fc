export const Shade = { none: 0, seen: 1, shot: 2, closed: 3 } as const;

/** What the views tint the ground with. */
export interface Shading {
  shadeAt(x: number, z: number): number;
}
