/** `npm run maps [id...]` rebuilds the named terrains under maps/, or all of them. Each has a file in recipes/. */
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import type { Recipe } from "./recipe.ts";
import { terrainFiles } from "./terrain-files.ts";

const ids = readdirSync(new URL("recipes", import.meta.url)).map((file) => file.replace(".ts", ""));
const named = process.argv.slice(2);
const unknown = named.filter((id) => !ids.includes(id));
if (unknown.length > 0) {
  console.error(`No recipe for ${unknown.join(", ")}. Choose from: ${ids.join(", ")}.`);
  process.exit(2);
}

for (const id of named.length > 0 ? named : ids) {
  const { RECIPE }: { RECIPE: Recipe } = await import(`./recipes/${id}.ts`);
  const files = terrainFiles(RECIPE);
  const folder = new URL(`../../maps/${id}/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  for (const { name, bytes } of files) {
    writeFileSync(new URL(name, folder), bytes);
    console.log(`maps/${id}/${name}: ${bytes.length} bytes`);
  }
}
