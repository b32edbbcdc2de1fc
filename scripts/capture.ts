/** `npm run capture` films the autopilot in the built game for the README, and photographs an import for docs/modding.md. */
import { writeFileSync } from "node:fs";
import { decode } from "fast-png";
import gifenc from "gifenc";
import { openRig, runFrames, runToTick } from "./rig.ts";

const FLIGHT = "mission=hunt&seed=0&autopilot";
const FILM = { fromTick: 1884, frames: 452, framesPerPicture: 4, colours: 128 } as const;
const PREVIEW_TICKS = 200;
const SIZE = { width: 640, height: 400 };

const rig = await openRig(FLIGHT, SIZE);
const { page } = rig;
const film = gifenc.GIFEncoder();
await runToTick(page, FILM.fromTick);
for (let frame = 0; frame < FILM.frames; frame += FILM.framesPerPicture) {
  await runFrames(page, FILM.framesPerPicture);
  const { data, channels } = decode(await page.screenshot());
  const rgba = new Uint8Array(4 * SIZE.width * SIZE.height).map((_, at) =>
    at % 4 === 3 ? 255 : data[(at >> 2) * channels + (at % 4)],
  );
  const palette = gifenc.quantize(rgba, FILM.colours);
  const delay = (1000 * FILM.framesPerPicture) / 60;
  film.writeFrame(gifenc.applyPalette(rgba, palette), SIZE.width, SIZE.height, { palette, delay });
}
film.finish();
writeFileSync("docs/pictures/hunt.gif", film.bytes());

await page.setViewportSize({ width: 1280, height: 800 });
await page.goto(page.url().replace(FLIGHT, "seed=6"));
await page.getByRole("button", { name: "Fly anywhere" }).click();
const choosing = page.waitForEvent("filechooser");
await page.getByRole("button", { name: "Add files" }).click();
await (await choosing).setFiles("docs/example/hills.png");
await page.getByText("Painting").waitFor();
await page.keyboard.press("ArrowRight");
await page.getByText("Painting").waitFor({ state: "hidden" });
await page.locator("body[data-screen=imports]").waitFor({ state: "attached" });
await runFrames(page, PREVIEW_TICKS);
await page.screenshot({ path: "docs/pictures/import.png" });
await rig.close();
