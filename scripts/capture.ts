/** `npm run capture` films the autopilot in the built game for the README, and photographs an import for docs/modding.md. */
import { writeFileSync } from "node:fs";
import { decode } from "fast-png";
import gifenc from "gifenc";
import { terrainForSeed } from "../src/content/catalogue.ts";
import { createWorld } from "../src/game/create-world.ts";
import { huntScenario, soloFlight } from "../src/game/spec/flight-spec.ts";
import { isFlightOver } from "../src/game/state/seats.ts";
import { step } from "../src/game/step.ts";
import { shippedModels, shippedTerrain } from "./checkout.ts";
import { openRig, runFrames, runToTick } from "./rig.ts";

const SEED = 0;
const FLIGHT = `mission=hunt&seed=${SEED}&autopilot`;
/** It starts `leadTicks` before the first salvo of at least this many missiles. */
const FILM = { missiles: 3, leadTicks: 170, frames: 360, framesPerPicture: 4, colours: 128 } as const;
const PREVIEW_TICKS = 200;
const SIZE = { width: 640, height: 400 };

/** The rules give the same flight here as in the browser. */
async function findSalvoTick(): Promise<number> {
  const id = terrainForSeed(SEED);
  const assets = { terrain: await shippedTerrain(id), models: shippedModels() };
  const world = createWorld(soloFlight(huntScenario(id), SEED, "normal"), assets);
  while (!world.events.some((event) => event.type === "salvo" && event.count >= FILM.missiles)) {
    if (isFlightOver(world)) throw new Error("This flight has no such salvo. Try another seed.");
    step(world, [null]);
  }
  return world.tick;
}

const fromTick = (await findSalvoTick()) - FILM.leadTicks;
const rig = await openRig(FLIGHT, SIZE);
const { page } = rig;
const film = gifenc.GIFEncoder();
await runToTick(page, fromTick);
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
await page.getByRole("button", { name: "Make" }).click();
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
