import { afterEach, expect, test, vi } from "vitest";
import { ClipCache } from "../../src/audio/playback/clip-cache.ts";

afterEach(() => vi.unstubAllGlobals());

/** An open cache, whose workers answer only when the test tells them to. */
function openCache() {
  const workers = [];
  vi.stubGlobal(
    "Worker",
    class {
      postMessage({ piece }) {
        workers.push(Object.assign(this, { piece }));
      }
    },
  );
  vi.stubGlobal(
    "AudioBuffer",
    class {
      copyToChannel() {}
    },
  );
  const cache = new ClipCache();
  cache.open();
  return {
    cache,
    orders: () => workers.map(({ piece }) => piece),
    send: (name) => workers.at(-1).onmessage({ data: name && { name, channels: [[0]] } }),
    fail: () => workers.at(-1).onerror(),
  };
}

test("the combat loop is made ahead of need, even if the theme starts before its worker has ended", () => {
  const { cache, orders, send } = openCache();
  expect([cache.get("title"), orders()]).toEqual([undefined, [null]]);
  send(null);
  cache.get("title");
  send("title");
  expect(cache.get("title")).toBeDefined();
  send(null);
  expect(orders()).toEqual([null, "title", "combat"]);
});

test("a worker that fails is tried again at the next key, and not at every frame", () => {
  const { cache, orders, fail } = openCache();
  fail();
  cache.get("title");
  expect(orders()).toEqual([null]);
  cache.open();
  expect(orders()).toEqual([null, null]);
});
