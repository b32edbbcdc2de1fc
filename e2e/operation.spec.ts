import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./game.ts";

const SAVE = readFileSync("tests/storage/fixtures/operations-v1.json", "utf8");

test("a link lays out a war, which goes on from a lost sortie and through a reload", async ({
  page,
  game,
}) => {
  await game.open("operation=7&terrain=islands");
  await game.onScreen("war-map");
  const offers = page.locator(".offer");
  await expect(offers).toHaveCount(3);
  await game.press("Digit2");
  await expect(offers.nth(1)).toBeFocused();
  await game.press("Enter");
  await game.until(({ screen, tick }) => screen === "flight" && tick > 0);
  await game.press("Escape");
  await game.choose("Give up", "Give up");
  await game.onScreen("debrief");

  await page.reload();
  await game.onScreen("war-map");
  await expect(page.getByText("sortie 2 of 7")).toBeVisible();
});

test("a sortie with a kill earns an upgrade", { tag: "@long" }, async ({ page, game }) => {
  await game.hurry();
  await game.open("operation=7&terrain=islands&autopilot");
  await game.onScreen("war-map");
  await game.press("Enter");
  await game.until(({ screen, kills }) => screen === "flight" && kills > 0);
  await game.press("Escape");
  await game.choose("Give up", "Give up", "Continue");
  await game.onScreen("upgrade");
  const upgrade = await page.locator(".upgrade .name").first().textContent();
  await game.press("Enter");
  await game.onScreen("war-map");
  await expect(page.locator(".war-state")).toContainText(upgrade);
});

test("the end of a war is saved as a picture, and copied with its link", { tag: "@long" }, async ({
  page,
  game,
  site,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript((save) => {
    localStorage["ridgeline.operations"] ??= save;
  }, SAVE);
  await game.open();
  await game.choose("Operation", "Continue Final Farthing");
  await game.onScreen("operation-end");
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);

  const saving = page.waitForEvent("download");
  await game.choose("Save picture");
  expect(readFileSync(await (await saving).path(), "latin1").slice(1, 4)).toBe("PNG");
  await game.choose("Copy");
  await expect(page.getByText("Copied.")).toBeVisible();
  const lines = await page.evaluate(() => navigator.clipboard.readText());
  expect(lines).toContain(`${site.address}?operation=20261229&terrain=islands&`);

  await game.choose("Same war");
  await game.onScreen("war-map");
  await expect(page.getByText("sortie 1 of 7")).toBeVisible();
});

test("an offered sortie opens in the editor, and the title then offers the saved war", {
  tag: "@long",
}, async ({ page, game }) => {
  await game.open("operation=7");
  await game.onScreen("war-map");
  const sortie = await page.locator(".offer .name").nth(1).textContent();
  await game.press("2", "e");
  await expect(page.locator(".editor .title-button")).toHaveText(sortie);
  await game.open();
  await expect(page.getByRole("button", { name: "Operation Continue", exact: true })).toBeVisible();
});
