/** Fetches what the game ships with. Addresses are relative, so the build works from any sub-path. */
import kernelUrl from "../../../build/kernel.wasm?url";
import { loadTerrain } from "../../content/terrain-files.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { versionSettled } from "./offline.ts";

const NAMES = import.meta.glob<string>("./*/terrain.json", {
  base: "../../../maps",
  import: "name",
  eager: true,
});

/** Known without fetching the terrain. */
export function terrainName(id: string): string {
  return NAMES[`./${id}/terrain.json`] ?? id;
}

/** About what a terrain weighs. The true size is not known until every file has begun to arrive. */
const TERRAIN_BYTES = 2.8e6;
/** A connection that brings nothing for this long is taken for lost. */
const PATIENCE_SECONDS = 30;

/** A file did not arrive, or not whole, and may if asked for again. The message names it and says why. */
export class DownloadError extends Error {}

async function download(path: string, onChunk?: (bytes: number) => void): Promise<Uint8Array<ArrayBuffer>> {
  await versionSettled;
  const stall = new AbortController();
  const wait = () => setTimeout(() => stall.abort(), PATIENCE_SECONDS * 1000);
  let timer = wait();
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = wait();
      onChunk?.(chunk.length);
      stream.enqueue(chunk);
    },
  });
  // Each browser has words of its own for this, and none are for players.
  const onLoss = (cause: unknown): never => {
    throw new Error(stall.signal.aborted ? "the server stopped answering" : "the connection failed", {
      cause,
    });
  };
  try {
    const response = await fetch(path, { signal: stall.signal }).catch(onLoss);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(
      await new Response(response.body?.pipeThrough(counter)).arrayBuffer().catch(onLoss),
    );
  } finally {
    clearTimeout(timer);
  }
}

export function fetchKernel(): Promise<WebAssembly.Module> {
  return download(kernelUrl)
    .then((bytes) => WebAssembly.compile(bytes))
    .catch((cause: Error) => {
      throw new DownloadError(`the renderer: ${cause.message}`, { cause });
    });
}

/** `onProgress` hears the share that has arrived. */
export function fetchTerrain(id: string, onProgress: (share: number) => void): Promise<Terrain> {
  let arrived = 0;
  const count = (bytes: number): void => {
    arrived += bytes;
    onProgress(Math.min(1, arrived / TERRAIN_BYTES));
  };
  return loadTerrain((path) => download(path, count), id).catch((cause: Error) => {
    throw new DownloadError(cause.message, { cause });
  });
}
