/** The Bursar's bill for an operation. Its total is the score. */
import type { DifficultyName } from "../../game/tables/difficulty.ts";
import { UNITS } from "../../game/tables/unit-table.ts";
import { FINALE_SORTIES, type Operation } from "../state/operation.ts";
import { TIERS } from "../state/tiers.ts";

export interface Invoice {
  /** `count` is null for a lump sum. */
  readonly items: readonly {
    readonly text: string;
    readonly count: number | null;
    readonly amount: number;
  }[];
  readonly total: number;
}

/** The dearest kinds have a line each, and the rest share one. */
const LISTED_KINDS = 7;
const PRICE = { site: 4000, headquarters: 40_000, sortieSpared: 35_000, airframeKept: 8000 } as const;
const DIFFICULTY_FACTOR: Readonly<Record<DifficultyName, number>> = { easy: 0.6, normal: 1, hard: 1.5 };

export function invoiceFor({ sorties, places, outcome, airframes, setup }: Operation): Invoice {
  const counts = new Map<string, number>();
  for (const [label, count] of sorties.flatMap(({ kills }) => Object.entries(kills)))
    counts.set(label, (counts.get(label) ?? 0) + count);
  const priceOf = (label: string): number =>
    (Object.values(UNITS).find((row) => row.label === label) ?? UNITS.target).points ?? 0;
  const goods = [...counts]
    .map(([text, count]) => ({ text, count, amount: count * priceOf(text) }))
    .sort((a, b) => b.amount - a.amount);
  const rest = goods.slice(LISTED_KINDS);
  const each = (text: string, count: number, price: number): Invoice["items"][number] => ({
    text,
    count,
    amount: count * price,
  });
  const wins = Number(outcome === "won");
  const charges = [
    ...goods.slice(0, LISTED_KINDS),
    { text: "Sundries", count: sum(rest.map(({ count }) => count)), amount: totalOf(rest) },
    // What the sorties scored beyond the price of each kill: chains, ambushes, objectives and speed.
    {
      text: "Aggravation",
      count: null,
      amount: Math.max(0, sum(sorties.map(({ score }) => score)) - totalOf(goods)),
    },
    each("Premises, vacated", places.filter(({ holder }) => holder === "nobody").length, PRICE.site),
    each("Headquarters", wins, PRICE.headquarters),
    each("Early closing, days", wins * (FINALE_SORTIES.last - sorties.length), PRICE.sortieSpared),
    each("Airframes, not surrendered", wins * airframes, PRICE.airframeKept),
  ];
  const factor = DIFFICULTY_FACTOR[setup.difficulty] * TIERS[setup.tier].scoreFactor;
  const adjustment = {
    text: factor < 1 ? "Beginner's discount" : "Surcharge for insolence",
    count: null,
    amount: Math.round(totalOf(charges) * (factor - 1)),
  };
  const items = [...charges, adjustment].filter(({ amount }) => amount !== 0);
  return { items, total: totalOf(items) };
}

function sum(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

function totalOf(items: Invoice["items"]): number {
  return sum(items.map(({ amount }) => amount));
}
