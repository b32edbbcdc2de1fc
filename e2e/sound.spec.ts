import { BATTLE } from "../assets/sounds/battle.ts";
import { LOOPS } from "../assets/sounds/loops.ts";
import { centred } from "../src/audio/flight/cues.ts";
import { LIMITER } from "../src/audio/playback/limiter.ts";
import { Mixer, MOST_VOICES } from "../src/audio/playback/mixer.ts";
import { peakOf } from "../tests/audio/measures.ts";
import { clipsAt, Studio } from "../tests/audio/studio.ts";
import { expect, test } from "./game.ts";

/** Counts the page's sources, and adds `loudness()`: the peak that leaves the limiter. */
function wireTap() {
  let analyser = null;
  window.DynamicsCompressorNode = class extends DynamicsCompressorNode {
    constructor(context, options) {
      super(context, options);
      analyser = this.connect(new AnalyserNode(context, { fftSize: 8192 }));
    }
  };
  window.sources = new Set();
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    window.sources.add(this);
    this.addEventListener("ended", () => window.sources.delete(this));
    start.apply(this, when);
  };
  window.loudness = async () => {
    const { context } = analyser;
    // A whole window of fresh samples, so that what played before is not heard.
    for (const end = context.currentTime + analyser.fftSize / context.sampleRate; context.currentTime < end; )
      await new Promise(requestAnimationFrame);
    const samples = new Float32Array(analyser.fftSize);
    analyser.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  };
}

const loudness = (page) => expect.poll(() => page.evaluate(() => window.loudness()));
const expectSound = (page) => loudness(page).toBeGreaterThan(0.03);
const expectSilence = (page) => loudness(page).toBe(0);
/** The lengths of the loops that are playing, in seconds. Only music lasts more than a few. */
const loopsOf = (page) =>
  page.evaluate(() => [...window.sources].filter(({ loop }) => loop).map(({ buffer }) => buffer.duration));
const expectMusic = (page) => expect.poll(async () => Math.max(...(await loopsOf(page)))).toBeGreaterThan(30);

async function turn(page, name, key, times = 1) {
  await page.getByRole("spinbutton", { name }).focus();
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

test("a flight is heard, and its pause is silent", async ({ page, game }) => {
  await page.addInitScript(wireTap);
  await game.open("mission=hunt&seed=0");
  await game.onScreen("flight");
  await game.press("ArrowUp");
  await expectSound(page);
  await expectMusic(page);
  await game.press("Escape");
  await expectSilence(page);
  await game.press("Escape");
  await expectSound(page);
  await expectMusic(page);
});

test("the theme obeys mute, its volume and a hidden tab", { tag: "@long" }, async ({ page, game }) => {
  await page.addInitScript(wireTap);
  await game.open();
  await game.choose("More", "Settings");
  await expectMusic(page);
  await expectSound(page);
  await turn(page, "Mute", "ArrowRight");
  await expectSilence(page);
  await turn(page, "Mute", "ArrowLeft");
  await expectSound(page);

  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  await expectSilence(page);
  await setHidden(false);
  await expectSound(page);
  await turn(page, "Music", "ArrowLeft", 5);
  await expectSilence(page);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a tap starts the sound", { tag: "@long" }, async ({ page, game }) => {
    await page.addInitScript(wireTap);
    await game.open();
    await game.onScreen("title");
    await page.touchscreen.tap(5, 5);
    await expectMusic(page);
    await expectSound(page);
  });
});

test("if the sound's script does not arrive, a later key fetches it", { tag: "@long" }, async ({
  page,
  game,
}) => {
  await page.addInitScript(wireTap);
  await game.open();
  await game.onScreen("title");
  await page.route("**/clip-worker-*", (route) => route.abort());
  await Promise.all([page.waitForEvent("requestfailed"), game.press("KeyK")]);
  await page.unrouteAll();
  await expect(async () => {
    await game.press("KeyK");
    expect(await loopsOf(page)).not.toEqual([]);
  }).toPass();
  for (const error of game.errors.splice(0)) expect(error).toContain("Failed to load");
});

test("fifty restarts leave no voice behind", { tag: "@long" }, async ({ page, game }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  await page.addInitScript(wireTap);
  await game.open("mission=hunt&seed=0");
  await game.onScreen("flight");
  await game.press("ArrowUp");
  await expectMusic(page);
  for (let count = 0; count < 50; count++) {
    await game.press("Escape");
    await page.getByRole("button", { name: "Restart" }).dispatchEvent("click");
    await game.press("ArrowUp", "Enter");
    await game.until(({ screen, tick }) => screen === "flight" && tick > 2);
  }
  await expectSound(page);
  expect((await loopsOf(page)).length).toBeLessThanOrEqual(MOST_VOICES.loops);
  await game.press("Escape");
  await expect.poll(() => page.evaluate(() => window.sources.size)).toBe(0);
});

test("without Web Audio the game is whole", async ({ page, game }) => {
  await page.addInitScript(() => {
    window.AudioContext = undefined;
  });
  await game.open("mission=hunt&seed=0");
  await game.onScreen("flight");
  await page.keyboard.down("ArrowUp");
  await page.keyboard.down("Space");
  await game.until(({ player }) => player.speed > 40);
  expect(game.errors).toEqual([]);
});

test("the limiter holds every voice at once, at point-blank range, under full scale", async ({ page }) => {
  const rate = 48000;
  const clips = clipsAt(rate);
  const studio = new Studio((sound) => BATTLE[sound]?.seconds ?? Infinity);
  const mixer = new Mixer(studio);
  const drones = ["combat", ...Object.keys(LOOPS)].map((sound) => ({ ...centred(sound), lagSeconds: 0.01 }));
  for (; studio.nowSeconds < 2; studio.nowSeconds += 0.05) {
    mixer.hold(drones);
    if (studio.nowSeconds > 0.5) for (const sound of Object.keys(BATTLE)) mixer.play(centred(sound));
  }
  const mix = studio.mixDown(clips, rate);
  expect(peakOf(mix)).toBeGreaterThan(2);

  const limited = await page.evaluate(
    async ([samples, sampleRate, options]) => {
      const context = new OfflineAudioContext(1, samples.length, sampleRate);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(new DynamicsCompressorNode(context, options)).connect(context.destination);
      source.start();
      return (await context.startRendering()).getChannelData(0);
    },
    [mix, rate, LIMITER],
  );
  expect(peakOf(limited)).toBeLessThan(1);
});
