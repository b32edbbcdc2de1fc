/**
 * A service worker for the visitor who has not flown yet. It keeps the `page` and each `file` that its own address
 * names, taking them from the browser's cache so that they cost no download, and serves them when the network fails.
 */

/** The DOM's types, which this project is checked against, lack a service worker's events. */
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(answer: Promise<Response>): void;
}

declare const self: {
  readonly registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "fetch", listener: (event: WorkerEvent) => void): void;
};

/** It names the cache too. */
const { scope } = self.registration;

async function fromBrowserCache(address: string): Promise<Response> {
  const response = await fetch(address, { cache: "only-if-cached", mode: "same-origin" });
  if (!response.ok) throw new Error(`${address} is not in the browser's cache`);
  return new Response(await response.blob(), {
    headers: { "content-type": response.headers.get("content-type") ?? "" },
  });
}

/** All or nothing: if a file is missing, the worker is not installed. */
async function keep(): Promise<void> {
  const asked = new URLSearchParams(location.search);
  const files = asked.getAll("file");
  const responses = await Promise.all([...asked.getAll("page"), ...files].map(fromBrowserCache));
  await caches.delete(scope);
  const cache = await caches.open(scope);
  await Promise.all([scope, ...files].map((key, index) => cache.put(key, responses[index])));
  await self.skipWaiting();
}

async function fromKept({ url }: Request): Promise<Response> {
  const [path] = url.split(/[?#]/);
  return (await caches.match(path.replace(/index\.html$/, ""), { cacheName: scope })) ?? Response.error();
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("fetch", (event) =>
  event.respondWith(fetch(event.request).catch(() => fromKept(event.request))),
);

export {};
