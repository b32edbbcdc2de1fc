/** What a fight looks like on the 320 x 200 picture: how large the kills are, and whether enemies in range can be seen. */
import { buildRenderer } from "../../scripts/checkout.ts";
import { bearing, inSight, nearest, rangeMetres } from "../../src/game/sensors/sight.ts";
import { incomingMissile } from "../../src/game/sensors/threats.ts";
import { dyingBoss } from "../../src/game/state/boss.ts";
import { STEP_SECONDS, secondsOf } from "../../src/game/state/world.ts";
import { step } from "../../src/game/step.ts";
import { WEAPONS } from "../../src/game/tables/weapon-table.ts";
import { PANEL_ROWS } from "../../src/hud/instruments/panel-art.ts";
import { atmosphereOf } from "../../src/render/landscape/atmosphere.ts";
import { Frame } from "../../src/render/raster/frame.ts";
import { Scene } from "../../src/render/scene.ts";
import { playerOf } from "../fixtures.ts";

const PICTURE = { width: 320, height: 200 };
const STEPS_PER_SAMPLE = 12;
/** With no enemy this near, no missile coming, no supplies being fetched, no upgrade to choose and no boss falling, there is nothing to do. */
const BUSY_METRES = 500;

export function watchFight({ terrain, models }, world, pilot, view, longestSeconds) {
  const atmosphere = atmosphereOf({ hour: "day", weather: "clear" });
  const renderer = buildRenderer(terrain, atmosphere, models);
  const scene = new Scene(renderer, world, world.seats[0], view);
  // Drawing is only to place the camera, so the frame can be tiny.
  const frame = new Frame(renderer.kernel, 32, 20);
  const bottom = PICTURE.height - (view === "cockpit" ? PANEL_ROWS : 0);
  const player = playerOf(world);
  const boxOf = (unit) => {
    const box = { x: 0, y: 0, width: 0, height: 0 };
    const isShown =
      scene.boxOf(box, unit, 1, PICTURE) &&
      box.x + box.width / 2 >= 0 &&
      box.x + box.width / 2 < PICTURE.width &&
      box.y + box.height / 2 >= 0 &&
      box.y + box.height / 2 < bottom;
    return isShown ? box : null;
  };
  const fight = { kills: [], inRange: [], bossInRange: [], longestLullSeconds: 0 };
  let lullSeconds = 0;
  while (!world.seats[0].outcome && secondsOf(world) < longestSeconds) {
    step(world, [pilot(world)]);
    scene.step();
    const kills = world.events
      .filter(({ type, byId, unitId }) => type === "destroyed" && byId === player.id && unitId !== player.id)
      .map(({ unitId }) => world.unitsById.get(unitId));
    const inRange = world.tick % STEPS_PER_SAMPLE === 0 ? aheadAndInRange(world, player) : [];
    if (kills.length + inRange.length > 0) scene.draw(frame, PICTURE.width / PICTURE.height, 1, false);
    for (const unit of kills) {
      const { width = 0, height = 0 } = boxOf(unit) ?? {};
      fight.kills.push({ width, height, metres: rangeMetres(player, unit) });
    }
    for (const unit of inRange)
      (unit.boss || unit.spec.isPart ? fight.bossInRange : fight.inRange).push(boxOf(unit) !== null);
    lullSeconds = isBusy(world, player) ? 0 : lullSeconds + STEP_SECONDS;
    fight.longestLullSeconds = Math.max(fight.longestLullSeconds, lullSeconds);
  }
  return fight;
}

function aheadAndInRange(world, player) {
  return world.teams.foe.filter(
    (unit) =>
      rangeMetres(player, unit) < WEAPONS.cannon.rangeMetres &&
      Math.abs(bearing(player, unit.body.position)) < player.arms.mount.arc &&
      inSight(world, player, unit),
  );
}

function isBusy(world, player) {
  const enemy = nearest(player, world.teams.foe);
  return (
    (enemy !== null && rangeMetres(player, enemy) < BUSY_METRES) ||
    incomingMissile(world, player) !== null ||
    player.plan.move === "rearm" ||
    world.seats[0].pickups.length > 0 ||
    Boolean(dyingBoss(world))
  );
}
