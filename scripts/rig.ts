/** The built game in Chromium, whose frames come only when they are asked for. So a run is the same every time, on any machine. */
import { type CDPSession, chromium, type Page } from "@playwright/test";
import type { Snapshot } from "../src/app/browser/probe.ts";
import { serve } from "../src/cli/serve.ts";
import { launchOptions } from "./browser.ts";

declare global {
  interface Window {
    ridgeline: { snapshot(): Snapshot };
    /**
     * Runs the next frame, and returns the milliseconds that the game spent on it. Given no length, the frame is a sixtieth
     * of a second and the game's clock stands still in it, so that no detail is shed.
     */
    runFrame(milliseconds?: number): number;
    /** The browser's own `requestAnimationFrame`. */
    onDisplayFrame: typeof requestAnimationFrame;
  }
}

export interface Rig {
  readonly page: Page;
  readonly cdp: CDPSession;
  /** Ends the process too, which the server would keep alive. */
  close(status?: number): Promise<never>;
}

// As text, because the script runner would add helpers of its own to a function.
const HOLD_FRAMES = `{
  const waiting = [];
  let now = 0;
  window.onDisplayFrame = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrame = (milliseconds) => {
    const began = performance.now();
    now += milliseconds ?? 1000 / 60;
    if (milliseconds === undefined) performance.now = () => began;
    for (const callback of waiting.splice(0)) callback(now);
    delete performance.now;
    return performance.now() - began;
  };
}`;
const COUNT_WASM = `{
  const memories = [];
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parts) {
      super(...parts);
      memories.push(new WeakRef(this.exports.memory));
    }
  };
  window.wasmBytes = () => memories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0);
}`;
const COUNT_SOUND = `{
  const clips = [];
  window.AudioBuffer = class extends AudioBuffer {
    constructor(options) {
      super(options);
      clips.push(new WeakRef(this));
    }
  };
  window.voices = new Set();
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    voices.add(this);
    this.addEventListener("ended", () => voices.delete(this), { once: true });
    start.apply(this, when);
  };
  const bytesOf = (clip) => (clip ? 4 * clip.length * clip.numberOfChannels : 0);
  window.soundBytes = () => clips.reduce((sum, clip) => sum + bytesOf(clip.deref()), 0);
}`;

/** Resolves when the title or the flight that `query` asks for is up. */
export async function openRig(query: string, viewport = { width: 1280, height: 800 }): Promise<Rig> {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  await page.addInitScript(HOLD_FRAMES + COUNT_WASM + COUNT_SOUND);
  await page.goto(`${(await serve("dist", { port: 0 })).address}?probe&${query}`);
  await page.locator("body:not([data-screen=loading])").waitFor({ state: "attached" });
  return {
    page,
    cdp: await page.context().newCDPSession(page),
    async close(status) {
      await browser.close();
      process.exit(status);
    },
  };
}

export function runFrames(page: Page, count: number): Promise<Snapshot> {
  return page.evaluate((count) => {
    for (let frame = 0; frame < count; frame++) window.runFrame();
    return window.ridgeline.snapshot();
  }, count);
}

/** A kill freezes or slows the world, so a tick may take more frames than its number. */
export function runToTick(page: Page, tick: number): Promise<void> {
  return page.evaluate((tick) => {
    do window.runFrame();
    while (window.ridgeline.snapshot().screen === "flight" && window.ridgeline.snapshot().tick < tick);
  }, tick);
}

/** After a collection: the JavaScript heap, the array buffers outside it, and the memory of every kernel still alive. */
export async function megabytesHeld({
  page,
  cdp,
}: Rig): Promise<Record<"heapMB" | "buffersMB" | "wasmMB", number>> {
  await cdp.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await cdp.send("Runtime.getHeapUsage");
  const bytes = [usedSize, backingStorageSize, await page.evaluate<number>("wasmBytes()")];
  const [heapMB, buffersMB, wasmMB] = bytes.map((count) => Math.round(count / 1e5) / 10);
  return { heapMB, buffersMB, wasmMB };
}
