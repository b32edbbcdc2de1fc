import { readFileSync } from "node:fs";
import { basename } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { png } from "../tests/content/map-files.ts";
import { missionText } from "../tests/missions.ts";
import { drop } from "./drop.ts";
import { expect, test } from "./game.ts";

const press = (page, name) => page.getByRole("button", { name }).click();
const example = (...names) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(`docs/example/${name}`)]));

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

test("a 16-bit terrain is previewed, flown over, found after a reload, saved out and deleted", async ({
  page,
  game,
}) => {
  // Ridges that would all be one grey at 8 bits.
  const bytes = png(200, 160, (x, y) => 1100 + 100 * Math.sin(x / 9) * Math.cos(y / 7), { depth: 16 });
  await game.open("seed=6");
  await game.choose("Make", "Fly anywhere");
  const choosing = page.waitForEvent("filechooser");
  await press(page, "Add files");
  const picker = await choosing;
  // An iPhone needs the input to be in the page, and to filter nothing.
  expect(await picker.element().evaluate((input) => [input.isConnected, input.accept])).toEqual([true, ""]);
  await picker.setFiles({ name: "Ridges.PNG", mimeType: "image/png", buffer: Buffer.from(bytes) });
  await expect(page.getByText("200 x 160, from 1,000 to 1,199")).toBeVisible();
  await game.press("ArrowDown", ...Array(16).fill("ArrowRight"));
  await expect(page.getByRole("spinbutton", { name: "Summit" })).toContainText("900 m");
  await expectAccessible(page);
  await press(page, "Free flight");
  const start = await game.onScreen("flight");
  // The ridges are walls, so it crosses them popped up.
  for (const key of ["ArrowUp", "KeyX"]) await page.keyboard.down(key);
  await game.until(({ player }) => Math.abs(player.position[1] - start.player.position[1]) > 150);
  for (const key of ["ArrowUp", "KeyX"]) await page.keyboard.up(key);

  await page.reload();
  await game.onScreen("title");
  await game.press("ArrowLeft");
  await expect(page.getByRole("spinbutton", { name: "Terrain" })).toContainText("Ridges");
  await game.choose("Make", "Fly anywhere");
  await press(page, "Ridges");
  const saving = page.waitForEvent("download");
  await press(page, "Save file");
  const saved = await saving;
  expect(basename(saved.suggestedFilename())).toBe("Ridges.PNG");
  expect(readFileSync(await saved.path()).equals(bytes)).toBe(true);

  const sharing = page.waitForEvent("download");
  await press(page, "Save for sharing");
  const zip = readFileSync(await (await sharing).path());
  await press(page, "Delete");
  await press(page, "Delete it");
  await expect(page.getByText("Nothing is imported yet")).toBeVisible();

  await drop(page, { "shared.zip": zip });
  await page.getByRole("button", { name: "Free flight" }).click();
  const again = await game.onScreen("flight");
  expect(again.player.heading).toBe(start.player.heading);
});

test("the example's three files, dropped together, make a mission that is won; bad files then lose nothing", {
  tag: "@long",
}, async ({ page, game }) => {
  await game.hurry();
  await game.open("seed=1&autopilot");
  await game.onScreen("title");
  await drop(page, example("raid.json", "hills.png", "gatehouse.map"));
  await press(page, "Keep");
  await game.onScreen("briefing");
  await game.press("Enter");
  expect((await game.onScreen("flight")).enemies.map(({ kind }) => kind)).toContain("target");
  expect((await game.onScreen("debrief")).outcome).toBe("won");

  const { "gatehouse.map": map, "hills.png": hills } = example("gatehouse.map", "hills.png");
  await drop(page, {
    "gatehouse.map": map.subarray(0, 400),
    "ajar.map": map.toString().replace(/^\(.*\n/m, ""),
    "hills.png": hills.subarray(0, 400),
    "<b>raid.json": missionText({ id: "raid", terrain: "<img src=x>" }),
  });
  await expect(page.getByRole("status").locator(".bad")).toContainText([
    /^gatehouse.map: line \d+: /,
    /^ajar.map: line \d+: this brush is open/,
    /^hills.png: .*ends too soon/,
    /^<b>raid.json: line 5.*"<img src=x>"/,
  ]);
  await expectAccessible(page);
  await press(page, "gatehouse");
  await press(page, "Show it");
  await expect(page.getByText("56 by 18 m, and 40 m tall")).toBeVisible();
  await expect(page.locator(".showcase canvas")).toBeVisible();
});

test("what only a browser decodes is read, and cancelling ends the worker and keeps nothing", async ({
  page,
  game,
}) => {
  await game.open();
  await game.onScreen("title");
  const webp = await page.evaluate(async () => {
    const context = new OffscreenCanvas(64, 48).getContext("2d");
    context.fillRect(0, 0, 64, 48);
    context.fillStyle = "#646464";
    context.fillRect(16, 16, 16, 16);
    const blob = await context.canvas.convertToBlob({ type: "image/webp", quality: 1 });
    return [...new Uint8Array(await blob.arrayBuffer())];
  });
  const starting = page.waitForEvent("worker", (worker) => worker.url().includes("import-tasks"));
  await drop(page, { "mesa.webp": webp });
  const ending = (await starting).waitForEvent("close");
  await expect(page.getByText("64 x 48, from 0 to 100")).toBeVisible();
  await game.press("Escape");
  await ending;
  await expect(page.getByText("Nothing is imported yet")).toBeVisible();
});

test("a second terrain of one name is kept beside the first, and is shaped again from its choices and renamed", {
  tag: "@long",
}, async ({ page, game }) => {
  const pair = (level) => ({
    "mesa.png": png(16, 16, (x) => level * x),
    "paint.png": png(16, 16, (x, y) => [200, 9 * x, 9 * y]),
  });
  const summit = page.getByRole("spinbutton", { name: "Summit" });
  const keep = async (name, answer) => {
    await page.getByRole("button", { name: "Keep", exact: true }).click();
    if (answer) await press(page, answer);
    await expect(page.getByText(`Kept the terrain ${name}.`)).toBeVisible();
  };
  await game.open();
  await game.onScreen("title");
  await drop(page, pair(1));
  await keep("mesa");
  await drop(page, pair(2));
  await summit.press("ArrowRight");
  const chosen = await summit.getAttribute("aria-valuetext");
  await keep("mesa-2", "Keep both");
  await press(page, "mesa-2");
  await press(page, "Shape it again");
  await expect(summit).toHaveAttribute("aria-valuetext", chosen);
  await game.press("Escape");

  await press(page, "mesa-2");
  await press(page, "Rename");
  // Most of these keys are bound, and Backspace is Back.
  await page.keyboard.type("West mesas");
  await game.press("Backspace", "Enter");
  await press(page, "West mesa");
  await expect(page.getByText('"terrain": "West mesa"')).toHaveCSS("font-family", /^ui-monospace/);
  // A tap is a press with no move before it.
  const chart = page.getByRole("img", { name: "The terrain from above" });
  for (const type of ["pointerdown", "pointerleave"])
    await chart.dispatchEvent(type, { pointerType: "touch" });
  await expect(page.getByText(/^x -?\d+, z -?\d+: /)).toBeVisible();
});
