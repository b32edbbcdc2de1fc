/** A pilot who stands in for a new player: it looks at the screen, decides late, aims roughly, and presses keys. */

import type { Seat } from "../game/state/seat.ts";
import { STEP_SECONDS, STEPS_PER_SECOND, type World } from "../game/state/world.ts";
import { UNITS } from "../game/tables/unit-table.ts";
import type { Pilot } from "../game/trial.ts";
import { isAssisted } from "../input/assist.ts";
import { DEGREE } from "../math/angle.ts";
import { between, createRandom } from "../math/random.ts";
import { Hands } from "./hands.ts";
import { readScreen } from "./read-screen.ts";
import type { Reading } from "./reading.ts";
import { Screen } from "./screen.ts";
import type { Key } from "./tactics/intent.ts";
import { Tactics } from "./tactics/tactics.ts";

const REACTION_STEPS = 0.3 * STEPS_PER_SECOND;
const STEPS_PER_LOOK = 6;
/** Its aim is off by up to `error`, chosen again every `steps`. It does not correct an angle smaller than `slack`. */
const AIM = { error: 4 * DEGREE, steps: 42, slack: 3 * DEGREE } as const;
/** A player soon learns how far a held arrow turns, and lets go before the screen says so. */
const TURN_PER_STEP = (UNITS.player.airframe?.turnPerSecond ?? 0) * STEP_SECONDS;

interface Look {
  readonly reading: Reading;
  readonly step: number;
  /** Its own estimate of how far it had turned by then. */
  readonly turned: number;
}

/** It flies this one world, from its start. The assist is on at Easy, as it is for a player at a keyboard. */
export function novicePilot(world: World, seat: Seat): Pilot {
  const screen = new Screen(world, seat);
  const tactics = new Tactics(STEPS_PER_LOOK * STEP_SECONDS);
  const hands = new Hands();
  const random = createRandom(~world.spec.seed);
  const looks: Look[] = [];
  const hasAssist = isAssisted("auto", world.spec.difficulty === "easy", "keyboard");
  let keys = new Set<Key>();
  let step = 0;
  let turned = 0;
  let wanted = 0;
  let error = 0;

  return () => {
    screen.step();
    if (step % STEPS_PER_LOOK === 0) {
      screen.draw();
      looks.push({ reading: readScreen(screen), step, turned });
    }
    if (step % AIM.steps === 0) error = between(random, -AIM.error, AIM.error);
    const look = step - looks[0].step >= REACTION_STEPS ? looks.shift() : undefined;
    if (look) {
      const intent = tactics.decide(look.reading);
      keys = new Set(intent.keys);
      wanted = intent.bearing === null ? turned : look.turned + intent.bearing + error;
    }
    keys.delete("turnLeft");
    keys.delete("turnRight");
    if (Math.abs(wanted - turned) > AIM.slack) keys.add(wanted > turned ? "turnRight" : "turnLeft");
    const command = hands.press(keys);
    turned += command.turn * TURN_PER_STEP;
    step++;
    return { ...command, isAssisted: hasAssist };
  };
}
