import { expect, test } from "./game.ts";

const REACTION_MILLISECONDS = 70;

test("by keys and arrows alone: turn to an enemy off the screen, close in and destroy it", async ({
  page,
  game,
}) => {
  // The game's clock moves only between the pilot's decisions, so the flight is the same on any machine.
  await page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    window.gameMilliseconds = 0;
    window.requestAnimationFrame = (callback) => request(() => callback(window.gameMilliseconds));
  });
  const flyOn = () =>
    page.evaluate(async (milliseconds) => {
      window.gameMilliseconds += milliseconds;
      await new Promise(requestAnimationFrame);
      return window.ridgeline.snapshot();
    }, REACTION_MILLISECONDS);
  await game.open("seed=6");
  await game.onScreen("title");
  await page.keyboard.press("Enter");
  let seen = await game.onScreen("flight");
  while (seen.arrows.length === 0) seen = await flyOn();
  const [quarry] = seen.arrows[0].ids;

  const held = new Set();
  const hold = async (key, isDown) => {
    if (isDown === held.has(key)) return;
    held[isDown ? "add" : "delete"](key);
    await page.keyboard[isDown ? "down" : "up"](key);
  };
  let sweep = { side: 0, untilTick: 0 };
  // The list of enemies says only when to stop; all the steering is by the arrow.
  while (seen.enemies.some(({ id }) => id === quarry) && !seen.outcome) {
    const arrow = seen.arrows.find(({ ids }) => ids.includes(quarry));
    // An arrow goes when its enemy enters at the edge; a moment's more turning brings that to the middle.
    if (arrow) sweep = { side: Math.sign(arrow.x - seen.frame.width / 2), untilTick: seen.tick + 14 };
    const side = seen.tick < sweep.untilTick ? sweep.side : 0;
    await hold("ArrowLeft", side < 0);
    await hold("ArrowRight", side > 0);
    await hold("ArrowUp", side === 0);
    await hold("Space", !arrow);
    seen = await flyOn();
  }
  expect(seen.outcome).toBe(null);
  expect(seen.kills).toBeGreaterThan(0);
});

test("every enemy is either in the picture or has an arrow on its side", { tag: "@long" }, async ({
  game,
}) => {
  await game.open("mission=hunt&seed=5&autopilot");
  let arrowsSeen = 0;
  await game.until(({ enemies, arrows, viewProjection: m, frame, kills }) => {
    for (const {
      id,
      position: [x, y, z],
    } of enemies) {
      const [across, up, depth] = [0, 1, 3].map(
        (row) => m[row] * x + m[4 + row] * y + m[8 + row] * z + m[12 + row],
      );
      const arrow = arrows.find(({ ids }) => ids.includes(id));
      if (arrow?.ids[0] === id) expect(Math.sign(arrow.x - frame.width / 2)).toBe(Math.sign(across));
      else if (!arrow) expect(Math.max(Math.abs(across), Math.abs(up))).toBeLessThan(depth);
    }
    arrowsSeen += arrows.length;
    return kills >= 2 && arrowsSeen > 0;
  });
});

test("death leads to the summary, which a tapped Space or mouse does not skip, and Enter starts afresh", {
  tag: "@long",
}, async ({ page, game }) => {
  await game.hurry();
  await game.open("mission=hunt&seed=6");
  // Time stops for the presses, so a busy machine cannot put a rest between them.
  await page.evaluate(async () => {
    performance.now = () => 0;
    while (!window.ridgeline.snapshot().outcome) await new Promise(requestAnimationFrame);
    window.dispatchEvent(new PointerEvent("pointerdown"));
    for (const type of ["keydown", "keyup"]) window.dispatchEvent(new KeyboardEvent(type, { code: "Space" }));
  });
  await game.onScreen("debrief");
  await game.press("Space");
  await page.getByRole("button", { name: "Go again" }).click();
  expect(await game.snapshot()).toMatchObject({ screen: "debrief", outcome: "lost", player: { health: 0 } });
  await expect(page.getByRole("region", { name: "Summary" })).toContainText("Score");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(/^(Shot down|Hit) by a /);
  await page.keyboard.press("Enter");
  expect(await game.onScreen("flight")).toMatchObject({ outcome: null, kills: 0, player: { health: 100 } });
});

test("Escape pauses, and losing focus pauses and lets go of the keys", async ({ page, game }) => {
  await game.open("mission=hunt&seed=6");
  await game.onScreen("flight");
  await page.keyboard.press("Escape");
  const { tick } = await game.onScreen("paused");
  for (let frame = 0; frame < 5; frame++) expect((await game.onScreen("paused")).tick).toBe(tick);

  await page.keyboard.press("KeyP");
  await page.keyboard.down("ArrowUp");
  await game.until(({ player }) => player.speed > 70);
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await game.onScreen("paused");
  await page.keyboard.press("Escape");
  await game.until(({ screen, player }) => screen === "flight" && player.speed < 5);
});
