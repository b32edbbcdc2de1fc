/** Hunt's opening, which teaches by doing: a scout to shoot, a missile to duck, and its launcher to ambush. Later waves each bring a tip. */
import { DEGREE, direction } from "../../math/angle.ts";
import { lookAt } from "../../math/look-at.ts";
import type { ReadonlyVec3 } from "../../math/vector.ts";
import { type Vec3, vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import { findPlace } from "../ai/cover.ts";
import { isGoing } from "../drive.ts";
import { bearing, inSight, isClear } from "../sensors/sight.ts";
import { incomingMissile } from "../sensors/threats.ts";
import { spawn } from "../spawn.ts";
import { siteOf, type Unit } from "../unit.ts";
import { UNITS } from "../unit-table.ts";
import { launch } from "../weapons/shots.ts";
import { WEAPONS } from "../weapons/weapon-table.ts";
import { isTimeToDecide, livingUnit, playerOf, type Site, secondsOf, type World } from "../world.ts";
import { together } from "./groups.ts";
import { type Goal, goalAt } from "./mission.ts";
import { siteAt } from "./sites.ts";

type Stage = "start" | "shoot" | "wait" | "duck" | "ambush" | "done";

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
const ESCORT = together(["truck", "truck"]);
/** Cover must be in the window, and far enough off to be steered for at speed. */
const COVER = { radii: [120, 150, 180, 220, 260], arc: 40 * DEGREE } as const;

export class Lessons {
  hint = "";
  /** The nearest cover, while the missile is coming. */
  goal: Goal | null = null;
  private stage: Stage = "start";
  private stageSeconds = 0;
  private tipUntilSeconds = 0;
  private launcherId: number | null = null;

  /** No other group may come until the player has had the missile alone. */
  get needsQuiet(): boolean {
    return this.stage !== "done";
  }

  get enemiesToCome(): number {
    return this.stage === "shoot" || this.stage === "wait" ? 1 + ESCORT.kinds.length : 0;
  }

  advance(world: World, wave: number): void {
    const now = secondsOf(world);
    const next = wave > 1 ? "done" : this.nextStage(world, now - this.stageSeconds);
    if (next !== this.stage) this.stageSeconds = now;
    this.stage = next;
    if (next !== "duck") this.goal = null;
    if (world.events.some(({ type }) => type === "waveBegan")) this.tipUntilSeconds = now + SECONDS.tip;
    const isInTheOpen = next === "duck" && !this.goal;
    this.hint = isInTheOpen
      ? PARRY_HINT
      : (HINTS[next] ?? (now < this.tipUntilSeconds ? TIPS[wave] : undefined) ?? "");
  }

  private nextStage(world: World, seconds: number): Stage {
    const player = playerOf(world);
    switch (this.stage) {
      case "start":
        sendScout(world, player);
        return "shoot";
      case "shoot":
        return world.tally.kills > 0 || seconds > SECONDS.shoot ? "wait" : "shoot";
      case "wait": {
        if (seconds < SECONDS.pause || !isTimeToDecide(world, player)) return "wait";
        // On open ground with no cover to be had, the decoys must do.
        const site = findLauncherSite(world, player, seconds < SECONDS.wait / 2);
        if (!site) return seconds > SECONDS.wait ? "done" : "wait";
        const { id, body } = sendLauncher(world, player, site);
        this.launcherId = id;
        this.goal = coverFrom(world, player, body.position);
        return "duck";
      }
      case "duck": {
        const launcher = livingUnit(world, this.launcherId);
        if (!launcher || !incomingMissile(world, player)) return "ambush";
        // The arrow keeps to one place until that has been flown past.
        const isPassed = !this.goal || Math.abs(bearing(player, this.goal.body.position)) > Math.PI / 2;
        if (isPassed && isTimeToDecide(world, player) && inSight(world, launcher, player))
          this.goal = coverFrom(world, player, launcher.body.position) ?? this.goal;
        return "duck";
      }
      case "ambush":
        return livingUnit(world, this.launcherId) && seconds < SECONDS.ambush ? "ambush" : "done";
      case "done":
        return "done";
    }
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

function coverFrom(world: World, player: Unit, threat: Readonly<Vec3>): Goal | null {
  const isCoverAhead = (place: ReadonlyVec3): boolean =>
    Math.abs(bearing(player, place)) < COVER.arc && !isClear(world, place, threat);
  const place = findPlace(world, player, player.body.position, COVER.radii, isCoverAhead);
  return place && goalAt(world, { x: place[0], z: place[2] }, "hunt", "Cover");
}

function findLauncherSite(world: World, player: Unit, needsCover: boolean): Site | null {
  const { position, velocity } = player.body;
  const path = LAUNCHER.leadSeconds.map((seconds): Vec3 => {
    const [x, z] = [position[0] + velocity[0] * seconds, position[2] + velocity[2] * seconds];
    return [x, surfaceHeight(world.relief, x, z) + (player.flight?.setHeightMetres ?? 0), z];
  });
  for (const bearing of LAUNCHER.bearings) {
    for (const metres of LAUNCHER.metres) {
      const { x, z } = siteAt(siteOf(player), player.attitude.heading + bearing, metres);
      if (!isGoing(world.relief, false, x, z) || world.solids.at(x, z).length > 0) continue;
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
  ESCORT.place(world, { near: site, heading: aim.heading, skill: 0, isParked: true });
  return launcher;
}
