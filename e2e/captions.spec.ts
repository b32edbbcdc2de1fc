import { expect, test } from "./game.ts";

for (const kind of ["hint", "radio"])
  test(`a ${kind} caption is printed inside the label that the HUD kept for it`, async ({ page, game }) => {
    await game.hurry();
    await game.open("mission=school&autopilot");
    const { label, printed } = await (
      await page.waitForFunction((kind) => {
        const { frame, labels } = window.ridgeline.snapshot();
        const words = document.querySelector(`#captions .${kind} > span`);
        if (!words) return false;
        const label = labels.find(({ text }) => text === words.textContent);
        const picture = document.querySelector("#hud").getBoundingClientRect();
        const { left, top, right, bottom } = words.getBoundingClientRect();
        const scale = frame.width / picture.width;
        const printed = [left - picture.x, top - picture.y, right - picture.x, bottom - picture.y];
        return label && { label, printed: printed.map((pixels) => pixels * scale) };
      }, kind)
    ).jsonValue();
    await expect(page.locator("#captions p")).toBeVisible();
    const kept = [label.x, label.y, label.x + label.width, label.y + label.height];
    for (const [side, pixels] of printed.entries()) expect(Math.abs(pixels - kept[side])).toBeLessThan(2);
  });
