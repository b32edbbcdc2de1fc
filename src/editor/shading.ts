/** Ground that the enemy sees, that the enemy can shoot at, or that a unit cannot cross. */
export const Shade = { none: 0, seen: 1, shot: 2, closed: 3 } as const;

/** What the views tint the ground with. */
export interface Shading {
  shadeAt(x: number, z: number): number;
}
