import { readFile } from "node:fs/promises";
import { expect, test } from "./game.ts";

test("a replay seeks by pointer and by key, and saves a clip that plays", async ({ page, game }) => {
  await game.open("seed=0");
  await game.choose("More", "Free flight");
  await game.press("Enter");
  await game.until(({ screen, tick }) => screen === "flight" && tick > 70);
  await game.press("Escape", "Backspace");
  const end = await game.onScreen("debrief");
  await page.getByRole("button", { name: "Watch replay" }).click();
  await game.onScreen("replay");

  await game.press("KeyE");
  expect((await game.until(({ tick }) => tick === end.tick)).checkpoint).toEqual(end.checkpoint);
  await page.getByRole("progressbar", { name: "Timeline" }).click();
  await game.until(({ tick }) => Math.abs(tick - end.tick / 2) <= 1);
  await game.press("KeyQ", "KeyC");
  await expect(page.getByText("No clip: a clip ends at the playhead")).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent("download"), game.press("KeyE", "KeyH", "KeyC")]);
  const video = await page.evaluate(
    async (base64) => {
      const video = Object.assign(document.createElement("video"), {
        src: `data:video/mp4;base64,${base64}`,
      });
      await new Promise((onloadeddata, onerror) => Object.assign(video, { onloadeddata, onerror }));
      return { width: video.videoWidth, height: video.videoHeight, seconds: video.duration };
    },
    await readFile(await download.path(), "base64"),
  );
  expect(video).toEqual({ width: 1280, height: 800, seconds: expect.closeTo(end.tick / 60, 1) });
  expect(await game.snapshot()).toMatchObject({ tick: end.tick, labels: [] });
});
