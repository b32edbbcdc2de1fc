/** `npm run maps [id...]` rebuilds the named terrains under maps/ from their recipes, or all of them. */
import { mkdirSync, writeFileSync } from "node:fs";
import type { Recipe } from "./recipe.ts";
import { VALLEY } from "./recipes/valley.ts";
import { terrainFiles } from "./terrain-files.ts";

const RECIPES = new Map<string, Recipe>([["valley", VALLEY]]);

const named = process.argv.slice(2);
const unknown = named.filter((id) => !RECIPES.has(id));
if (unknown.length > 0) {
  console.error(`No recipe for ${unknown.join(", ")}. Choose from: ${[...RECIPES.keys()].join(", ")}.`);
  process.exit(2);
}

for (const [id, recipe] of RECIPES) {
  if (named.length > 0 && !named.includes(id)) continue;
  const folder = new URL(`../../maps/${id}/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  for (const [file, bytes] of Object.entries(terrainFiles(recipe))) {
    writeFileSync(new URL(file, folder), bytes);
    console.log(`maps/${id}/${file}: ${bytes.length} bytes`);
  }
}
