/** `npm run gallery` also draws the pictures in docs/hud.md: each symbol by itself, and fights from a late wave. */

import { DEFAULT_OPTIONS, FlightView, type Options } from "../src/app/flight/flight-view.ts";
import { createWorld } from "../src/game/create-world.ts";
import type { Conditions } from "../src/game/spec/conditions.ts";
import { huntScenario, soloFlight } from "../src/game/spec/flight-spec.ts";
import { helicopterOf } from "../src/game/state/seats.ts";
import { step } from "../src/game/step.ts";
import { PALETTE } from "../src/hud/drawing/palette.ts";
import { drawIcon } from "../src/hud/drawing/shapes.ts";
import { Surface } from "../src/hud/drawing/surface.ts";
import { drawArrow, drawHalo, type Kind } from "../src/hud/markers/arrows.ts";
import { createMark, type Mark } from "../src/hud/markers/mark.ts";
import { channel, hex, mixPixels } from "../src/math/colour.ts";
import { atmosphereOf } from "../src/render/landscape/atmosphere.ts";
import { Frame } from "../src/render/raster/frame.ts";
import { buildRenderer, savePicture, shippedModels, shippedTerrain } from "./checkout.ts";

const TILE = { pixels: 32, zoom: 3, backdrop: hex(0x5880a8) };
const CROWDED_WAVE = 8;
const WARM_UP_STEPS = 400;

function save(
  name: string,
  backdrop: (index: number) => number,
  { pixels, width, height }: Surface,
  zoom: number,
): void {
  const mixed = pixels.map((pixel, index) =>
    mixPixels(backdrop(index), pixel | 0xff000000, channel(pixel, 3) / 255),
  );
  savePicture(`docs/pictures/hud-${name}.png`, mixed, width, height, zoom);
}

function markAt(metres: number, isBehind = false): Mark {
  return {
    ...createMark(),
    point: { x: TILE.pixels / 2, y: TILE.pixels / 2 },
    way: { x: 1, y: 0 },
    metres,
    isBehind,
  };
}

const arrow =
  (kind: Kind, fill: number, mark = markAt(150)) =>
  (tile: Surface) =>
    drawArrow(tile, mark, kind, fill);
const SYMBOLS: Readonly<Record<string, (tile: Surface) => void>> = {
  air: arrow("air", 1),
  ground: arrow("ground", 1),
  missile: arrow("missile", 1),
  objective: arrow("objective", 1),
  friend: arrow("friend", 1),
  unaware: arrow("ground", 0),
  locking: arrow("ground", 0.5),
  far: arrow("air", 1, markAt(900)),
  behind: arrow("air", 1, markAt(150, true)),
  "halo-near": (tile) => drawHalo(tile, markAt(100), "air", 1),
  "halo-far": (tile) => drawHalo(tile, markAt(900), "air", 1),
  hidden: (tile) => drawIcon(tile, "wedge", TILE.pixels / 2, TILE.pixels / 2, PALETTE.ground),
  quiet: (tile) => drawArrow(tile, markAt(150), "ground", 0, PALETTE.ground, false),
  "off-guard": (tile) => drawIcon(tile, "offGuard", TILE.pixels / 2, TILE.pixels / 2, PALETTE.friend),
  lock: (tile) => {
    drawIcon(tile, "lock", TILE.pixels / 2, TILE.pixels / 2, PALETTE.bright);
    drawIcon(tile, "lock", TILE.pixels / 2, TILE.pixels / 2, PALETTE.danger, 0.6);
  },
  "wind-up": (tile) => drawIcon(tile, "windUp", TILE.pixels / 2, TILE.pixels / 2, PALETTE.bright),
  wall: (tile) => drawIcon(tile, "pullUp", TILE.pixels / 2, TILE.pixels / 2, PALETTE.danger),
  impact: (tile) => drawIcon(tile, "impact", TILE.pixels / 2, TILE.pixels / 2, PALETTE.reward),
};
for (const [name, draw] of Object.entries(SYMBOLS)) {
  const tile = new Surface(TILE.pixels, TILE.pixels);
  draw(tile);
  save(name, () => TILE.backdrop, tile, TILE.zoom);
}

interface Fight {
  readonly terrain: string;
  readonly hour: Conditions["hour"];
  readonly width: number;
  readonly options?: Partial<Options>;
}

const FIGHTS: Readonly<Record<string, Fight>> = {
  snow: { terrain: "peaks", hour: "day", width: 320 },
  "night-vision": {
    terrain: "valley",
    hour: "night",
    width: 466,
    options: { hasNightVision: true, style: "both", instruments: "full" },
  },
  map: { terrain: "canyon", hour: "day", width: 320, options: { showsMap: true } },
};
const models = shippedModels();
for (const [name, { terrain: id, hour, width, options }] of Object.entries(FIGHTS)) {
  const terrain = await shippedTerrain(id);
  const renderer = buildRenderer(terrain, atmosphereOf({ hour, weather: "clear" }), models);
  const world = createWorld(soloFlight(huntScenario(id), 4, "normal"), { terrain, models });
  if (world.mission.type === "hunt") world.mission.wave = CROWDED_WAVE;
  const flightView = new FlightView(renderer, world, world.seats[0], "cockpit");
  const player = helicopterOf(world, world.seats[0]);
  const [frame, surface] = [new Frame(renderer.kernel, width, 200), new Surface(width, 200)];
  const { aiming, announcer } = flightView.hud;
  const isMoment = (): boolean =>
    aiming.target?.unit.aircraft === null && aiming.hasClearShot && !announcer.message;
  while (world.tick < WARM_UP_STEPS || !isMoment()) {
    if (world.seats[0].outcome) throw new Error(`The fight for ${name} ended before its moment`);
    player.health = player.spec.health;
    step(world, [null]);
    flightView.update();
  }
  for (let frames = 0; frames < 4; frames++) {
    step(world, [null]);
    flightView.update();
    flightView.draw(frame, surface, 1, { ...DEFAULT_OPTIONS, ...options });
  }
  save(name, (index) => frame.colours.view[index], surface, 2);
}
