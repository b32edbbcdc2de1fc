/** Words that cannot wait: a missile first, and otherwise whatever the pilot could do right now. */
import { loadInReach } from "../game/flight/sling.ts";
import { BOARDING } from "../game/missions/objectives.ts";
import { inSight, rangeMetres } from "../game/sensors/sight.ts";
import { incomingMissile, isSeen, secondsToImpact } from "../game/sensors/threats.ts";
import { isWhole, padUnder } from "../game/supplies.ts";
import type { Unit } from "../game/unit.ts";
import { type Arms, chosenWeapon } from "../game/weapons/arms.ts";
import { suits } from "../game/weapons/weapon-table.ts";
import { livingUnit, type World } from "../game/world.ts";
import type { KeyNames } from "../input/key-names.ts";
import { clamp } from "../math/scalar.ts";
import { TOP_ROW } from "./instruments.ts";
import { INK } from "./palette.ts";
import { spell } from "./prompts.ts";
import type { Surface } from "./surface.ts";
import { CENTRE, pen } from "./text.ts";

const ROW = TOP_ROW + 20;
/** Under the sight is the target's name. */
const PROMPT_ABOVE_CENTRE_PIXELS = 31;
const NEAR_MISS_METRES = 150;
/** What lies this steeply below is out of the window. */
const STEEP_SINE = 0.5;
const BAR = { pixelsPerSecond: 14, mostPixels: 70 } as const;
/** The warning pulses this many times before the impact, but never more than three times a second. */
const PULSE = { count: 4, leastHertz: 1, mostHertz: 3 } as const;

/** Zero while no missile is coming. */
export function pulseHertz(world: World, player: Unit): number {
  const missile = incomingMissile(world, player);
  return missile
    ? clamp(PULSE.count / secondsToImpact(missile, player), PULSE.leastHertz, PULSE.mostHertz)
    : 0;
}

/** Without the panel's lamp, it says "Seen" here. */
export function drawWarning(
  surface: Surface,
  world: World,
  player: Unit,
  isBeat: boolean,
  hasLamp: boolean,
  keys: KeyNames,
): void {
  const centre = surface.width / 2;
  const missile = incomingMissile(world, player);
  if (missile) {
    const pixels = Math.min(
      BAR.mostPixels,
      Math.round(secondsToImpact(missile, player) * BAR.pixelsPerSecond),
    );
    pen.word("Missile").write(surface, centre, ROW, isBeat ? INK.missile : INK.danger, CENTRE, 2);
    surface.box(Math.round(centre - pixels / 2), ROW + 12, pixels, 2, INK.bright);
    return;
  }
  if (!hasLamp && isSeen(world, player))
    pen.word("Seen").write(surface, centre + 12, TOP_ROW + 11, INK.ground);
  pen
    .word(spell(advice(world, player), keys))
    .write(surface, centre, (surface.height >> 1) - PROMPT_ABOVE_CENTRE_PIXELS, INK.friend, CENTRE);
}

export function advice(world: World, player: Unit): string {
  const { arms, flight, command } = player;
  const goal = world.mission?.goal;
  const isOverPad = padUnder(world, player);
  const party = goal?.unit?.kind === "survivors" ? goal.unit : null;
  const isBeside = party !== null && rangeMetres(player, party) < BOARDING.metres;
  if (world.outcome) return "";
  if (!isBeside && isBesideSurvivors(world, player)) return "Not these yet. Follow the arrow";
  if (flight?.isDown) {
    if (isBeside) return "Boarding";
    if (isOverPad) return isWhole(player) ? "Ready. {higher} lifts off" : "Rearming";
    return goal?.task === "land" && rangeMetres(player, goal.unit ?? player) < NEAR_MISS_METRES
      ? "Not close enough. {higher} lifts off"
      : "{higher} lifts off";
  }
  const refused = arms && command.fire && refusal(world, player, arms);
  if (refused) return refused;
  if (isBeside) return "Stop here. Hold {lower} to land";
  if (flight?.slungId !== null) return isOverPad ? "Hold still over the pad" : "";
  if (isOverPad && (goal?.task === "land" || !isWhole(player))) return "Over the pad. Hold {lower} to land";
  return loadInReach(world, player) ? "{hook} hooks the cargo" : "";
}

function isBesideSurvivors(world: World, player: Unit): boolean {
  for (const unit of world.teams.neutral)
    if (unit.kind === "survivors" && rangeMetres(player, unit) < BOARDING.metres) return true;
  return false;
}

/** Why the trigger does no good; empty if it works. */
function refusal(world: World, player: Unit, arms: Arms): string {
  const { sensor } = player;
  const weapon = chosenWeapon(arms);
  const target = livingUnit(world, sensor.targetId);
  if (arms.slots[arms.chosen].rounds < 1) return "Empty. Choose another weapon";
  if (!weapon.against) {
    if (target && rangeMetres(player, target) <= weapon.rangeMetres) return "";
    const quarry = world.mission?.goal?.unit;
    const metres = quarry?.team === "foe" ? rangeMetres(player, quarry) : Infinity;
    if (quarry && metres <= weapon.rangeMetres) {
      if (!inSight(world, player, quarry)) return "It is behind cover. Fly round, or hold {popUp}";
      if (player.body.position[1] - quarry.body.position[1] > metres * STEEP_SINE)
        return "It is under you. Back off with {back}";
    }
    return target ? "Too far. Fly closer" : "";
  }
  if (!target) return "No target ahead";
  if (!suits(weapon, target)) return weapon.against === "air" ? "For aircraft only" : "For the surface only";
  return sensor.lock < 1 ? "Locking" : "";
}
