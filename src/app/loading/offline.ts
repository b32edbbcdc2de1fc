/**
 * When the service worker stores the game, and when a new version takes over. Storing waits for a flight, so that
 * the first one starts soon; until then a stopgap worker keeps what the title has fetched.
 * A new version waits for the page to be opened, so that it interrupts nothing.
 */
import clipWorkerUrl from "../../audio/clips/clip-worker.ts?worker&url";
import { showOffline } from "../../ui/status.ts";

const WORKER = "sw.js";
const STOPGAP = "stopgap.js";
/** The longest that downloads wait for a new version to take over. */
const HANDOVER_MILLISECONDS = 5000;

/** Missing over plain HTTP and in some private windows. The development server has no worker to offer. */
const isPossible = import.meta.env.PROD && "serviceWorker" in navigator && "locks" in navigator;
const scope = new URL(".", location.href).href;
let hasFlown = false;
let lastTerrain = "";

/** A site that hosts the game may have a worker of its own, further up the path. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | null> {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.scope === scope ? registration : null;
}

/** Each tab holds a share of one lock for life, so that the others can count it. */
function countTabs(): Promise<number> {
  return new Promise((resolve, reject) => {
    const hold = async (): Promise<never> => {
      const { held = [] } = await navigator.locks.query();
      resolve(held.filter(({ name }) => name === scope).length);
      return new Promise(() => {});
    };
    navigator.locks.request(scope, { mode: "shared" }, hold).catch(reject);
  });
}

function keepsAll(worker: ServiceWorker | null): boolean {
  return worker?.scriptURL === scope + WORKER;
}

function report({ active, waiting, installing }: ServiceWorkerRegistration): void {
  if (keepsAll(active))
    showOffline(waiting ? "Reopen the game for its new version" : "Ready to play offline");
  else if ([installing, waiting].some(keepsAll)) showOffline("Saving for offline play");
  else showOffline(active ? "One terrain saved for offline play" : "");
}

/** The stopgap prefers the network, so no tab depends on it for a version and it can go at any time. */
function retireStopgap({ active, waiting }: ServiceWorkerRegistration): void {
  if (keepsAll(active)) caches.delete(scope).catch(() => {});
  else waiting?.postMessage({ type: "SKIP_WAITING" });
}

function follow(registration: ServiceWorkerRegistration): void {
  registration.onupdatefound = () => follow(registration);
  const newcomer = registration.installing ?? registration.waiting;
  if (newcomer) newcomer.onstatechange = () => follow(registration);
  retireStopgap(registration);
  report(registration);
}

function handOver(worker: ServiceWorker): Promise<void> {
  navigator.serviceWorker.addEventListener("controllerchange", () => hasFlown || location.reload());
  worker.postMessage({ type: "SKIP_WAITING" });
  return new Promise((giveUp) => setTimeout(giveUp, HANDOVER_MILLISECONDS));
}

/** If a new version has been waiting, the page reloads as that. */
async function adoptNewVersion(): Promise<void> {
  if (!isPossible) return;
  try {
    const [registration, tabs] = await Promise.all([ownRegistration(), countTabs()]);
    if (!registration) return;
    follow(registration);
    // Another tab may be in flight, and would lose the files of its own version.
    if (registration.waiting && tabs === 1) await handOver(registration.waiting);
  } catch {
    // The browser lets this site store nothing.
  }
}

const adoption = adoptNewVersion();
/** Downloads wait for this, because an old worker that is kept busy does not step down. A first visit has none to wait for. */
export const versionSettled = isPossible && navigator.serviceWorker.controller ? adoption : Promise.resolve();

/** Call as each flight begins: an attempt that a lost connection cut short goes on from where it was. */
export function storeForOffline(): void {
  hasFlown = true;
  if (!isPossible) return;
  navigator.serviceWorker
    .register(WORKER)
    .then(follow)
    .catch(() => {
      // The game is whole without it, and the title makes no promise.
    });
}

/** Call when the last of a terrain's files has arrived. */
export function noteTerrainArrived(id: string): void {
  lastTerrain = id;
}

/** It names the page, the code fetched so far and the last terrain. Any other terrain may have been aborted halfway. */
function stopgapAddress(): string {
  const paths = [clipWorkerUrl, ...performance.getEntriesByType("resource").map(({ name }) => name)]
    .map((address) => address.replace(scope, ""))
    .filter((path) => path.startsWith("assets/") || path.startsWith(`maps/${lastTerrain}/`));
  const asked = new URLSearchParams({ page: location.href });
  for (const path of new Set(paths.sort())) asked.append("file", path);
  return `${STOPGAP}?${asked}`;
}

async function needsStopgap(): Promise<boolean> {
  const { active = null, waiting = null, installing = null } = (await ownRegistration()) ?? {};
  return !hasFlown && ![active, waiting, installing].some(keepsAll);
}

/** Call when the title first shows its terrain. */
export async function cacheFirstVisit(): Promise<void> {
  if (!isPossible) return;
  try {
    // The sound's script is otherwise fetched only at the first key.
    await (await fetch(clipWorkerUrl, { cache: "force-cache" })).blob();
    if (await needsStopgap()) follow(await navigator.serviceWorker.register(stopgapAddress()));
  } catch {
    // The title makes no promise.
  }
}

/** The one terrain that is sure to load, while only the stopgap keeps the game. */
export function offlineTerrain(): string | undefined {
  const address = isPossible ? navigator.serviceWorker.controller?.scriptURL : undefined;
  return decodeURIComponent(address ?? "").match(/&file=maps\/([^/]+)\//)?.[1];
}
