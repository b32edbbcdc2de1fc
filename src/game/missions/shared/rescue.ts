/** A downed pilot waits on the ground, and flies again when a friend lands beside them. */
import { nearest, rangeMetres } from "../../sensors/sight.ts";
import type { Guidance } from "../../state/guidance.ts";
import type { Downed, Seat } from "../../state/seat.ts";
import { activeHelicopters, creditedSeat, helicopterOf } from "../../state/seats.ts";
import type { Site } from "../../state/site.ts";
import { spawn } from "../../state/spawn.ts";
import { siteOf, type Unit } from "../../state/unit.ts";
import { livingUnit, STEP_SECONDS, secondsSince, type World } from "../../state/world.ts";
import { goalOn } from "./goals.ts";
import { award } from "./score.ts";
import { findYardFarOrNear } from "./sites.ts";
import { spawnLike } from "./take-off.ts";

/** The pilot is out this long after the loss, by when the wreck has fallen. */
const CLIMB_OUT_SECONDS = 3;
const YARD_METRES = 6;
const BOARDING = { metres: 55, seconds: 1 } as const;
const REPLACEMENT_HULL = 0.6;
const RESCUE_POINTS = 500;

export function advanceRescues(world: World): void {
  for (const seat of world.seats) {
    const { downed } = seat;
    if (!downed || seat.outcome || secondsSince(world, downed.sinceTick) < CLIMB_OUT_SECONDS) continue;
    const pilot = livingUnit(world, downed.pilotId) ?? climbOut(world, seat, downed);
    const rescuer = activeHelicopters(world).find(
      (unit) => unit.aircraft?.isDown && rangeMetres(unit, pilot) < BOARDING.metres,
    );
    downed.boardingSeconds = rescuer ? downed.boardingSeconds + STEP_SECONDS : 0;
    if (rescuer && downed.boardingSeconds >= BOARDING.seconds) flyAgain(world, seat, pilot, rescuer);
  }
}

/** Leads to the nearest downed pilot within `metres`. Null if there is none, or the helicopter has a load on. */
export function rescueGuidance(world: World, unit: Unit, metres: number): Guidance | null {
  const pilots = world.seats.flatMap(({ downed }) => livingUnit(world, downed?.pilotId ?? null) ?? []);
  const pilot = nearest(unit, pilots);
  if (!pilot || rangeMetres(unit, pilot) > metres || unit.aircraft?.slungId !== null) return null;
  return {
    goal: goalOn(pilot, "land", BOARDING.metres),
    orders: "Land beside your friend",
    hint: "",
    mustStayUnseen: false,
  };
}

/** The pilot goes to the nearest ground that can be landed on, so a wreck on a cliff or in a lake strands nobody. */
function climbOut(world: World, seat: Seat, downed: Downed): Unit {
  const wreck: Site = siteOf(helicopterOf(world, seat));
  const site = findYardFarOrNear(world, wreck, YARD_METRES) ?? wreck;
  const pilot = spawn(world, { kind: "survivors", team: "neutral", label: "Pilot", ...site });
  downed.pilotId = pilot.id;
  return pilot;
}

function flyAgain(world: World, seat: Seat, pilot: Unit, rescuer: Unit): void {
  const lost = helicopterOf(world, seat);
  const unit = spawnLike(world, lost, siteOf(pilot), rescuer.attitude.heading);
  unit.health *= REPLACEMENT_HULL;
  lost.isGone = pilot.isGone = true;
  world.guidance.delete(lost.id);
  Object.assign(seat, { unitId: unit.id, downed: null, verdict: "" });
  award(world, creditedSeat(world, rescuer.id), RESCUE_POINTS, pilot.body.position);
  world.events.push({ type: "rescued", unitId: unit.id, byId: rescuer.id });
}
