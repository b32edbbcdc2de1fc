import { expect, test } from "./game.ts";

/** Gives the game's frames to `runFrame`, a sixtieth of a second at a time. */
function holdFrames() {
  const waiting = [];
  let frames = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrame = () => {
    frames++;
    for (const callback of waiting.splice(0)) callback((frames * 1000) / 60);
    return window.ridgeline.snapshot();
  };
}

for (const [reducedMotion, what, isHeld] of [
  ["no-preference", "holds the picture for a few frames", true],
  ["reduce", "holds nothing with reduced motion", false],
]) {
  test(`a kill ${what}`, async ({ page, game }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(holdFrames);
    await game.open("mission=hunt&seed=0&autopilot");
    await expect(page.locator("body")).toHaveAttribute("data-screen", "flight");
    const [early, late] = await page.evaluate(() => {
      let seen = window.runFrame();
      while (seen.kills === 0) seen = window.runFrame();
      const after = Array.from({ length: 12 }, () => window.runFrame().tick - seen.tick);
      return [after[2], after[11]];
    });
    expect(early === 0).toBe(isHeld);
    expect(late).toBeGreaterThan(early);
  });
}
