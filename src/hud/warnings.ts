/** The one line under the heading tape: a missile first, and then whatever the pilot could do right now. */
import { loadInReach } from "../game/flight/sling.ts";
import { incomingMissile, isSeen, secondsToImpact } from "../game/sensors/threats.ts";
import { isInNeed, padUnder } from "../game/supplies.ts";
import type { Unit } from "../game/unit.ts";
import type { World } from "../game/world.ts";
import { clamp } from "../math/scalar.ts";
import { MARGIN_PIXELS } from "./instruments.ts";
import { INK } from "./palette.ts";
import type { Surface } from "./surface.ts";
import { CENTRE, pen } from "./text.ts";

const ROW = MARGIN_PIXELS + 20;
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
): void {
  const centre = surface.width / 2;
  const { arms, flight, command } = player;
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
  if (flight?.isDown) pen.word("Down. R lifts off");
  else if (padUnder(world, player) && isInNeed(player)) pen.word("Hold F to land");
  else if (flight?.slungId === null && loadInReach(world, player)) pen.word("H hooks the cargo");
  else if (arms && arms.slots[arms.chosen].rounds < 1 && command.fire) pen.word("Empty. 1-5 choose a weapon");
  else if (!hasLamp && isSeen(world, player)) pen.word("Seen");
  pen.write(surface, centre, ROW, INK.reward, CENTRE);
}
