/** Downloads the kernel and the shipped terrains. URLs are relative, so the build works from any sub-path. */
import kernelUrl from "../../../build/kernel.wasm?url";
import { loadTerrain } from "../../content/terrain-files.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { DownloadError } from "./download-error.ts";
import { noteTerrainArrived, versionSettled } from "./offline.ts";
import { shippedTerrainName } from "./terrain-names.ts";

/** A terrain's approximate size. The true size is not known until every file has begun to arrive. */
const TERRAIN_BYTES = 2.4e6;
/** A download that gets no data for this long is aborted. */
const STALL_SECONDS = 30;

/** The fault is not any one file's, so a message need not name one. */
class ConnectionError extends Error {}

async function download(
  path: string,
  onChunk?: (bytes: number) => void,
  signal?: AbortSignal,
): Promise<Uint8Array<ArrayBuffer>> {
  const controller = new AbortController();
  // The oldest browsers that the game runs in lack AbortSignal.any.
  signal?.addEventListener("abort", () => controller.abort());
  await versionSettled;
  const wait = () => setTimeout(() => controller.abort(), STALL_SECONDS * 1000);
  let timer = wait();
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = wait();
      onChunk?.(chunk.length);
      stream.enqueue(chunk);
    },
  });
  // Browsers' own network errors vary, and are not meant for players.
  const onLoss = (cause: unknown): never => {
    const reason = navigator.onLine
      ? "the connection failed"
      : "you are offline, and it is not saved here yet";
    throw new ConnectionError(controller.signal.aborted ? "the server stopped answering" : reason, { cause });
  };
  try {
    const response = await fetch(path, { signal: controller.signal }).catch(onLoss);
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

/** `onProgress` is given the share that has arrived. */
export async function fetchTerrain(
  id: string,
  onProgress: (share: number) => void,
  signal?: AbortSignal,
): Promise<Terrain> {
  let arrived = 0;
  const count = (bytes: number): void => {
    arrived += bytes;
    onProgress(Math.min(1, arrived / TERRAIN_BYTES));
  };
  const terrain = await loadTerrain((path) => download(path, count, signal), id).catch((cause: Error) => {
    const loss =
      cause.cause instanceof ConnectionError && `${shippedTerrainName(id)}: ${cause.cause.message}`;
    throw new DownloadError(loss || cause.message, { cause });
  });
  noteTerrainArrived(id);
  return terrain;
}
