/** Fetches what the game ships with. Addresses are relative, so the build works from any sub-path. */
import kernelUrl from "../../build/kernel.wasm?url&no-inline";
import { loadTerrain } from "../content/terrain-files.ts";
import { readModel } from "../models/read-model.ts";
import { DAY } from "../render/atmosphere.ts";
import { createKernel } from "../render/kernel.ts";
import { Stage } from "../render/stage.ts";

const MODEL_SOURCES = import.meta.glob<string>("./*.map", {
  base: "../../assets/models",
  query: "?raw",
  import: "default",
  eager: true,
});

async function download(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function loadStage(): Promise<Stage> {
  const [module, terrain] = await Promise.all([
    download(kernelUrl).then(WebAssembly.compile),
    loadTerrain(download, "valley"),
  ]);
  const models = Object.entries(MODEL_SOURCES).map(([path, text]) => [
    path.slice("./".length, -".map".length),
    readModel(text),
  ]);
  return new Stage(createKernel(module), terrain, DAY, Object.fromEntries(models));
}
