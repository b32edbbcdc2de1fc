/** The two drawing benchmarks. Both follow the autopilot through the same Hunt, and give the baseline the same eye. */

import { DEFAULT_OPTIONS, FlightView } from "../../src/app/flight/flight-view.ts";
import { step } from "../../src/game/step.ts";
import { Surface } from "../../src/hud/drawing/surface.ts";
import { DEGREE } from "../../src/math/angle.ts";
import { hex } from "../../src/math/colour.ts";
import { UNITS_PER_METRE } from "../../src/render/landscape/ground-maps.ts";
import { loadSteps } from "../../src/render/landscape/march-steps.ts";
import type { TerrainRenderer } from "../../src/render/landscape/terrain-renderer.ts";
import { Frame } from "../../src/render/raster/frame.ts";
import { CELL_METRES, GRID_CELLS } from "../../src/terrain/terrain.ts";
import { huntSetup, playerOf, startHunt } from "../fixtures.ts";
import { Baseline, DISTANCES } from "./baseline.ts";
import { race } from "./race.ts";

const SKY = hex(0x80b0f0);
const SEED = 6;
const FIGHT = { firstWave: 4, leastBank: 8 * DEGREE, leastEnemies: 3 };

/** The baseline gets the game's own heights and lit colours, in the layout that suits it best. */
function baselineFor(renderer: TerrainRenderer, width: number, height: number): Baseline {
  const [mipmap] = renderer.ground.maps.mipmaps;
  const at = (cell: number) => cell + Math.floor(cell / GRID_CELLS);
  const water = Math.round(renderer.terrain.waterLevelMetres * UNITS_PER_METRE);
  const heights = new Uint16Array(GRID_CELLS ** 2).map((_, cell) =>
    Math.max(water, mipmap.heights.view[at(cell)]),
  );
  const colours = new Uint32Array(GRID_CELLS ** 2).map((_, cell) => mipmap.colours.view[at(cell)]);
  return new Baseline(heights, colours, UNITS_PER_METRE * CELL_METRES, width, height);
}

function viewOf({ position, attitude }) {
  return {
    x: position[0] / CELL_METRES,
    z: position[2] / CELL_METRES,
    height: position[1] / CELL_METRES,
    heading: attitude.heading,
  };
}

/** Returns the flight, and a function that flies on to its next banking moment among enemies. */
function bankingFight(renderer: TerrainRenderer) {
  const world = startHunt(huntSetup(renderer.terrain, SEED));
  world.mission.wave = FIGHT.firstWave - 1;
  const flightView = new FlightView(renderer, world, world.seats[0], "cockpit");
  const player = playerOf(world);
  const advance = () => {
    do {
      player.health = player.spec.health;
      player.aircraft.fuel = 1;
      step(world, [null]);
      flightView.update();
    } while (
      Math.abs(player.attitude.bank) < FIGHT.leastBank ||
      flightView.hud.contacts.length < FIGHT.leastEnemies
    );
  };
  return { flightView, player, advance };
}

export function benchMarch(renderer: TerrainRenderer, width: number, height: number, rounds: number) {
  const { kernel, terrain } = renderer;
  const { player, advance } = bankingFight(renderer);
  const eyes = Array.from({ length: 40 }, () => {
    for (let count = 0; count < 30; count++) advance();
    return { position: [...player.body.position], attitude: { ...player.attitude } };
  });
  renderer.ground.show(null);
  const baseline = baselineFor(renderer, width, height);
  const frame = new Frame(kernel, width, height);
  const { upright } = frame;
  const [mipmap] = renderer.ground.maps.mipmaps;
  loadSteps(
    kernel,
    DISTANCES.map((cells) => ({ metres: cells * CELL_METRES, mipmap, isSmooth: false })),
  );
  const rivals = [
    (round) => baseline.draw(viewOf(eyes[round % eyes.length]), SKY),
    (round) => {
      upright.aim(eyes[round % eyes.length], width, height, width / 2, (width - 1) / 2, (height - 1) / 2);
      kernel.march(Infinity, terrain.waterLevelMetres, SKY);
    },
  ];
  const [baselineMs, gameMs] = race(rounds, rivals);

  let equal = 0;
  for (const round of eyes.keys()) {
    for (const rival of rivals) rival(round);
    const ours = upright.colours.view;
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        if (ours[row * upright.stride + column] === baseline.pixels[row * width + column]) equal++;
      }
    }
  }
  frame.release();
  return { baselineMs, gameMs, agreement: equal / (eyes.length * width * height) };
}

export function benchFrame(renderer: TerrainRenderer, width: number, height: number, rounds: number) {
  const { flightView, advance } = bankingFight(renderer);
  const baseline = baselineFor(renderer, width, height);
  const frame = new Frame(renderer.kernel, width, height);
  const surface = new Surface(320, 200);
  const skip = () => {
    for (let count = 0; count < 1200 / rounds; count++) advance();
  };
  const rivals = [
    () => flightView.draw(frame, surface, 0.5, DEFAULT_OPTIONS),
    () => baseline.draw(viewOf(flightView.scene.camera), SKY),
  ];
  const [gameMs, baselineMs] = race(rounds, rivals, skip);
  frame.release();
  return { baselineMs, gameMs };
}
