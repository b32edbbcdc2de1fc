/** One voice at a time. A line lasts as long as it takes to read, and less when others are waiting. */

import type { RadioLine } from "../../spec/mission-format.ts";
import { tickAfter, type World } from "../../state/world.ts";
import { isDestroyed, membersOf } from "./roster.ts";
import type { Script } from "./script.ts";

const READING = { seconds: 1.6, secondsPerLetter: 0.05, hurriedShare: 0.8 } as const;

export function advanceRadio(script: Script): void {
  const { world, state } = script;
  const { radio } = state;
  if (world.tick < radio.untilTick) return;
  // A speaker may have been shot down while its line waited.
  radio.waiting = radio.waiting.filter(({ needs }) => !needs || !membersOf(script, needs).every(isDestroyed));
  radio.line = radio.waiting.shift() ?? null;
  if (!radio.line) return;
  const seconds = READING.seconds + READING.secondsPerLetter * radio.line.text.length;
  radio.untilTick = tickAfter(world, seconds * (radio.waiting.length > 1 ? READING.hurriedShare : 1));
  world.events.push({ type: "radioed" });
}

/** Drops whatever has been overtaken by events. */
export function clearRadio({ state: { radio } }: Script): void {
  radio.waiting = [];
  radio.untilTick = 0;
}

/** What is being said just now. */
export function radioLineOf({ mission }: World): RadioLine | null {
  return mission.type === "mission" ? mission.radio.line : null;
}
