import { expect, test } from "./game.ts";

test("Back goes up a page, pauses a flight and asks before ending it; a reload asks, and keeps the score", async ({
  page,
  game,
}) => {
  const back = () => page.evaluate(() => history.back());
  await game.hurry();
  await game.open("seed=6");
  await game.choose("More", "Settings", "Controls");
  await game.onScreen("controls");
  for (const screen of ["settings", "more", "title"]) {
    await back();
    await game.onScreen(screen);
  }
  await page.getByRole("button", { name: "Hunt" }).click();
  await game.onScreen("flight");
  await back();
  await game.onScreen("paused");
  await back();
  await expect(page.getByText("Give up? This Hunt will end")).toBeVisible();
  await game.press("Enter", "Escape");
  await game.scoreInHunt();

  const questions = [];
  page.on("dialog", (dialog) => {
    questions.push(dialog.type());
    return questions.length === 1 ? dialog.dismiss() : dialog.accept();
  });
  // A player who stays comes back to a paused flight.
  await page.evaluate(() => location.reload());
  await game.onScreen("paused");
  await game.press("Escape");
  await game.onScreen("flight");
  await page.reload();
  expect(questions).toEqual(["beforeunload", "beforeunload"]);
  await expect(page.locator(".record")).toContainText("wave 1");
  // The title keeps no entry of its own, so the next Back leaves the site.
  await expect.poll(() => page.evaluate(() => navigation.currentEntry.index)).toBe(0);
});

test.describe("in a frame", () => {
  async function embed(page, site, attributes) {
    const frame = `<iframe src="./?mission=hunt&seed=0" width="640" height="400" ${attributes}></iframe>`;
    site.overrides.set("/host", (_, response) =>
      response.writeHead(200, { "Content-Type": "text/html" }).end(`<input>${frame}`),
    );
    await page.goto(`${site.address}host`);
    return page.frameLocator("iframe");
  }

  test("a click on the pause page gives it the keyboard back", { tag: "@long" }, async ({ page, site }) => {
    const game = await embed(page, site, 'sandbox="allow-scripts allow-same-origin"');
    const showing = (screen) => expect(game.locator("body")).toHaveAttribute("data-screen", screen);
    await showing("flight");
    await page.locator("iframe").click();
    await page.locator("input").click();
    await game.getByRole("heading", { name: "Paused" }).click();
    await page.keyboard.press("Escape");
    await showing("flight");
  });

  for (const sandbox of ["allow-scripts", ""]) {
    test(`sandbox="${sandbox}" is told what it lacks`, async ({ page, site }) => {
      const game = await embed(page, site, `sandbox="${sandbox}"`);
      await expect(game.getByRole("alertdialog")).toContainText("allow-same-origin");
    });
  }
});
