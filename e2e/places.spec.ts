import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { withServers } from "../src/content/servers.ts";
import { cells } from "../tests/content/map-files.ts";
import { alps, feature, startPlaceServers } from "../tests/content/place-servers.ts";
import { inDegrees, tiffOf } from "../tests/content/tiff-writer.ts";
import { drop } from "./drop.ts";
import { test as base, expect } from "./game.ts";

const test = base.extend({
  /** The game is pointed at them before it opens. */
  servers: async ({ site }, use) => {
    const servers = await startPlaceServers();
    const html = withServers(readFileSync("dist/index.html", "utf8"), servers);
    site.overrides.set("/", (_, response) =>
      response.writeHead(200, { "content-type": "text/html" }).end(html),
    );
    await use(servers);
    servers.close();
  },
});

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

test("a place is found, moved, sized and flown by keyboard, and its link then opens it with no server", async ({
  page,
  game,
  servers,
}) => {
  servers.features = [feature("<b>Cervino</b>", 45.9764, 7.6586, { country: "Italy" })];
  await game.open("seed=1");
  await game.choose("Make", "Fly anywhere", "Find a place");
  await expect(page.getByText(`A name is sent to ${servers.host}`)).toBeVisible();
  await page.keyboard.type("Cervino west");
  expect(servers.requests).toEqual([]);
  await game.press("Enter");
  await expect(page.getByRole("heading")).toHaveText("<b>Cervino< b>");
  await game.press("ArrowUp", "Enter", "ArrowUp", "Enter", "ArrowUp", "ArrowUp", "ArrowLeft");
  await expect(page.getByText("45.99N 7.66E")).toBeVisible();
  await game.press("Enter");
  const start = await game.onScreen("flight");

  servers.requests.length = 0;
  await game.open("seed=1&mission=hunt&place=45.9899,7.6586,10");
  expect((await game.onScreen("flight")).player.heading).toBeCloseTo(start.player.heading, 2);
  expect(servers.requests).toEqual([]);
});

test("a friend's link opens an operation on its place, which is credited and shared", {
  tag: "@long",
}, async ({ page, game, servers }) => {
  await game.open("operation=5&place=45.9764,7.6586&name=Horn");
  await expect(page.getByText(`From ${servers.host}`)).toBeVisible();
  await game.onScreen("war-map");
  await game.press("Escape", "Escape");
  await game.choose("Make", "Fly anywhere", "Horn", "Credits");
  await expect(page.getByText("U.S. Geological Survey")).toBeVisible();
  await expect(page.getByRole("button", { name: "Copy link" })).toBeVisible();
  await game.press("Escape");
  await game.choose("Find a place");
  await expectAccessible(page);
  servers.ground = () => -4000;
  await game.choose("Bora Bora");
  await expect(page.getByText("This square is open sea")).toBeVisible();
  await expectAccessible(page);
});

test("a square of a survey too large to hold is dragged into place and kept", { tag: "@long" }, async ({
  page,
  game,
}) => {
  const valueAt = (x, y) => alps(46.4 - y / 10_800, 7.2 + x / 10_800);
  const survey = { width: 9000, height: 9000, type: "int16", valueAt, sharedRow: (y) => y - (y % 300) };
  await game.open();
  await game.onScreen("title");
  await drop(page, { "vast.tif": tiffOf([{ ...survey, tags: inDegrees(7.2, 46.4, 1 / 10_800) }]) });
  await expect(page.getByText("45.93N 7.67E")).toBeVisible();
  const map = page.getByRole("img", { name: "A map of the square" });
  await map.dragTo(map, { sourcePosition: { x: 100, y: 50 }, targetPosition: { x: 20, y: 50 } });
  await expect(page.getByText("45.93N 7.75E")).toBeVisible();
  await game.choose("Keep");
  await expect(page.getByText("Kept the terrain vast.")).toBeVisible();
});

test("the player gives the type and width of a headerless file that looks like no ground", {
  tag: "@long",
}, async ({ page, game }) => {
  await game.open();
  await game.onScreen("title");
  await drop(page, {
    "noise.raw": Uint8Array.from(
      cells(64, 64, (x, y) => (x * x * 7919 + y * y * 104_729 + x * y * 613) % 251),
    ),
  });
  await expect(page.getByText("No reading of its 4096 bytes looks like ground")).toBeVisible();
  await page.getByRole("spinbutton", { name: "Width" }).press("ArrowRight");
  await expect(page.getByText("128 x 32, from")).toBeVisible();
});

test("a link whose ground does not come offers to try again, and then opens its war", {
  tag: "@long",
}, async ({ page, game, servers }) => {
  servers.ground = () => -4000;
  await game.open("operation=5&place=45.9764,7.6586");
  await expect(page.getByRole("button", { name: "Try again" })).toBeFocused();
  servers.ground = alps;
  await Promise.all([page.waitForEvent("load"), game.press("Enter")]);
  await game.onScreen("war-map");
});
