/** `npm run bench:limits [-- WORD]`: missions and files at the stated limits. docs/performance.md says how they are measured. */

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildRenderer, shippedMissions, shippedTerrain } from "../../scripts/checkout.ts";
import { DEFAULT_OPTIONS, FlightView } from "../../src/app/flight/flight-view.ts";
import { readMission } from "../../src/content/mission-file.ts";
import { withScenery } from "../../src/game/spec/flight-spec.ts";
import { idleCommand } from "../../src/game/state/command.ts";
import type { World } from "../../src/game/state/world.ts";
import { step } from "../../src/game/step.ts";
import { Surface } from "../../src/hud/drawing/surface.ts";
import { inspectModel } from "../../src/models/read-model.ts";
import { atmosphereOf } from "../../src/render/landscape/atmosphere.ts";
import { Frame } from "../../src/render/raster/frame.ts";
import { MODELS, median, playerOf, startMission } from "../fixtures.ts";
import { ball, manyKeys, mapOf, places, roads, times, town, zipOf } from "../heavy.ts";
import { missionText } from "../missions.ts";

const [WIDTH, HEIGHT] = [640, 400];
const ROUNDS = { warmUp: 8, timed: 7, frames: 6 };
const start = { x: 1450, z: 1500, headingDegrees: 180 };
const ahead = { x: 1450, z: 1720 };
const KINDS = [
  "gunship",
  "tank",
  "flak",
  "scout",
  "launcher",
  "radar",
  "gunship",
  "flak",
  "fuel-tank",
  "tank",
];

const crowd = (count, more = {}) =>
  places(count).map((place, index) => ({
    kind: KINDS[index % KINDS.length],
    ...place,
    blanks: true,
    ...more,
  }));
const scouts = (count) => crowd(count, { kind: "scout", group: "a" });
const pile = (kind) => times(200, () => ({ kind, ...ahead, blanks: true }));

/** Each gives a mission's fields, and the text of its own `model`. */
const FLIGHTS = {
  "a road of 1,000 km": () => ({ routes: roads(1) }),
  "1,000 such roads": () => ({ routes: roads(1000) }),
  "200 fuel tanks on one spot": () => ({ units: pile("fuel-tank") }),
  "200 tanks on one spot": () => ({ units: pile("tank") }),
  "500 triggers on 200 units": () => ({
    units: scouts(200),
    triggers: times(500, () => ({ when: { type: "hurt", group: "a", below: 0 } })),
  }),
  "2,000 spread units": () => ({ units: crowd(2000) }),
  "a model of 50,000 brushes": () => ({ model: town(50_000), scenery: [{ model: "own", x: 1450, z: 1900 }] }),
  "500 models of 500 brushes": () => ({
    model: town(500),
    scenery: places(500).map((place) => ({ model: "own", ...place })),
  }),
};

const FILES = {
  "keys.json": () => manyKeys(2_000_000),
  "roads.json": () => missionText({ routes: roads(1000) }),
  "planes.map": () => mapOf(times(100, () => ball(1024))),
  "brushes.map": () => town(50_000),
  "missions.zip": () => zipOf(10_000, "json", missionText({})),
  "models.zip": () => zipOf(10_000, "map", town(1)),
};

function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const valley = await shippedTerrain("valley");

/** The milliseconds to the first picture, and then for a step and for all else in a frame. */
function fly(file, models) {
  const surface = new Surface(320, 200);
  let world: World;
  let view: FlightView;
  let frame: Frame;
  const draw = () => {
    view.update();
    view.draw(frame, surface, 1, DEFAULT_OPTIONS);
  };
  const load = cpuMs(() => {
    const terrain = withScenery({ ...valley }, file);
    world = startMission({ terrain, models, seed: 1, difficulty: "normal" }, file);
    const renderer = buildRenderer(terrain, atmosphereOf(file), models);
    view = new FlightView(renderer, world, world.seats[0], "cockpit");
    frame = new Frame(renderer.kernel, WIDTH, HEIGHT);
    draw();
  });
  const rounds = times(ROUNDS.warmUp + ROUNDS.timed, () => {
    const round = { step: 0, view: 0 };
    for (let count = 0; count < ROUNDS.frames; count++) {
      playerOf(world).health = playerOf(world).spec.health;
      round.step += cpuMs(() => step(world, [idleCommand()])) / ROUNDS.frames;
      round.view += cpuMs(draw) / ROUNDS.frames;
    }
    return round;
  }).slice(ROUNDS.warmUp);
  return { load, step: median(rounds.map(({ step }) => step)), view: median(rounds.map(({ view }) => view)) };
}

function benchFlights(cases) {
  const shipped = shippedMissions().findLast(({ terrain }) => terrain === "valley");
  const usual = times(2, () => fly(shipped, MODELS))[1];
  const report = (name, { load, step, view }) =>
    console.log(
      `${name}: loads in ${load.toFixed(0)} ms (x ${(load / usual.load).toFixed(1)}); step ${step.toFixed(1)} ms and view ${view.toFixed(1)} ms (x ${((step + view) / (usual.step + usual.view)).toFixed(1)})`,
    );
  report(shipped.title, usual);
  for (const [name, make] of cases) {
    const { model, ...fields } = make();
    const models = model ? { ...MODELS, own: inspectModel(Buffer.from(model)).model } : MODELS;
    report(name, fly(readMission(missionText({ start, ...fields })).file, models));
  }
}

function benchFiles(cases) {
  const folder = mkdtempSync(join(tmpdir(), "ridgeline-"));
  const check = (name, content) => {
    const path = join(folder, name);
    writeFileSync(path, content);
    const clock =
      "data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.cpuUsage())))";
    const { status, stderr } = spawnSync(
      process.execPath,
      ["--import", clock, "bin/ridgeline.js", "check", path],
      {
        encoding: "utf8",
        stdio: ["ignore", "ignore", "pipe"],
      },
    );
    rmSync(path);
    const { user, system } = JSON.parse(stderr.trim().split("\n").at(-1));
    return { ms: (user + system) / 1000, verdict: status === 0 ? "accepted" : "refused" };
  };
  const usual = check("usual.json", missionText({}));
  for (const [name, make] of cases) {
    const { ms, verdict } = check(name, make());
    console.log(`check ${name}: ${verdict} in ${ms.toFixed(0)} ms (x ${(ms / usual.ms).toFixed(1)})`);
  }
  rmSync(folder, { recursive: true });
}

for (const [bench, cases] of [
  [benchFlights, FLIGHTS],
  [benchFiles, FILES],
]) {
  const chosen = Object.entries(cases).filter(([name]) => name.match(process.argv[2] ?? ""));
  if (chosen.length > 0) bench(chosen);
}
