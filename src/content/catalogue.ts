/** What the game ships with. */

/** The folders in maps/, in the order that the title screen steps through them. */
export const TERRAIN_IDS = ["valley", "canyon", "islands", "peaks", "dunes", "volcano"] as const;

/** The shipped terrain that a player means by this name, if any. */
export function shippedTerrainId(name: string): string | undefined {
  return TERRAIN_IDS.find((id) => id === name.toLowerCase());
}

/** A Hunt's seed picks its terrain too. */
export function terrainForSeed(seed: number): string {
  return TERRAIN_IDS[seed % TERRAIN_IDS.length];
}

// biome-ignore format: a list
export const CAMPAIGN_IDS = [
  "school", "first-light", "toll-bridge", "red-thread", "long-road", "quiet-eyes", "lights-out",
  "deep-water", "last-lamp", "thin-air", "white-out", "one-for-sorrow", "final-account",
] as const;
/** One on each terrain. */
export const RACE_IDS = [
  "mill-race",
  "needles-eye",
  "spindrift",
  "cold-plunge",
  "slip-face",
  "ember-run",
] as const;
export const MISSION_IDS = ["hunt", ...CAMPAIGN_IDS, ...RACE_IDS] as const;
export const SEEDS = 2 ** 32;

/** Null unless the text is a whole number from 0 to SEEDS - 1. */
export function readSeed(text: string): number | null {
  return /^\d+$/.test(text) && Number(text) < SEEDS ? Number(text) : null;
}
