import { expect, test } from "./game.ts";

test("a bad address gives plain messages on the title, and Enter still flies", async ({ page, game }) => {
  await game.open("mission=<b>nope</b>&seed=x");
  await game.onScreen("title");
  await expect(page.getByRole("alert")).toContainText('There is no mission called "<b>nope</b>"');
  await expect(page.getByRole("alert")).toContainText("The seed must be a whole number");
  await expect(page.getByText("Strafe")).toBeVisible();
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

test("a terrain that does not arrive is named", async ({ page, game }) => {
  await page.route("**/height.png", (route) => route.fulfill({ status: 503 }));
  await game.open();
  await expect(page.getByRole("alert")).toContainText("height.png: the server answered 503");
  expect(game.errors.splice(0)).toEqual([expect.stringContaining("503")]);
});
