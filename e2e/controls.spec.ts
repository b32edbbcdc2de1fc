import { expect, test } from "./game.ts";

const PAD = { a: 0, b: 1, start: 9, r3: 11, up: 12, down: 13 };
const button = (page, name) => page.getByRole("button", { name });
const turned = (from, to) => Math.sin(to.player.heading - from.player.heading);

async function openControls(game) {
  await game.open("seed=0");
  await game.onScreen("title");
  await game.choose("More", "Settings", "Controls");
  await game.onScreen("controls");
}

test("a rebound key shows its conflict, survives a reload, flies, and can be reset", {
  tag: "@long",
}, async ({ page, game }) => {
  await openControls(game);
  await game.press("Enter", "KeyR");
  await expect(page.getByText("R is both Forward and Higher.")).toBeVisible();
  await game.press("Enter", "Escape", "Enter", "KeyK");
  await expect(button(page, "Forward, key 1: K")).toBeFocused();

  await page.reload();
  await game.onScreen("title");
  await expect(page.locator(".main-keys kbd").first()).toHaveText("K");
  await game.press("ArrowUp");
  await expect(button(page, "More")).toBeFocused();
  await game.choose("Missions", "Flight school");
  await button(page, /^Fly/).click();
  await expect(page.locator(".hint")).toContainText("Hold K to fly");
  await page.keyboard.down("KeyK");
  await game.until(({ player }) => player?.speed > 20);

  await game.press("Escape");
  for (const name of ["Settings", "Controls", "Reset", "Reset", /^Back$/, /^Back$/])
    await button(page, name).click();
  await expect(page.getByText("Up Down / W S")).toBeVisible();
});

test("keys are named as the keyboard's layout prints them", async ({ page, game }) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"]]);
  });
  await openControls(game);
  await expect(button(page, "Forward, key 2: Z")).toBeVisible();
});

test("the mouse turns and shows a crosshair once it is really moved, and until the keys take over", async ({
  page,
  game,
}) => {
  const body = page.locator("body");
  await game.open("mission=school");
  const start = await game.onScreen("flight");
  await page.mouse.move(600, 200);
  await page.mouse.move(606, 204);
  const knocked = await game.until(({ tick }) => tick > start.tick + 40);
  expect(turned(start, knocked)).toBeCloseTo(0);
  await expect(body).toHaveCSS("cursor", "none");

  await page.mouse.move(520, 200, { steps: 4 });
  await game.until((seen) => turned(start, seen) > 0.3);
  await expect(body).toHaveCSS("cursor", /crosshair/);
  await page.keyboard.down("ArrowLeft");
  await expect(body).toHaveCSS("cursor", "none");
});

test("a gamepad works the menus, is rebound and flies, and unplugging it pauses", async ({ page, game }) => {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  /** Down for exactly one frame, however long that takes, so that it never repeats. */
  const tap = (index) =>
    page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        window.pad.buttons[index].pressed = pressed;
        await new Promise(requestAnimationFrame);
      }
    }, index);
  const push = (...axes) => page.evaluate((axes) => Object.assign(window.pad, { axes }), axes);

  await game.open("seed=0");
  await game.onScreen("title");
  for (const index of [PAD.up, PAD.a, PAD.down, PAD.down, PAD.a]) await tap(index);
  await game.onScreen("settings");
  for (const index of [PAD.up, PAD.up, PAD.a]) await tap(index);
  await game.onScreen("controls");
  const fire = button(page, "Fire, button 1");
  for (const [index, name] of [
    [PAD.start, "RT"],
    [PAD.b, "B"],
    [PAD.b, "-"],
    [PAD.r3, "R3"],
  ]) {
    await tap(PAD.a);
    await expect(fire).toHaveText("Press");
    await tap(index);
    await expect(fire).toHaveText(name);
  }
  for (const index of [PAD.b, PAD.b, PAD.b]) await tap(index);
  await expect(page.locator(".main-keys kbd")).toHaveText(["L stick", "R3", "LB", "LT", "A"]);
  await tap(PAD.down);
  await tap(PAD.a);
  const start = await game.onScreen("flight");
  await push(0.6, -1, 0, 0);
  await game.until((seen) => seen.player.speed > 20 && turned(start, seen) > 0.3);
  await tap(PAD.start);
  await game.onScreen("paused");
  await tap(PAD.start);
  await game.onScreen("flight");
  await page.evaluate(() => Object.assign(window, { pad: null }));
  await game.onScreen("paused");
  await expect(page.getByText("Hold X")).toBeVisible();
});

for (const [shape, viewport, tag] of [
  ["on its side", { width: 844, height: 390 }, []],
  ["upright", { width: 390, height: 844 }, ["@long"]],
]) {
  test.describe(`a phone ${shape}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

    test("flies by two thumbs, on controls that hide no arrow", { tag }, async ({ page, game }) => {
      const screen = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      const centreOf = async (locator, id) => {
        const { x, y, width, height } = await locator.boundingBox();
        return { id, x: x + width / 2, y: y + height / 2 };
      };
      await game.open("seed=0");
      await game.onScreen("title");
      await button(page, "Hunt").tap();
      const start = await game.onScreen("flight");
      const stick = await centreOf(page.locator(".gate"), 0);
      const popUp = await centreOf(button(page, "Pop up"), 1);
      await touch("touchStart", stick, popUp);
      await touch(
        "touchMove",
        { id: 0, x: stick.x + 40, y: stick.y },
        await centreOf(button(page, "Fire"), 1),
      );
      await expect(page.locator(".held[role=button]")).toHaveText(["Pop up", "Fire"]);

      const picture = await page.locator("#hud").boundingBox();
      const controls = await page.locator(".touch [role=button]:visible, .gate").evaluateAll((all) =>
        all.map((each) => ({
          ...each.getBoundingClientRect().toJSON(),
          layer: getComputedStyle(each).zIndex,
        })),
      );
      expect(Math.min(...controls.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(
        44,
      );
      await expect(page.locator("#hud")).toHaveCSS("z-index", "1");
      const boxes = controls.filter(({ layer }) => layer !== "auto");
      const places = [];
      const seen = { risen: false, turned: false };
      await game.until((now) => {
        const size = picture.width / now.frame.width;
        places.push(...now.arrows.map(({ x, y }) => [picture.x + x * size, picture.y + y * size]));
        seen.risen ||= now.player.position[1] > start.player.position[1] + 10;
        seen.turned ||= turned(start, now) > 0.5;
        return seen.risen && seen.turned && places.length > 30;
      });
      const isCovered = ([x, y]) =>
        boxes.some((box) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height);
      expect(places.filter(isCovered)).toEqual([]);

      await touch("touchEnd");
      await expect(page.locator(".held")).toHaveCount(0);
      await button(page, "Pause").tap();
      await game.onScreen("paused");
      await button(page, "Resume").tap();
      await game.onScreen("flight");
    });
  });
}

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("the title of a phone on its side shows every choice, and the helicopter between them", async ({
    page,
    game,
  }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await game.open("seed=0");
    await game.onScreen("title");
    for (const control of await page.locator("nav .control").all()) {
      const { x, y, width, height } = await control.boundingBox();
      expect(y + height).toBeLessThanOrEqual(390);
      expect(Math.abs(x + width / 2 - 422) - width / 2).toBeGreaterThan(100);
    }
  });

  test("a tablet's read-outs are drawn over its controls, but the map is not", async ({ page, game }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await game.open("mission=school");
    await game.onScreen("flight");
    await expect(button(page, "Map")).toBeHidden();
    await button(page, "More").tap();
    for (let views = 0; views < 2; views++) {
      await expect(page.locator("#hud")).toHaveCSS("z-index", "1");
      await button(page, "Map").tap();
      await expect(page.locator("#hud")).toHaveCSS("z-index", "auto");
      await game.press("KeyV");
      await page.touchscreen.tap(640, 300);
      await button(page, "Map").tap();
    }
  });
});
