/** The page's address parameters: `mission`, `seed`, `autopilot` and `probe`. */

export interface Address {
  readonly mission: string | null;
  readonly seed: number | null;
  readonly autopilot: boolean;
  readonly probe: boolean;
  /** What is wrong with it, in words for the title screen. No mission starts by itself then. */
  readonly problems: readonly string[];
}

const MISSIONS = ["hunt"];
export const SEEDS = 2 ** 32;
const LONGEST_QUOTE = 32;

function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;
}

export function readAddress(search: string): Address {
  const parameters = new URLSearchParams(search);
  const mission = parameters.get("mission")?.trim() ?? null;
  const seed = parameters.get("seed")?.trim() ?? null;
  const isSeed = seed !== null && /^\d+$/.test(seed) && Number(seed) < SEEDS;
  const problems: string[] = [];
  if (mission !== null && !MISSIONS.includes(mission.toLowerCase())) {
    problems.push(`There is no mission called ${quote(mission)}. Try: ${MISSIONS.join(", ")}.`);
  }
  if (seed !== null && !isSeed)
    problems.push(`The seed must be a whole number from 0 to ${SEEDS - 1}, not ${quote(seed)}.`);
  return {
    mission: problems.length > 0 ? null : (mission?.toLowerCase() ?? null),
    seed: isSeed ? Number(seed) : null,
    autopilot: parameters.has("autopilot"),
    probe: parameters.has("probe"),
    problems,
  };
}
