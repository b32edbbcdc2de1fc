import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./game.ts";

const press = (page, name) => page.getByRole("button", { name }).click();

async function turn(page, name, key = "ArrowRight") {
  await page.getByRole("spinbutton", { name }).focus();
  await page.keyboard.press(key);
}

test("a setting applies at once from the pause, and survives a reload", async ({ page, game }) => {
  await page.setViewportSize({ width: 1400, height: 900 });
  await game.open("mission=hunt&seed=0");
  const before = await game.onScreen("flight");
  await page.keyboard.press("Escape");
  const { tick } = await game.onScreen("paused");
  await press(page, "Settings");
  await turn(page, "1992 frame");
  await turn(page, "Field of view", "ArrowLeft");
  await page.keyboard.press("Escape");
  const after = await game.onScreen("paused");
  expect(after).toMatchObject({ tick, frame: { width: 320, height: 200 } });
  const zoomOf = ({ viewProjection: m }) => Math.hypot(m[1], m[5], m[9]);
  expect(zoomOf(after)).toBeGreaterThan(1.05 * zoomOf(before));

  await page.reload();
  await game.onScreen("flight");
  expect(await page.locator("#world").boundingBox()).toEqual({ x: 60, y: 50, width: 1280, height: 800 });
});

test("every setting fits the smallest window, and the assist and the instruments are saved", async ({
  page,
  game,
}) => {
  await game.open("seed=0");
  await game.onScreen("title");
  await game.choose("More", "Settings");
  await turn(page, "Assist");
  await turn(page, "Instruments");
  const hidden = await page
    .locator(".rows")
    .evaluateAll((all) => all.map((rows) => rows.scrollHeight - rows.clientHeight));
  expect(hidden).toEqual([0, 0]);
  await page.reload();
  await game.onScreen("title");
  await game.choose("More", "Settings");
  await expect(page.getByRole("spinbutton", { name: "Assist" })).toContainText("on");
  await expect(page.getByRole("spinbutton", { name: "Instruments" })).toContainText("full");
});

test("the system's wish for less motion keeps the horizon level", async ({ page, game }) => {
  const bankOf = ({ viewProjection: m }) => Math.abs(m[4]);
  await game.open("mission=hunt&seed=0");
  await game.onScreen("flight");
  await page.keyboard.down("ArrowRight");
  await game.until((seen) => bankOf(seen) > 0.05);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.until((seen) => bankOf(seen) < 1e-6);
});

test("axe finds nothing serious on any page", { tag: "@long" }, async ({ page, game }) => {
  const check = async (screen) => {
    await game.onScreen(screen);
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].target}`)).toEqual([]);
  };
  const visit = async (name, screen) => {
    await press(page, name);
    await check(screen);
  };
  await game.open("seed=0");
  await check("title");
  await visit("Missions", "campaign");
  await visit("Flight school", "briefing");
  await game.choose("Back", "Back");
  await visit("More", "more");
  await visit("Progress", "progress");
  await game.choose("Back");
  await visit("Settings", "settings");
  await visit("Controls", "controls");
  await press(page, /^Back$/);
  await press(page, /^Back$/);
  await visit("Free flight", "free-flight");
  await press(page, /^Fly/);
  await game.onScreen("flight");
  await page.keyboard.press("Escape");
  await check("paused");
  await visit("End flight", "debrief");
  await visit("Watch replay", "replay");
});

test("with storage full, Settings says so at once, and the keys can dismiss the notice", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await game.open("seed=0");
  await game.choose("More", "Settings");
  await game.press("ArrowLeft");
  await expect(page.getByRole("alert")).toContainText("cannot save your settings");
  await expect(page.getByText("Not saved")).toBeVisible();
  await game.press("ArrowUp");
  await expect(page.getByRole("button", { name: "Dismiss" })).toBeFocused();
  await game.press("Enter");
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page.getByRole("spinbutton", { name: "Effects" })).toBeFocused();
});
