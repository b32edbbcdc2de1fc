import { expect, test } from "./game.ts";

test("a mission is made, flown, reloaded and shared, and its words stay text for the friend", async ({
  page,
  game,
  site,
}) => {
  const title = "<i>Mine</i>";
  await game.open("seed=3&terrain=valley");
  await game.choose("Make");
  expect(site.served.filter(({ path }) => path.includes("editor"))).toEqual([]);
  await game.choose("Mission editor", "New mission");
  await game.onScreen("editor");

  // By the keyboard alone: the crosshair is in the middle of the view.
  await page.getByRole("button", { name: "Jets", exact: true }).press("Enter");
  await game.press("Enter");
  await game.choose("Triggers", "\\+ Add a trigger", "\\+ radio line");
  await expect(page.getByRole("region", { name: "Faults" })).toContainText("radio text is empty");
  await page.getByRole("region", { name: "trigger 1" }).getByLabel("text").fill("Press on, please");
  await page.getByLabel("send", { exact: true }).selectOption("jets");
  await game.choose("Mission$");
  await page.getByLabel("title").fill(title);
  await game.press("Escape", "KeyP");
  await game.onScreen("flight");
  await game.press("KeyP");
  await expect(page.getByLabel("title")).toHaveValue(title);

  await page.reload();
  await game.choose("Share");
  const link = await page.getByLabel("The link").inputValue();
  await page.goto("about:blank");
  await page.goto(link.replace("#", "?probe#"));
  await game.onScreen("briefing");
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
  await game.choose("Edit a copy", "Triggers");
  await expect(page.getByRole("button", { name: "Remove jets" })).toBeVisible();
});
