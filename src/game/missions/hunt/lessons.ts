/** Hunt's opening, which teaches by doing: a scout to shoot, a missile to duck, and its launcher to ambush. Later waves each bring a tip. */
import { DEGREE, direction } from "../../../math/angle.ts";
import { lookAt } from "../../../math/look-at.ts";
import { type ReadonlyVec3, type Vec3, vec3 } from "../../../math/vector.ts";
import { offsetBetween } from "../../../math/wrap.ts";
import { surfaceHeight } from "../../../terrain/terrain.ts";
import { findPlace } from "../../ai/cover.ts";
import { pointAt } from "../../ai/steering.ts";
import { isDrivable } from "../../movement/drive.ts";
import { bearing, inSight, isClear } from "../../sensors/sight.ts";
import { incomingMissile } from "../../sensors/threats.ts";
import type { HuntState, Lesson } from "../../state/mission.ts";
import { leadHelicopter } from "../../state/seats.ts";
import type { Site } from "../../state/site.ts";
import { spawn } from "../../state/spawn.ts";
import { siteOf, type Unit } from "../../state/unit.ts";
import { isTimeToDecide, livingUnit, secondsOf, type World } from "../../state/world.ts";
import { UNITS } from "../../tables/unit-table.ts";
import { WEAPONS } from "../../tables/weapon-table.ts";
import { launch } from "../../weapons/shots.ts";
import { siteAt } from "../shared/sites.ts";
import { column, placeGroup } from "./groups.ts";

type Stage = Lesson["stage"];

const HINTS: Readonly<Partial<Record<Stage, string>>> = {
  shoot: "Put the sight on it, and hold {fire}",
  duck: "Missile! Duck behind cover: follow the pink arrow",
  ambush: "Near the launcher, hold {popUp} to rise and mark it. Let go to fire",
};
/** Where there is no cover, as over the sea. */
const PARRY_HINT = "Missile! Press {missile} as the ring closes";
const TIPS: Readonly<Record<number, string>> = {
  2: "Flying low charges the boost. Hold {boost}",
  3: "{missile} fires a missile. At the last moment, it parries one",
  4: "An ambush does triple damage, and every third leaves supplies",
  5: "{map} shows where they can see you",
};
/** How long each may last. */
const SECONDS = { shoot: 7, pause: 3, wait: 18, ambush: 16, tip: 9 } as const;
/** It comes straight at the player, so the first kill needs no steering. */
const SCOUT = { metres: 250, throttle: 0.22 } as const;
const LAUNCHER = {
  bearings: [25, -25, 45, -45, 65, -65, 90, -90, 10, -10, 120, -120, 150, -150].map(
    (degrees) => degrees * DEGREE,
  ),
  metres: [430, 500, 360, 580],
  /** It must see the player now and this much later, or the missile would be lost with nothing learnt. */
  leadSeconds: [0, 0.7, 1.4],
  warningSeconds: 5,
  loft: 14 * DEGREE,
} as const;
const ESCORT = column(["truck", "truck"]);
/** Cover must be in the window, and far enough off to be steered for at speed. */
const COVER = { radii: [120, 150, 180, 220, 260], arc: 40 * DEGREE } as const;

export function createLesson(): Lesson {
  return { stage: "start", stageSeconds: 0, tipUntilSeconds: 0, launcherId: null, cover: null };
}

export function advanceLesson(world: World, { lesson, wave }: HuntState): void {
  const now = secondsOf(world);
  const next = wave > 1 ? "done" : nextStage(world, lesson, now - lesson.stageSeconds);
  if (next !== lesson.stage) lesson.stageSeconds = now;
  lesson.stage = next;
  if (next !== "duck") lesson.cover = null;
  if (world.events.some(({ type }) => type === "waveBegan")) lesson.tipUntilSeconds = now + SECONDS.tip;
}

export function lessonHint(world: World, { lesson, wave }: HuntState): string {
  if (lesson.stage === "duck" && !lesson.cover) return PARRY_HINT;
  return HINTS[lesson.stage] ?? (secondsOf(world) < lesson.tipUntilSeconds ? TIPS[wave] : undefined) ?? "";
}

export function lessonEnemiesToCome({ stage }: Lesson): number {
  return stage === "shoot" || stage === "wait" ? 1 + ESCORT.kinds.length : 0;
}

function nextStage(world: World, lesson: Lesson, seconds: number): Stage {
  const player = leadHelicopter(world);
  switch (lesson.stage) {
    case "start":
      sendScout(world, player);
      return "shoot";
    case "shoot":
      return world.seats.some(({ tally }) => tally.kills > 0) || seconds > SECONDS.shoot ? "wait" : "shoot";
    case "wait": {
      if (seconds < SECONDS.pause || !isTimeToDecide(world, player)) return "wait";
      // On open ground with no cover to be had, the decoys must do.
      const site = findLauncherSite(world, player, seconds < SECONDS.wait / 2);
      if (!site) return seconds > SECONDS.wait ? "done" : "wait";
      const { id, body } = sendLauncher(world, player, site);
      lesson.launcherId = id;
      lesson.cover = coverFrom(world, player, body.position);
      return "duck";
    }
    case "duck": {
      const launcher = livingUnit(world, lesson.launcherId);
      if (!launcher || !incomingMissile(world, player)) return "ambush";
      // The arrow keeps to one place until that has been flown past.
      const isPassed = !lesson.cover || Math.abs(bearing(player, pointAt(lesson.cover))) > Math.PI / 2;
      if (isPassed && isTimeToDecide(world, player) && inSight(world, launcher, player))
        lesson.cover = coverFrom(world, player, launcher.body.position) ?? lesson.cover;
      return "duck";
    }
    case "ambush":
      return livingUnit(world, lesson.launcherId) && seconds < SECONDS.ambush ? "ambush" : "done";
    case "done":
      return "done";
  }
}

function sendScout(world: World, player: Unit): void {
  const { heading } = player.attitude;
  const site = siteAt(siteOf(player), heading, SCOUT.metres);
  const scout = spawn(world, { kind: "scout", team: "foe", ...site, heading: heading + Math.PI, skill: 0 });
  // It is no ambush to shoot what is looking straight at you.
  scout.sensor.lockedTick = world.tick;
  Object.assign(scout.plan, { route: [siteOf(player)], loops: false, throttle: SCOUT.throttle });
}

function coverFrom(world: World, player: Unit, threat: Readonly<Vec3>): Site | null {
  const isCoverAhead = (place: ReadonlyVec3): boolean =>
    Math.abs(bearing(player, place)) < COVER.arc && !isClear(world, place, threat);
  const place = findPlace(world, player, player.body.position, COVER.radii, isCoverAhead);
  return place && { x: place[0], z: place[2] };
}

function findLauncherSite(world: World, player: Unit, needsCover: boolean): Site | null {
  const { position, velocity } = player.body;
  const path = LAUNCHER.leadSeconds.map((seconds): Vec3 => {
    const [x, z] = [position[0] + velocity[0] * seconds, position[2] + velocity[2] * seconds];
    return [x, surfaceHeight(world.relief, x, z) + (player.aircraft?.setHeightMetres ?? 0), z];
  });
  for (const bearing of LAUNCHER.bearings) {
    for (const metres of LAUNCHER.metres) {
      const { x, z } = siteAt(siteOf(player), player.attitude.heading + bearing, metres);
      if (!isDrivable(world.relief, false, x, z) || world.solids.at(x, z).length > 0) continue;
      const eye: Vec3 = [x, surfaceHeight(world.relief, x, z) + UNITS.launcher.halfHeightMetres, z];
      const seesPath = path.every((place) => isClear(world, eye, place));
      if (seesPath && (!needsCover || coverFrom(world, player, eye))) return { x, z };
    }
  }
  return null;
}

/** It has one missile, which it fires at once. That one is slow, and no automatic decoy answers it. */
function sendLauncher(world: World, player: Unit, site: Site): Unit {
  const launcher = spawn(world, {
    kind: "launcher",
    team: "foe",
    ...site,
    skill: 0,
    rounds: { radarMissile: 0 },
  });
  const { sensor, body } = launcher;
  Object.assign(sensor, { intent: "firing", lock: 1, targetId: player.id, lockedId: player.id });
  const aim = { heading: 0, pitch: 0 };
  lookAt(aim, offsetBetween([0, 0, 0], body.position, player.body.position));
  const velocity = direction([0, 0, 0], aim.heading, aim.pitch + LAUNCHER.loft);
  vec3.scale(velocity, velocity, WEAPONS.radarMissile.muzzleMetresPerSecond);
  const muzzle: Vec3 = [body.position[0], body.position[1] + body.halfHeightMetres, body.position[2]];
  const { seeker } = launch(world, launcher, "radarMissile", muzzle, velocity, player);
  if (seeker) Object.assign(seeker, { warningSeconds: LAUNCHER.warningSeconds, wasDecoyed: true });
  world.events.push({ type: "fired", unitId: launcher.id, weapon: "radarMissile", position: muzzle });
  placeGroup(world, ESCORT, { near: site, heading: aim.heading, skill: 0, isParked: true });
  return launcher;
}
