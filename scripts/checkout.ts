/** The game's parts as scripts, tests and benchmarks get them: straight from the checkout, with no browser. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { encode } from "fast-png";
import { CAMPAIGN_IDS } from "../src/content/catalogue.ts";
import { readMission } from "../src/content/mission-file.ts";
import { loadTerrain } from "../src/content/terrain-files.ts";
import type { MissionFile } from "../src/game/spec/mission-format.ts";
import { enlarged } from "../src/math/colour.ts";
import { finish } from "../src/math/work.ts";
import type { Model } from "../src/models/model.ts";
import { readModel } from "../src/models/read-model.ts";
import { type Atmosphere, atmosphereOf } from "../src/render/landscape/atmosphere.ts";
import { buildRenderAssets } from "../src/render/landscape/render-assets.ts";
import { TerrainRenderer } from "../src/render/landscape/terrain-renderer.ts";
import { createKernel } from "../src/render/raster/kernel.ts";
import type { Terrain } from "../src/terrain/terrain.ts";

const ROOT = new URL("../", import.meta.url);

const terrains = new Map<string, Promise<Terrain>>();

/** Each is decoded once and shared, so it must not be changed. */
export function shippedTerrain(id: string): Promise<Terrain> {
  const terrain = terrains.get(id) ?? loadTerrain((path) => readFile(new URL(path, ROOT)), id);
  terrains.set(id, terrain);
  return terrain;
}

export function shippedModels(): Record<string, Model> {
  const folder = new URL("assets/models/", ROOT);
  const read = (file: string): Model => readModel(readFileSync(new URL(file, folder), "utf8"));
  return Object.fromEntries(readdirSync(folder).map((file) => [file.replace(".map", ""), read(file)]));
}

/** Flight school, then the campaign in order. */
export function shippedMissions(): MissionFile[] {
  const paths = readdirSync(new URL("maps/", ROOT), { recursive: true, encoding: "utf8" });
  return CAMPAIGN_IDS.flatMap((id) => paths.filter((path) => basename(path) === `${id}.json`)).map(
    (path) => readMission(readFileSync(new URL(`maps/${path}`, ROOT))).file,
  );
}

/** Needs `npm run build:kernel` first. */
export function kernelModule(): WebAssembly.Module {
  return new WebAssembly.Module(readFileSync(new URL("build/kernel.wasm", ROOT)));
}

/** Each pixel becomes a square of `zoom` a side. */
export function savePicture(
  path: string,
  pixels: Uint32Array,
  width: number,
  height: number,
  zoom: number,
): void {
  const data = new Uint8Array(enlarged(pixels, width, zoom).buffer);
  writeFileSync(path, encode({ width: width * zoom, height: height * zoom, data }));
}

/** A renderer with a kernel of its own, built with no pauses. */
export function buildRenderer(
  terrain: Terrain,
  atmosphere: Atmosphere = atmosphereOf({ hour: "day", weather: "clear" }),
  models: Readonly<Record<string, Model>> = shippedModels(),
): TerrainRenderer {
  const assets = finish(buildRenderAssets(createKernel(kernelModule()), atmosphere, models));
  return finish(TerrainRenderer.build(assets, terrain));
}
