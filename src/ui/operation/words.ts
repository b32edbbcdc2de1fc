/** What the screens say of a war. It needs no page. */
import { HELICOPTERS } from "../../game/tables/helicopter-table.ts";
import { FINALE_SORTIES, type Offer, type Operation, STRIKES } from "../../operation/state/operation.ts";
import { careerOf } from "../../storage/career.ts";
import type { Result } from "../../storage/operations.ts";

export function formatScore(score: number): string {
  return score.toLocaleString("en-GB");
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "sortie 3 of 7": the one that is flown next. */
export function describeStage({ sorties }: Operation): string {
  return `sortie ${sorties.length + 1} of ${FINALE_SORTIES.last}`;
}

/** What giving up this offer's sortie would cost. */
export function stakeOf({ sorties }: Operation, { threat }: Offer): string {
  const isLast = sorties.length + 1 === FINALE_SORTIES.last;
  return `The sortie counts as lost${isLast ? "" : ", but you keep the airframe"}. ${threat}`;
}

/** What came of the sortie that has just been recorded. */
export function aftermathOf({ sorties, outcome, airframes, places }: Operation, { gain }: Offer): string {
  const last = sorties[sorties.length - 1];
  if (outcome === "won") return "The war is won.";
  if (outcome === "lost")
    return `That was your last ${airframes === 0 ? "airframe" : "sortie"}. The war is lost.`;
  if (last.outcome === "won") return gain;
  const { name, type, holder } = places[last.place];
  const isRuined = STRIKES[type] === last.type && holder === "nobody";
  const left = last.isAirframeLost ? `${countOf(airframes, "airframe")} left. ` : "";
  return left + (isRuined ? `${name} is in ruins all the same.` : "The war goes on.");
}

/** What a win at this tier opens, after these results: "the Kestrel helicopter and tier 2". It may be empty. */
export function prizeFor(tier: number, results: readonly Result[]): string {
  const [before, after] = [careerOf(results), careerOf([...results, { isWon: true, tier }])];
  const helicopters = after.helicopters.slice(before.helicopters.length);
  return [
    ...helicopters.map((kind) => `the ${HELICOPTERS[kind].label} helicopter`),
    ...(after.tier > before.tier ? [`tier ${after.tier + 1}`] : []),
  ].join(" and ");
}

/** Empty unless a friend's link set a score to beat. */
export function verdictOnChallenge({ setup: { scoreToBeat } }: Operation, score: number): string {
  if (scoreToBeat === null) return "";
  const theirs = `your friend's ${formatScore(scoreToBeat)}`;
  if (score === scoreToBeat) return `You matched ${theirs} exactly.`;
  const margin = formatScore(Math.abs(score - scoreToBeat));
  return score > scoreToBeat ? `You beat ${theirs} by ${margin}.` : `You fell ${margin} short of ${theirs}.`;
}
