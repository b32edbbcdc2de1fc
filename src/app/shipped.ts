/** Fetches what the game ships with. Addresses are relative, so the build works from any sub-path. */
import kernelUrl from "../../build/kernel.wasm?url&no-inline";
import { loadTerrain } from "../content/terrain-files.ts";
import type { Terrain } from "../terrain/terrain.ts";

const NAMES = import.meta.glob<string>("./*/terrain.json", {
  base: "../../maps",
  import: "name",
  eager: true,
});

/** Known without fetching the terrain. */
export function terrainName(id: string): string {
  return NAMES[`./${id}/terrain.json`] ?? id;
}

async function request(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

export async function fetchKernel(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await (await request(kernelUrl)).arrayBuffer());
}

/** About what a terrain weighs. The true size is not known until every file has begun to arrive. */
const TERRAIN_BYTES = 2.8e6;

/** `onProgress` hears the share that has arrived. */
export function fetchTerrain(id: string, onProgress: (share: number) => void): Promise<Terrain> {
  let bytes = 0;
  const read = async (path: string): Promise<Uint8Array> => {
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        bytes += chunk.length;
        onProgress(Math.min(1, bytes / TERRAIN_BYTES));
        stream.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response((await request(path)).body?.pipeThrough(counter)).arrayBuffer());
  };
  return loadTerrain(read, id);
}
