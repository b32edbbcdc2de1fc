/** `npm run capture` films the autopilot for the README, and photographs an import for docs/modding.md. It needs ffmpeg. */
import { execFileSync } from "node:child_process";
import { PNG } from "pngjs";
import { terrainForSeed } from "../src/content/catalogue.ts";
import { createWorld } from "../src/game/create-world.ts";
import { bearing, rangeMetres } from "../src/game/sensors/sight.ts";
import { huntScenario, soloFlight } from "../src/game/spec/flight-spec.ts";
import { helicopterOf, isFlightOver } from "../src/game/state/seats.ts";
import type { World } from "../src/game/state/world.ts";
import { step } from "../src/game/step.ts";
import { shippedModels, shippedTerrain } from "./checkout.ts";
import { openRig, runFrames, runToTick } from "./rig.ts";

const SEED = 2;
const FLIGHT = `mission=hunt&seed=${SEED}&autopilot`;
/** The film has one shot for each of the flight's first kills that are near and straight ahead. */
const KILLS = { count: 2, withinMetres: 110, withinRadians: 0.3 } as const;
const SHOT = { leadTicks: 72, pictures: 32, framesPerPicture: 4 } as const;
const COLOURS = 192;
const PREVIEW_TICKS = 200;
const SIZE = { width: 640, height: 400 };

function hasCloseKill(world: World): boolean {
  const player = helicopterOf(world, world.seats[0]);
  return world.events.some((event) => {
    const unit = event.type === "destroyed" && world.unitsById.get(event.unitId);
    return (
      unit &&
      rangeMetres(player, unit) < KILLS.withinMetres &&
      Math.abs(bearing(player, unit.body.position)) < KILLS.withinRadians
    );
  });
}

/** The rules give the same flight here as in the browser. */
async function findKillTicks(): Promise<number[]> {
  const id = terrainForSeed(SEED);
  const assets = { terrain: await shippedTerrain(id), models: shippedModels() };
  const world = createWorld(soloFlight(huntScenario(id), SEED, "normal"), assets);
  const ticks: number[] = [];
  while (ticks.length < KILLS.count) {
    if (isFlightOver(world)) throw new Error("This flight has too few close kills. Try another seed.");
    step(world, [null]);
    if (hasCloseKill(world)) ticks.push(world.tick);
  }
  return ticks;
}

/** An animated PNG, unlike a GIF, is little larger for each of the game's pixels being four of its own. */
function saveFilm(path: string, pictures: readonly Buffer[]): void {
  const pixels = Buffer.concat(pictures.map((picture) => PNG.sync.read(picture).data));
  const source = `-f rawvideo -pix_fmt rgba -s ${SIZE.width}x${SIZE.height} -r ${60 / SHOT.framesPerPicture} -i -`;
  const palette = `split[a][b];[a]palettegen=${COLOURS}:0[p];[b][p]paletteuse=dither=none`;
  const options = `${source} -lavfi ${palette} -plays 0 -compression_level 9 -f apng`;
  execFileSync("ffmpeg", [...options.split(" "), "-loglevel", "error", "-y", path], { input: pixels });
}

const killTicks = await findKillTicks();
const rig = await openRig(FLIGHT, SIZE);
const { page } = rig;
await page.addStyleTag({ content: "#captions { opacity: 0 }" });
const pictures: Buffer[] = [];
for (const tick of killTicks) {
  await runToTick(page, tick - SHOT.leadTicks);
  for (let count = 0; count < SHOT.pictures; count++) {
    await runFrames(page, SHOT.framesPerPicture);
    pictures.push(await page.screenshot());
  }
}
// A viewer that shows only the first picture gets the last kill.
const first = pictures.length - SHOT.pictures + SHOT.leadTicks / SHOT.framesPerPicture + 1;
saveFilm("docs/pictures/hunt.png", [...pictures.slice(first), ...pictures.slice(0, first)]);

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
