import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { decode } from "fast-png";
import { TERRAIN_IDS } from "../src/content/catalogue.ts";
import { expect, test } from "./game.ts";

const BUDGET_BYTES = 250_000;

function built(extension) {
  return `/assets/${readdirSync("dist/assets").find((name) => /^(index|kernel)-/.test(name) && name.endsWith(extension))}`;
}

const refuse = (_, response) => response.writeHead(503).end();
const hangUp = (request) => request.socket.destroy();

/** Waits through a reload, while there is no probe to ask. */
const showsTitle = (page) => expect(page.locator("body")).toHaveAttribute("data-screen", "title");

test.describe("as a web app", () => {
  test.use({ serviceWorkers: "allow" });

  test("it keeps to its budget until a flight begins, and afterwards plays every terrain offline", async ({
    page,
    game,
    site,
  }) => {
    const hosts = new Set();
    page.context().on("request", (request) => hosts.add(new URL(request.url()).origin));
    await game.open("seed=0");
    await game.onScreen("title");
    // A key starts the sound, and the browser reads the manifest when it likes: count both.
    await game.press("ArrowDown", "ArrowUp");
    const devtools = await page.context().newCDPSession(page);
    const manifest = await devtools.send("Page.getAppManifest");
    expect(manifest.errors).toEqual([]);
    const { icons } = JSON.parse(manifest.data);
    for (const { src, sizes } of icons) {
      const { width, height } = decode(await (await page.request.get(site.address + src)).body());
      expect(`${width}x${height}`).toBe(sizes);
    }
    await expect(page.locator("#offline")).toContainText("One terrain saved");
    await game.press("Enter");
    await expect(page.locator("#offline")).toHaveText("Ready to play offline");

    const before = site.served.slice(
      0,
      site.served.findIndex(({ path }) => path === "/sw.js"),
    );
    const terrains = before.filter(({ path }) => path.startsWith("/maps/"));
    expect(terrains.map(({ path }) => path.split("/")[2])).toEqual(["valley", "valley", "valley"]);
    const bytes = before
      .filter((file) => !terrains.includes(file))
      .reduce((sum, file) => sum + file.bytes, 0);
    console.log(`Before the first flight: ${bytes} of ${BUDGET_BYTES} bytes`);
    expect(bytes).toBeGreaterThan(readFileSync(`dist${built(".js")}.gz`).length);
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);

    site.close();
    await devtools.send("Network.clearBrowserCache");
    await game.open("seed=1");
    await game.onScreen("title");
    await expect(page.getByText("Ready to play offline")).toBeVisible();
    const names = new Set();
    for (const _ of TERRAIN_IDS) {
      await game.press("ArrowRight");
      await showsTitle(page);
      names.add(await page.getByRole("spinbutton", { name: "Terrain" }).textContent());
    }
    expect(names.size).toBe(TERRAIN_IDS.length);
    await game.choose("Make", "Fly anywhere");
    await game.onScreen("imports");
    await game.press("Escape", "Escape");
    await page.getByRole("button", { name: "Hunt" }).click();
    await game.until(({ screen, tick }) => screen === "flight" && tick > 10);
    expect([...hosts]).toEqual([new URL(site.address).origin]);
  });

  test("a visitor who saw only the title can fly its terrain offline, and gets the rest from a later flight", {
    tag: "@long",
  }, async ({ page, game, site }) => {
    await game.open("seed=1");
    await expect(page.locator("#offline")).toContainText("One terrain saved");
    const terrain = page.getByRole("spinbutton", { name: "Terrain" });
    const seen = await terrain.textContent();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.clearBrowserCache");
    for (const { path } of site.served) site.overrides.set(path, hangUp);
    site.overrides.set("/sw.js", hangUp);
    // Left to chance, the title would open on the first terrain.
    await page.addInitScript(() => Object.assign(Math, { random: () => 0 }));
    await game.open();
    await game.onScreen("title");
    await expect(terrain).toHaveText(seen);
    await game.press("Enter");
    await game.until(({ screen, tick }) => screen === "flight" && tick > 10);

    site.overrides.clear();
    await game.press("Escape");
    await game.onScreen("paused");
    await game.press("Escape");
    await expect(page.locator("#offline")).toHaveText("Ready to play offline");
    await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
    // The browser reports the icon and each worker that it could not fetch.
    for (const error of game.errors.splice(0)) expect(error).toMatch(/ERR_FAILED|fetching the script/);
  });

  test("a new version leaves a flight alone, even from another tab, and takes over on a reload", {
    tag: "@long",
  }, async ({ page, game, site }) => {
    await game.open("seed=0");
    await game.press("Enter");
    await expect(page.locator("#offline")).toHaveText("Ready to play offline");
    const publish = (path, type, text) =>
      site.overrides.set(path, (_, response) => response.writeHead(200, { "content-type": type }).end(text));
    const read = (name) => readFileSync(`dist/${name}`, "utf8");
    publish("/index.html", "text/html", read("index.html").replace("</title>", " 2</title>"));
    publish("/sw.js", "text/javascript", read("sw.js").replace(/(?<="index.html",revision:")\w+/, "next"));
    // Chromium can sit on `update()` for a minute, but looks at once when an option changes.
    await page.evaluate(() => navigator.serviceWorker.register("sw.js", { updateViaCache: "none" }));
    await expect(page.locator("#offline")).toContainText("new version");
    const { tick } = await game.snapshot();
    await game.until((seen) => seen.screen === "flight" && seen.tick > tick);

    await game.press("Escape");
    const other = await page.context().newPage();
    await other.goto(site.address);
    await expect(other.getByText("new version")).toBeVisible();
    await expect(other).toHaveTitle("Ridgeline");
    await other.close();
    expect(await game.snapshot()).toMatchObject({ screen: "paused" });

    await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held.length)).toBe(1);
    await page.reload({ waitUntil: "commit" });
    // A request that crosses the handover keeps the old worker for half a minute more.
    await expect(page).toHaveTitle("Ridgeline 2", { timeout: 60_000 });
    await expect(page.getByText("Ready to play offline")).toBeVisible();
  });
});

test("the page may ask nothing of another origin", async ({ page, game, site }) => {
  await game.open();
  // The test's own server, by another name.
  const elsewhere = `${site.address.replace("127.0.0.1", "localhost")}licences.md`;
  const outcome = await page.evaluate(
    (url) =>
      fetch(url, { mode: "no-cors" }).then(
        () => "sent",
        () => "refused",
      ),
    elsewhere,
  );
  expect(outcome).toBe("refused");
  expect(site.served.map(({ path }) => path)).not.toContain("/licences.md");
  await expect.poll(() => game.errors.length).toBe(2);
  for (const error of game.errors.splice(0)) expect(error).toContain("Content Security Policy");
});

/** Gives the window these measures, and expects the flight's colours to change only every `side` device pixels. */
async function expectSquares(page, devtools, [width, height, deviceScaleFactor], side) {
  await devtools.send("Emulation.setDeviceMetricsOverride", {
    width,
    height,
    deviceScaleFactor,
    mobile: false,
  });
  const columns = Math.ceil(Math.round(width * deviceScaleFactor) / side);
  await page.waitForFunction((columns) => window.ridgeline.snapshot().frame.width === columns, columns);
  // Captions are print, on a finer grid of their own.
  await page.addStyleTag({ content: "#captions { display: none }" });
  const shot = await devtools.send("Page.captureScreenshot", { optimizeForSpeed: true });
  const { data, channels, ...size } = decode(Buffer.from(shot.data, "base64"));
  const green = (x, y) => data[(y * size.width + x) * channels + 1];
  const [across, down] = [new Set(), new Set()];
  for (let y = 1; y < size.height - 1; y++) {
    for (let x = 1; x < size.width - 1; x++) {
      if (green(x, y) !== green(x - 1, y)) across.add(x);
      if (green(x, y) !== green(x, y - 1)) down.add(y);
    }
  }
  for (const edges of [across, down]) {
    expect(edges.size).toBeGreaterThan(100);
    expect([...edges].find((place) => place % side !== 0)).toBeUndefined();
  }
}

test.describe("every pixel of a flight stays a sharp square", () => {
  test("through resizing and zooming", async ({ page, game }) => {
    await game.open("mission=hunt&seed=0");
    await game.onScreen("flight");
    const devtools = await page.context().newCDPSession(page);
    await expectSquares(page, devtools, [1001, 707, 1], 3);
    await expectSquares(page, devtools, [1001, 707, 2], 7);
    await expectSquares(page, devtools, [1024, 640, 1.25], 4);
  });

  test("through turning a phone", async ({ playwright, launchOptions, site }) => {
    // An emulated ratio rounds boxes to CSS pixels, as no real screen does, so this browser has a real one.
    const args = [...launchOptions.args, "--force-device-scale-factor=2.625"];
    await using browser = await playwright.chromium.launch({ ...launchOptions, args });
    const page = await browser.newPage({ viewport: null, serviceWorkers: "block" });
    await page.goto(`${site.address}?probe&mission=hunt&seed=0`);
    await page.waitForFunction(() => window.ridgeline.snapshot().screen === "flight");
    const devtools = await page.context().newCDPSession(page);
    await expectSquares(page, devtools, [915, 412, 2.625], 5);
    await expectSquares(page, devtools, [412, 915, 2.625], 4);
  });
});

test.describe("a failed download offers a retry", () => {
  for (const [what, path, words] of [
    ["a terrain", () => "/maps/valley/height.png", "height.png: the server answered 503"],
    ["the kernel", () => built(".wasm"), "the renderer: the server answered 503"],
    ["the script", () => built(".js"), "did not arrive"],
    ["the style sheet", () => built(".css"), "did not arrive"],
  ]) {
    test(what, async ({ page, game, site }) => {
      site.overrides.set(path(), refuse);
      await game.open("mission=hunt&seed=0");
      await expect(page.getByText(words)).toBeVisible();
      site.overrides.clear();
      await page.getByText("Try again").click();
      await expect(page.locator("body")).toHaveAttribute("data-screen", "flight");
      expect(game.errors.splice(0)).toEqual([expect.stringContaining("503")]);
    });
  }

  test("a page that is fetched when it is opened", async ({ page, game, site }) => {
    const script = readdirSync("dist/assets").find((name) => /^import-pages-.*\.js$/.test(name));
    const openImports = () => game.choose("Make", "Fly anywhere");
    site.overrides.set(`/assets/${script}`, refuse);
    await game.open("seed=0");
    await openImports();
    await expect(page.getByRole("alertdialog")).toContainText("did not arrive");
    site.overrides.clear();
    await page.getByText("Try again").click();
    await openImports();
    await game.onScreen("imports");
    // A browser may ask twice: once to preload the script, and once to import it.
    const errors = [...new Set(game.errors.splice(0))];
    expect(errors).toEqual([expect.stringContaining("503"), expect.stringContaining(script)]);
  });

  test("a terrain that stalls, by Enter", async ({ page, game, site }) => {
    const held = [];
    site.overrides.set("/maps/valley/height.png", (request) => held.push(request));
    await page.clock.install();
    await game.open("seed=0");
    await expect.poll(() => held.length).toBe(1);
    await page.clock.fastForward("01:00");
    await expect(page.getByRole("alert")).toContainText("the server stopped answering");
    site.overrides.clear();
    await game.press("Enter");
    await game.onScreen("flight");
  });
});

test.describe("a browser that cannot run it is told why", () => {
  for (const [lack, remove] of [
    ["JavaScript modules", () => delete HTMLScriptElement.prototype.noModule],
    ["WebAssembly", () => delete window.WebAssembly],
    ["WebAssembly SIMD", () => Object.assign(WebAssembly, { validate: () => false })],
    ["a canvas to draw on", () => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null })],
  ]) {
    test(`without ${lack}`, async ({ page, game }) => {
      await page.addInitScript(remove);
      await game.open();
      await expect(page.getByRole("alertdialog")).toContainText(`It needs ${lack}, which`);
    });
  }

  test("opened from the disk", async ({ page }) => {
    await page.goto(pathToFileURL("dist/index.html").href);
    await expect(page.getByRole("alertdialog")).toContainText("needs a web server");
  });

  test.describe(() => {
    test.use({ javaScriptEnabled: false });
    test("with JavaScript off", async ({ page, game }) => {
      await game.open();
      await expect(page.getByText("It needs JavaScript turned on")).toBeVisible();
    });
  });
});

test.describe("an unexpected error shows a message", () => {
  test("thrown in a frame, it leads back to the title with progress intact", { tag: "@long" }, async ({
    page,
    game,
  }) => {
    await game.hurry();
    await game.open("mission=hunt&seed=6");
    await game.scoreInHunt();
    await page.evaluate(() => {
      CanvasRenderingContext2D.prototype.putImageData = () => {
        throw new Error("a broken frame");
      };
    });
    await expect(page.getByRole("alertdialog")).toContainText("a broken frame");
    await game.press("Space", "Enter");
    await showsTitle(page);
    await expect(page.locator(".record")).toContainText("wave");
    expect(game.errors.splice(0)).toEqual(["a broken frame"]);
  });

  test("from a rejected promise, it pauses the flight, which can carry on", async ({ page, game }) => {
    await game.open("mission=hunt&seed=0");
    await game.onScreen("flight");
    await page.evaluate(() => {
      Promise.reject(new Error("a broken promise"));
    });
    await expect(page.getByRole("alertdialog")).toContainText("a broken promise");
    await game.press("Tab", "Enter");
    const { tick } = await game.onScreen("paused");
    await game.press("Escape");
    await game.until((seen) => seen.tick > tick);
    expect(game.errors.splice(0)).toEqual(["a broken promise"]);
  });
});
