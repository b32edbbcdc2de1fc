/** All that a boss remembers from one step to the next. */

export interface BossState {
  stage: number;
  /** Its parts neither fire nor can be hurt until then, while the last stage blows up. */
  stageTick: number;
  /** In the order of the table. */
  readonly partIds: number[];
  /** Where its searchlight points, which way it sweeps, and whom it has caught. */
  beamHeading: number;
  sweep: 1 | -1;
  litId: number | null;
}

export function createBossState(heading: number): BossState {
  return { stage: 0, stageTick: 0, partIds: [], beamHeading: heading, sweep: 1, litId: null };
}
