/** Serves the built game to this machine only. */
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { toNodeHandler } from "srvx/node";
import { type StaticMiddlewareOptions, staticMiddleware } from "srvx/static";

const HOST = "127.0.0.1";
/** Browsers keep what a page stores by its address, so the port should stay the same from run to run. */
const USUAL_PORT = 1992;
const ANY_PORT = 0;

export function fileHandler(options: StaticMiddlewareOptions): RequestListener {
  const files = staticMiddleware(options);
  return toNodeHandler((request) => files(request, () => new Response("Not found", { status: 404 })));
}

/** Returns the address. With no `port` it takes the usual one or, if that is busy, any. */
export async function serve(folder: string, port?: number): Promise<string> {
  // With no age, the browser asks again each time, and so it sees a new build.
  const server = createServer(fileHandler({ dir: folder, encodings: true, maxAge: 0 }));
  try {
    await once(server.listen(port ?? USUAL_PORT, HOST), "listening");
  } catch (error) {
    const isBusy = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    if (isBusy && port === undefined) return serve(folder, ANY_PORT);
    throw isBusy ? new Error(`port ${port} is in use; choose another with --port`) : error;
  }
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}
