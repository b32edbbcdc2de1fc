/** Difficulty changes how quickly the enemy reacts, how well it aims and how hard it hits, and never its health. */

export interface Difficulty {
  readonly reactionFactor: number;
  readonly spreadFactor: number;
  readonly damageFactor: number;
}

export const DIFFICULTIES = {
  easy: { reactionFactor: 1.6, spreadFactor: 1.6, damageFactor: 0.6 },
  normal: { reactionFactor: 1, spreadFactor: 1, damageFactor: 1 },
  hard: { reactionFactor: 0.65, spreadFactor: 0.7, damageFactor: 1.4 },
} as const satisfies Record<string, Difficulty>;

export type DifficultyName = keyof typeof DIFFICULTIES;
export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as DifficultyName[];
