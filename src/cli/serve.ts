/** Serves the built game to this machine or to its home network, and introduces the players. */

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { toNodeHandler } from "srvx/node";
import { type StaticMiddlewareOptions, staticMiddleware } from "srvx/static";
import { LAN_ADDRESS_PATH, OWN_PEERS, type Servers, withServers } from "../content/servers.ts";

const HOST = "127.0.0.1";
const READS = ["GET", "HEAD"];
const EVERY_HOST = "0.0.0.0";
/** Browsers keep what a page stores by its address, so the port should stay the same from run to run. */
const USUAL_PORT = 1992;
const ANY_PORT = 0;

/** `replaced` has answers to give in place of some files, by path. */
export function fileHandler(
  options: StaticMiddlewareOptions,
  replaced?: ReadonlyMap<string, Blob>,
): RequestListener {
  const files = staticMiddleware(options);
  return toNodeHandler((request) => {
    const blob =
      replaced?.size && READS.includes(request.method) && replaced.get(new URL(request.url).pathname);
    if (blob) return answerWith(blob, request);
    return files(request, () => new Response("Not found", { status: 404 }));
  });
}

async function answerWith(blob: Blob, request: Request): Promise<Response> {
  const headers = { "content-type": blob.type, "cache-control": "no-cache", vary: "accept-encoding" };
  const encoding = (["br", "gzip"] as const).find((name) =>
    request.headers.get("accept-encoding")?.includes(name),
  );
  if (!encoding) return new Response(blob, { headers });
  const packed = (encoding === "br" ? brotliCompressSync : gzipSync)(await blob.arrayBuffer());
  return new Response(packed, { headers: { ...headers, "content-encoding": encoding } });
}

/** The page with other servers in it. The service worker lists the page by its MD5, and fetches it again only if that changes. */
async function pagesFor(folder: string, servers: Partial<Servers>): Promise<Map<string, Blob>> {
  const [built, worker] = await Promise.all(
    ["index.html", "sw.js"].map((name) => readFile(join(folder, name), "utf8")),
  );
  const html = withServers(built, servers);
  const [before, after] = [built, html].map((text) => createHash("md5").update(text).digest("hex"));
  const page = new Blob([html], { type: "text/html; charset=utf-8" });
  return new Map([
    ["/", page],
    ["/index.html", page],
    ["/sw.js", new Blob([worker.replace(before, after)], { type: "text/javascript" })],
  ]);
}

export interface Served {
  readonly address: string;
  /** Where other machines find it. Null unless it `isOnLan`. */
  readonly lanAddress: string | null;
}

interface ServeOptions {
  /** With none it takes the usual one or, if that is busy, any. */
  readonly port?: number;
  readonly isOnLan?: boolean;
  readonly servers?: Partial<Servers>;
}

export async function serve(folder: string, options: ServeOptions = {}): Promise<Served> {
  const { port, isOnLan } = options;
  const { introduceOn, lanHost } = await import("./introducer.ts");
  const lan = isOnLan ? lanHost() : undefined;
  if (isOnLan && !lan) throw new Error("--lan needs a network, and this machine is on none");
  const servers = { peers: OWN_PEERS, ice: null, ...options.servers };
  const replaced = await pagesFor(folder, servers);
  // With no age, the browser asks again each time, and so it sees a new build.
  const server = createServer(fileHandler({ dir: folder, encodings: true, maxAge: 0 }, replaced));
  try {
    await once(server.listen(port ?? USUAL_PORT, lan ? EVERY_HOST : HOST), "listening");
  } catch (error) {
    const isBusy = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    if (isBusy && port === undefined) return serve(folder, { ...options, port: ANY_PORT });
    throw isBusy ? new Error(`port ${port} is in use; choose another with --port`) : error;
  }
  const addressAt = (host: string): string => `http://${host}:${(server.address() as AddressInfo).port}/`;
  const lanAddress = lan ? addressAt(lan) : null;
  replaced.set(LAN_ADDRESS_PATH, new Blob([lanAddress ?? ""], { type: "text/plain" }));
  if (servers.peers === OWN_PEERS) introduceOn(server);
  return { address: addressAt(HOST), lanAddress };
}
