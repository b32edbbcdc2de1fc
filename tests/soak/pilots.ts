/** The pilots of the soak. Each is made for one seat of one flight. */
import { type Command, DEEDS, idleCommand } from "../../src/game/state/command.ts";
import type { Seat } from "../../src/game/state/seat.ts";
import { STEPS_PER_SECOND, type World } from "../../src/game/state/world.ts";
import { PLAYER_WEAPONS } from "../../src/game/tables/unit-table.ts";
import { AUTOPILOT, type Pilot } from "../../src/game/trial.ts";
import { between, chance, createRandom, pick } from "../../src/math/random.ts";
import { novicePilot } from "../../src/novice/novice.ts";

const CHANGES_PER_SECOND = 9;
const SPELL = { steps: 2 * STEPS_PER_SECOND, randomShare: 0.25 } as const;

/** Changes one control at random, a few times a second. */
function randomPilot(seed: number): Pilot {
  const random = createRandom(seed);
  const oneOf = <Value>(...values: Value[]): Value => pick(random, values);
  const axis = (): number => oneOf(-1, 0, 0, 1, between(random, -1, 1));
  const flag = (): boolean => oneOf(true, false);
  const changes: (() => Partial<Command>)[] = [
    () => ({ forward: oneOf(1, axis()) }),
    () => ({ aimHeading: oneOf(null, axis()), aimPitch: axis() }),
    ...["strafe", "turn", "lift"].map((name) => () => ({ [name]: axis() })),
    ...["popUp", "fire", "missile", "boost", "isAssisted", "autoDecoys"].map((name) => () => ({
      [name]: flag(),
    })),
  ];
  const held = idleCommand();
  return () => {
    if (!chance(random, CHANGES_PER_SECOND / STEPS_PER_SECOND)) return held;
    Object.assign(held, pick(random, changes)());
    return {
      ...held,
      weapon: oneOf(null, null, null, oneOf(...PLAYER_WEAPONS.keys())),
      deed: oneOf(null, null, oneOf(...DEEDS)),
    };
  };
}

/** The autopilot, with spells of random commands. It brings them to the late parts of a mission. */
function mixedPilot(seed: number): Pilot {
  const random = createRandom(~seed);
  const atRandom = randomPilot(seed);
  let pilot = AUTOPILOT;
  return (world) => {
    if (world.tick % SPELL.steps === 0) pilot = chance(random, SPELL.randomShare) ? atRandom : AUTOPILOT;
    return pilot(world);
  };
}

export const PILOTS = {
  autopilot: () => AUTOPILOT,
  novice: novicePilot,
  random: (world, seat) => randomPilot(world.spec.seed + seat.unitId),
  mixed: (world, seat) => mixedPilot(world.spec.seed + seat.unitId),
} as const satisfies Record<string, (world: World, seat: Seat) => Pilot>;

export type PilotName = keyof typeof PILOTS;
