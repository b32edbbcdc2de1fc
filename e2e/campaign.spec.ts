import { readFile } from "node:fs/promises";
import { ORRIN, STOPS } from "../assets/orrin.ts";
import { PROGRESS } from "../src/storage/progress.ts";
import { writeSave } from "../src/storage/save-format.ts";
import { expect, test } from "./game.ts";

test("from the title through a briefing to a win, its replay, and no medal kept for the autopilot", {
  tag: "@long",
}, async ({ page, game }) => {
  const school = page.getByRole("button", { name: "Flight school" });
  await game.hurry();
  await game.open("seed=6&autopilot");
  await game.onScreen("title");
  await game.press("ArrowUp", "ArrowUp", "ArrowUp", "Enter");
  await expect(school).toBeFocused();
  await expect(school).toHaveAccessibleName(/no medal/);
  await game.press("Enter");
  await game.onScreen("briefing");
  await expect(page.getByRole("img", { name: "Map of the route" })).toBeVisible();
  const order = await page.getByRole("listitem").locator("span").first().textContent();

  await game.press("Enter", "Escape");
  await expect(page.getByRole("listitem").first()).toContainText(order);
  await game.press("Escape");
  await expect(page.locator("#captions kbd").first()).toBeVisible();
  const end = await game.onScreen("debrief");
  expect(end.outcome).toBe("won");
  await expect(page.getByRole("heading", { name: /medal/ })).toBeVisible();
  await expect(page.getByRole("img", { name: "Map of the path flown" })).toBeVisible();

  await page.getByRole("button", { name: "Watch replay" }).click();
  expect((await game.onScreen("replay")).outcome).toBe(null);
  await game.press("ArrowRight", "ArrowRight", "ArrowRight");
  const again = await game.until(({ tick }) => tick === end.tick);
  expect(again).toMatchObject({ outcome: "won", kills: end.kills, player: { heading: end.player.heading } });
  await game.press("Escape");
  await game.onScreen("debrief");
  await game.press("KeyR");
  expect((await game.onScreen("flight")).outcome).toBe(null);

  await page.reload();
  await game.choose("Missions");
  await expect(school).toHaveAccessibleName(/no medal/);
});

test("free flight at a chosen hour has no enemy, and its replay flies as the keys did", {
  tag: "@long",
}, async ({ page, game }) => {
  await game.open("seed=0");
  await game.choose("More", "Free flight");
  await game.press("ArrowDown", "ArrowRight");
  await expect(page.getByRole("spinbutton", { name: "Hour" })).toHaveAttribute("aria-valuetext", "dusk");
  await game.press("Enter");
  const start = await game.onScreen("flight");
  await page.keyboard.down("ArrowRight");
  expect((await game.until(({ tick }) => tick > start.tick + 40)).enemies).toEqual([]);
  await page.keyboard.up("ArrowRight");
  await game.press("Escape", "Backspace");
  const end = await game.onScreen("debrief");
  expect(end.player.heading).not.toBe(start.player.heading);

  await game.press("Tab", "Enter");
  const again = await game.until(({ screen, tick }) => screen === "replay" && tick === end.tick);
  expect(again.player).toMatchObject({ heading: end.player.heading, speed: end.player.speed });
});

test("progress goes out as a file and comes back in; a wrong file is refused, and a damaged save is kept", async ({
  page,
  game,
}) => {
  const bringIn = async (text) => {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      page.getByRole("button", { name: "Import" }).click(),
    ]);
    await chooser.setFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) });
  };
  const takeOut = async (name = "Export") => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name }).click(),
    ]);
    return readFile(await download.path(), "utf8");
  };
  // Playwright takes a moment to begin catching file dialogues, and would miss the first.
  page.on("filechooser", () => {});
  await page.addInitScript(() => localStorage.setItem("ridgeline.progress", "{broken"));
  await game.open("seed=0");
  await expect(page.getByRole("alert")).toContainText("set aside");
  await game.choose("More", "Progress");
  await page.getByRole("button", { name: "Dismiss" }).click();
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await takeOut("Download set-aside save")).toBe("{broken");
  const save = (await takeOut()).replace(
    '"hunts": {}',
    '"hunts": { "valley": { "score": 4321, "wave": 7 } }',
  );

  await bringIn("<b>not a save</b>");
  await expect(page.getByRole("status")).toContainText("cannot be imported");
  await bringIn(save);
  await expect(page.getByRole("row", { name: "Green Valleys 4321 7" })).toBeVisible();
  expect(JSON.parse(await takeOut())).toEqual(JSON.parse(save));
  await game.press("Escape", "Escape");
  await expect(page.getByText("4321, wave 7")).toBeVisible();
});

test("a won campaign's map opens a briefing, and its ending leads on to an operation", {
  tag: "@long",
}, async ({ page, game }) => {
  const missions = { "final-account": { medal: "gold", score: 4321, seconds: 200 } };
  await page.addInitScript(
    (save) => localStorage.setItem("ridgeline.progress", save),
    writeSave(PROGRESS, { missions, hunts: {} }),
  );
  await game.open("seed=0");
  await game.choose("Missions", "See the ending");
  await game.onScreen("ending");
  await expect(page.getByRole("heading", { name: "Miller" })).toBeVisible();
  await game.press("Enter");
  await expect(page.getByRole("heading", { name: "Driver" })).toBeVisible();
  await game.press("Escape");
  await expect(page.getByText("4321")).toBeVisible();
  await game.press("Escape");

  const map = page.getByRole("img", { name: /Map of Orrin. The Tithe holds 11/ });
  const box = await map.locator("..").boundingBox();
  const scale = Math.min(box.width / ORRIN.width, box.height / ORRIN.height);
  const { x, z } = STOPS["toll-bridge"];
  await page.mouse.click(
    box.x + box.width / 2 + (x - ORRIN.width / 2) * scale,
    box.y + box.height / 2 + (z - ORRIN.height / 2) * scale,
  );
  await expect(page.getByRole("heading", { name: "Toll Bridge" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Lantern" })).toBeVisible();
  await game.choose("Back", "See the ending", "Skip", "Fly an operation");
  await game.onScreen("operation");
});
