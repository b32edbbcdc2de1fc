/** The skills that a `practise` objective waits for. */

import { isSeen } from "../../sensors/threats.ts";
import type { SKILLS } from "../../spec/mission-format.ts";
import { groundSpeed, type Unit } from "../../state/unit.ts";
import { STEP_SECONDS, type World } from "../../state/world.ts";
import { DECOYS, WEAPONS } from "../../tables/weapon-table.ts";

const ENOUGH = {
  flownMetres: 250,
  highMetres: 60,
  lowMetres: 15,
  popSeconds: 1.2,
  boostSeconds: 1.2,
  /** A pupil who cannot time a parry is let go after this many missiles. */
  missiles: 8,
} as const;

/** A pupil never runs dry, and fires blanks while practising: a lesson cannot be passed by shooting the teacher. */
export function keepPupilSupplied({ aircraft, arms }: Unit, isPractising: boolean): void {
  if (aircraft) aircraft.fuel = 1;
  if (!arms) return;
  arms.hasBlanks = isPractising;
  for (const decoy of DECOYS) arms.decoys[decoy] ||= 1;
  for (const slot of arms.slots) if (slot.rounds < 1) slot.rounds = slot.most;
}

/** The share of a lesson that the last step has done. */
export function practise(world: World, pupil: Unit, skill: (typeof SKILLS)[number]): number {
  const { command, aircraft } = pupil;
  if (!aircraft) return 0;
  switch (skill) {
    case "fly":
      return command.forward > 0 ? (groundSpeed(pupil) * STEP_SECONDS) / ENOUGH.flownMetres : 0;
    case "climb":
      return Number(aircraft.setHeightMetres >= ENOUGH.highMetres);
    case "descend":
      return Number(aircraft.setHeightMetres <= ENOUGH.lowMetres);
    case "popUp":
      return command.popUp ? STEP_SECONDS / ENOUGH.popSeconds : 0;
    case "hide":
      return Number(hasHidden(world, pupil) || !world.teams.foe.some(hasMissiles));
    case "parry":
      return (
        Number(hasHappened(world, pupil, "parried") || !world.teams.foe.some(hasMissiles)) ||
        Number(hasHappened(world, pupil, "missileComing")) / ENOUGH.missiles
      );
    case "boost":
      return aircraft.isBoosting ? STEP_SECONDS / ENOUGH.boostSeconds : 0;
  }
}

function hasHappened(world: World, pupil: Unit, type: "parried" | "missileComing" | "missileLost"): boolean {
  return world.events.some((event) => event.type === type && event.unitId === pupil.id);
}

/** A missile that is only fooled by a decoy does not count. */
function hasHidden(world: World, pupil: Unit): boolean {
  return hasHappened(world, pupil, "missileLost") && !isSeen(world, pupil);
}

function hasMissiles({ arms }: Unit): boolean {
  return arms?.slots.some(({ weapon, rounds }) => WEAPONS[weapon].seeker && rounds >= 1) ?? false;
}
