/** Serves the built game to this machine only. */
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { toNodeHandler } from "srvx/node";
import { type StaticMiddlewareOptions, staticMiddleware } from "srvx/static";
import { type Servers, withServers } from "../content/places/servers.ts";

const HOST = "127.0.0.1";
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
    const blob = replaced?.size && replaced.get(new URL(request.url).pathname);
    if (blob)
      return new Response(blob, { headers: { "content-type": blob.type, "cache-control": "no-cache" } });
    return files(request, () => new Response("Not found", { status: 404 }));
  });
}

/** The page with other servers in it. The service worker lists the page by its MD5, and fetches it again only if that changes. */
async function pagesFor(folder: string, servers: Partial<Servers>): Promise<Map<string, Blob>> {
  if (Object.keys(servers).length === 0) return new Map();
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

/** Returns the address. With no `port` it takes the usual one or, if that is busy, any. */
export async function serve(folder: string, port?: number, servers: Partial<Servers> = {}): Promise<string> {
  // With no age, the browser asks again each time, and so it sees a new build.
  const server = createServer(
    fileHandler({ dir: folder, encodings: true, maxAge: 0 }, await pagesFor(folder, servers)),
  );
  try {
    await once(server.listen(port ?? USUAL_PORT, HOST), "listening");
  } catch (error) {
    const isBusy = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    if (isBusy && port === undefined) return serve(folder, ANY_PORT, servers);
    throw isBusy ? new Error(`port ${port} is in use; choose another with --port`) : error;
  }
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}
