/** What other browsers need, as far as Chromium and the built files can show it. */
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./game.ts";

test("no chunk imports a worker's entry, which Safari would run twice", () => {
  const chunks = readdirSync("dist/assets").filter((name) => name.endsWith(".js"));
  const code = chunks.map((name) => readFileSync(`dist/assets/${name}`, "utf8")).join("\n");
  const named = (pattern) => [...code.matchAll(pattern)].map(([, name]) => name);
  const entries = named(/new URL\(["`]([\w.-]+\.js)["`]/g).filter((name) => chunks.includes(name));
  const imported = named(/(?:from|import) ?\(?["`]\.\/([\w.-]+\.js)["`]/g);
  expect(entries).toContainEqual(expect.stringContaining("import-tasks"));
  expect(imported).toContainEqual(expect.stringContaining("tiff"));
  expect(entries.filter((entry) => imported.includes(entry))).toEqual([]);
});

test.describe("an iPhone on its side, under the browser's bars", () => {
  test.use({ viewport: { width: 667, height: 331 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

  test("has rows for a finger, legible print, sound past the silent switch, and no Full screen", async ({
    page,
    game,
  }) => {
    await page.addInitScript(() => {
      navigator.audioSession = { type: "auto" };
      delete Document.prototype.fullscreenEnabled;
    });
    const sessionType = () => page.evaluate(() => navigator.audioSession.type);
    await game.open("seed=0");
    for (const name of [/^More/, /^Settings/]) await page.getByRole("button", { name }).tap();
    const mute = page.getByRole("spinbutton", { name: "Mute" });
    await expect(mute).toHaveCSS("height", "44px");
    await expect(mute).toHaveCSS("font-size", "12px");
    await expect(page.getByRole("spinbutton", { name: "Full screen" })).toHaveCount(0);
    expect(await sessionType()).toBe("playback");
    await mute.tap();
    expect(await sessionType()).toBe("ambient");
  });
});
