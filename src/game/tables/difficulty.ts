/** Difficulty changes how quickly the enemy reacts, how well it aims and how hard it hits, and never its health. */

export interface Difficulty {
  readonly reactionFactor: number;
  readonly spreadFactor: number;
  readonly damageFactor: number;
  /** Raises the height below which flak cannot aim. At Easy that must be above the assist's cruise. */
  readonly flakFloorFactor: number;
  /** The last seconds before an impact, in which a decoy by hand is a parry. */
  readonly parrySeconds: number;
}

export const DIFFICULTIES = {
  easy: {
    reactionFactor: 1.6,
    spreadFactor: 1.6,
    damageFactor: 0.6,
    flakFloorFactor: 1.75,
    parrySeconds: 0.9,
  },
  normal: { reactionFactor: 1, spreadFactor: 1, damageFactor: 1, flakFloorFactor: 1, parrySeconds: 0.65 },
  hard: { reactionFactor: 0.65, spreadFactor: 0.7, damageFactor: 1.4, flakFloorFactor: 1, parrySeconds: 0.5 },
} as const satisfies Record<string, Difficulty>;

export type DifficultyName = keyof typeof DIFFICULTIES;
export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as DifficultyName[];
