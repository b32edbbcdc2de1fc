import { expect, test } from "./game.ts";

test("a bad address gives plain messages on the title, and Enter still flies", async ({ page, game }) => {
  await game.open("mission=<b>nope</b>&seed=x");
  await game.onScreen("title");
  await expect(page.getByRole("alert")).toContainText('There is no mission called "<b>nope</b>"');
  await expect(page.getByRole("alert")).toContainText("The seed must be a whole number");
  await expect(page.locator(".main-keys dd")).toHaveText(["Fly", "Gun", "Missile", "Pop up", "Boost"]);
  await page.keyboard.press("Enter");
  await game.onScreen("flight");
});

test("the picture follows the window", async ({ page, game }) => {
  await game.open("mission=hunt");
  expect((await game.onScreen("flight")).frame).toEqual({ width: 320, height: 200 });
  await page.setViewportSize({ width: 1920, height: 1080 });
  expect((await game.until(({ frame }) => frame.width !== 320)).frame).toEqual({ width: 384, height: 216 });
  expect(await page.locator("#world").boundingBox()).toEqual({ x: 0, y: 0, width: 1920, height: 1080 });
});

test("a terrain is fetched only when it is chosen, behind a progress bar", async ({ page, game }) => {
  const fetched = [];
  let release = null;
  const released = new Promise((resume) => {
    release = resume;
  });
  await page.route("**/height.png", async (route) => {
    fetched.push(route.request().url().split("/").at(-2));
    if (fetched.length > 1) await released;
    await route.continue();
  });
  await game.open("seed=0");
  await game.onScreen("title");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect.poll(() => fetched).toEqual(["valley", "canyon"]);
  await game.press("ArrowDown", "ArrowDown", "ArrowRight");
  release();
  await game.onScreen("title");
  await expect(page.getByRole("navigation")).toContainText(/Canyon.*dusk/);
});

test("more detail makes the world finer, and leaves the HUD's grid alone", async ({ page, game }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await game.open("mission=hunt&seed=0");
  await game.onScreen("flight");
  for (const width of ["640", "1280", "320"]) {
    await page.keyboard.press("KeyG");
    await expect(page.locator("#world")).toHaveAttribute("width", width);
    await expect(page.locator("#hud")).toHaveAttribute("width", "320");
  }
});

test("Enter while the title is loading starts Hunt as soon as it can", async ({ page, game }) => {
  const held = [];
  await page.route("**/height.png", (route) => held.push(route));
  await game.open("seed=0");
  await expect.poll(() => held.length).toBe(1);
  await game.press("Enter", "ArrowLeft");
  await held[0].continue();
  await game.onScreen("flight");
  await game.press("Escape", "Backspace", "ArrowUp", "Enter", "Escape");
  await game.onScreen("title");
  await expect(page.getByRole("spinbutton", { name: "Terrain" })).toContainText("Green Valleys");
});
