import { readFileSync } from "node:fs";
import { hills, tiff } from "../../tests/content/map-files.ts";
import { hashInNode } from "../checkpoint.ts";
import { drop } from "../drop.ts";
import { expect, test } from "./safari.ts";

test("keys fly and turn, the picture is drawn, and Escape pauses", async ({ safari }) => {
  await safari.open("seed=6");
  await safari.onScreen("title");
  await safari.press("Enter");
  const start = await safari.onScreen("flight");
  await safari.hold("ArrowUp");
  await safari.until(({ player }) => player.speed > 20);
  await safari.hold("ArrowRight");
  await safari.until(({ player }) => Math.abs(player.heading - start.player.heading) > 0.5);
  const colours = await safari.evaluate(() => {
    const { width, height } = document.getElementById("world");
    const { data } = document.getElementById("world").getContext("2d").getImageData(0, 0, width, height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  expect(colours).toBeGreaterThan(100);
  await safari.press("Escape");
  await safari.onScreen("paused");
});

test("the autopilot's flight has the same checkpoint as in Node", async ({ safari }) => {
  await safari.open("mission=hunt&seed=1&autopilot");
  const { checkpoint } = await safari.until(({ checkpoint, kills }) => checkpoint && kills > 0);
  expect(checkpoint.hash).toBe(await hashInNode(1, checkpoint.tick));
});

test("a setting is saved", async ({ safari }) => {
  const effects = () =>
    safari.evaluate(() => document.querySelector("[aria-label=Effects] .value").textContent);
  for (const volume of ["80%", "70%"]) {
    await safari.open();
    await safari.click("More");
    await safari.click("Settings");
    await expect.poll(effects).toBe(volume);
    await safari.press("ArrowLeft");
  }
});

// A driven WebKit is a private window, which stores no files, so imports last only as long as the page.
test("a GeoTIFF is previewed, kept and flown over", async ({ safari }) => {
  await safari.open();
  await safari.onScreen("title");
  await drop(safari, { "survey.tif": tiff(120, 100, (x, y) => 500 * hills(x, y)) });
  await safari.shows("120 x 100");
  await safari.click("Keep");
  await safari.shows("will forget survey");
  await safari.click("survey");
  await safari.click("Free flight");
  await safari.onScreen("flight");
});

test("the example's mission, terrain and model are imported and flown", async ({ safari }) => {
  const names = ["raid.json", "hills.png", "gatehouse.map"];
  await safari.open();
  await safari.onScreen("title");
  await drop(safari, Object.fromEntries(names.map((name) => [name, readFileSync(`docs/example/${name}`)])));
  await safari.click("Keep");
  await safari.click("raid");
  await safari.click("Briefing");
  await safari.onScreen("briefing");
  await safari.press("Enter");
  expect((await safari.onScreen("flight")).enemies.map(({ kind }) => kind)).toContain("target");
});
