/** What the results of a player's operations have opened, and the best of them. */
import { HELICOPTER_KINDS, type HelicopterKind } from "../game/tables/helicopter-table.ts";
import { TIERS } from "../operation/state/tiers.ts";
import type { Result } from "./operations.ts";

export interface Career {
  readonly flown: number;
  readonly wins: number;
  /** Each win opens the next. */
  readonly helicopters: readonly HelicopterKind[];
  /** The hardest that is open. A win opens the one above its own. */
  readonly tier: number;
}

export function careerOf(results: readonly Pick<Result, "isWon" | "tier">[]): Career {
  const won = results.filter(({ isWon }) => isWon);
  return {
    flown: results.length,
    wins: won.length,
    helicopters: HELICOPTER_KINDS.slice(0, won.length + 1),
    tier: Math.min(
      TIERS.length - 1,
      won.reduce((open, { tier }) => Math.max(open, tier + 1), 0),
    ),
  };
}

/** The best score of those that match. Null if none does. */
export function bestScore(
  results: readonly Result[],
  match: Partial<Pick<Result, "day" | "terrain">> = {},
): number | null {
  return results
    .filter(({ day, terrain }) => day === (match.day ?? day) && terrain === (match.terrain ?? terrain))
    .reduce<number | null>((best, { score }) => Math.max(best ?? 0, score), null);
}
