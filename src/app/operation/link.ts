/** Today's operation, and the address of any: reading one, and writing one for a friend. */
import { readSeed, SEEDS, terrainForSeed } from "../../content/catalogue.ts";
import { queryFor } from "../../content/places/where.ts";
import { quote } from "../../content/quote.ts";
import { EDITION, type Operation, type Setup, standardSetup } from "../../operation/state/operation.ts";
import { TIERS } from "../../operation/state/tiers.ts";
import type { Library } from "../../storage/library.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { findTerrain } from "../loading/terrain-names.ts";

const MILLISECONDS_PER_DAY = 86_400_000;

export interface Link {
  readonly setup: Setup;
  /** The edition that the score to beat was made in. */
  readonly edition: number;
}

/** Its seed is the UTC date, as 20270131, and the terrains take turns. */
export function dailySetup(now = new Date()): Setup {
  const [day] = now.toISOString().split("T");
  const terrain = terrainForSeed(Math.floor(now.getTime() / MILLISECONDS_PER_DAY));
  return { ...standardSetup(Number(day.replaceAll("-", "")), terrain), day };
}

export function isSameWar(a: Setup, b: Setup): boolean {
  return a.seed === b.seed && a.terrain === b.terrain && a.tier === b.tier;
}

/** The address counts tiers from 1. Today's operation takes no terrain or tier from it. */
export function readLink(parameters: URLSearchParams, library: Library): Link | { problems: string[] } {
  const problems: string[] = [];
  const textOf = (name: string): string | undefined => parameters.get(name)?.trim();
  function numberOf(name: string, least: number, most: number, or = ""): number | null {
    const text = textOf(name);
    if (text === undefined) return null;
    const value = readSeed(text);
    if (value !== null && value >= least && value <= most) return value;
    problems.push(
      `The link's ${name} must be ${or}a whole number from ${least} to ${most}, not ${quote(text)}.`,
    );
    return null;
  }

  const isDaily = textOf("operation")?.toLowerCase() === "daily";
  const seed = (!isDaily && numberOf("operation", 0, SEEDS - 1, "daily or ")) || 0;
  const tier = (numberOf("tier", 1, TIERS.length) ?? 1) - 1;
  const edition = numberOf("edition", 0, SEEDS - 1) ?? EDITION;
  const scoreToBeat = numberOf("beat", 0, SEEDS - 1);
  const terrain = findTerrain(library, textOf("terrain") ?? terrainForSeed(seed));
  if ("problem" in terrain) return { problems: [...problems, terrain.problem] };
  if (problems.length > 0) return { problems };
  const named = { ...standardSetup(seed, terrain.id), tier };
  const daily = dailySetup();
  return { setup: { ...(isDaily || isSameWar(named, daily) ? daily : named), scoreToBeat }, edition };
}

/** `page` is the game's address. A day's operation goes by its seed too, so that the link holds tomorrow. */
export function linkTo(
  { setup, edition }: Operation,
  { place, name }: Pick<Terrain, "place" | "name">,
  score: number | null,
  page: string,
): string {
  const url = new URL(page);
  url.hash = "";
  url.search = new URLSearchParams({
    operation: String(setup.seed),
    ...(!place && { terrain: setup.terrain }),
    ...(setup.tier > 0 && { tier: String(setup.tier + 1) }),
    edition: String(edition),
    ...(score !== null && { beat: String(score) }),
  }).toString();
  if (place) url.search += `&${queryFor(place, name)}`;
  return url.href;
}
