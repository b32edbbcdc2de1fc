/** A unit's weapons, and the mount that lays the chosen one on its target: the chin gun and the tank's turret alike. */
import { DEGREE, direction, headingOf, signedAngle } from "../../math/angle.ts";
import { placement } from "../../math/attitude.ts";
import { type Aim, lookAt } from "../../math/look-at.ts";
import { clamp } from "../../math/scalar.ts";
import { mat4, type ReadonlyVec3, type Vec3, vec3 } from "../../math/vector.ts";
import { offsetBetween } from "../../math/wrap.ts";
import { lead } from "../../physics/ballistics.ts";
import type { Placement, Unit } from "../unit.ts";
import type { UnitSpec } from "../unit-spec.ts";
import { livingUnit, STEP_SECONDS, type World } from "../world.ts";
import { pullTrigger } from "./trigger.ts";
import { type Decoy, WEAPONS, type WeaponKind, type WeaponSpec } from "./weapon-table.ts";

export interface Mount {
  readonly turnPerSecond: number;
  /** How far it swings to each side of the nose. */
  readonly arc: number;
  /** From the unit's centre, in its own frame. */
  readonly pivot: ReadonlyVec3;
  readonly barrelMetres: number;
}

interface Slot {
  readonly weapon: WeaponKind;
  readonly most: number;
  rounds: number;
  fired: number;
  readyTick: number;
}

export interface Arms {
  readonly mount: Mount;
  /** In the world's frame: the mount is stabilised. */
  readonly aim: Aim;
  /** Where the mount was when it was last laid. */
  readonly pivot: Vec3;
  /** How far to the right of the aim the target's lead point lies. It is what a pilot has to take out for a pod. */
  sideError: number;
  isLaid: boolean;
  readonly slots: readonly Slot[];
  chosen: number;
  hasBlanks: boolean;
  lastShotTick: number;
  readonly decoys: Record<Decoy, number>;
  decoyTick: number;
}

const LAID = 2 * DEGREE;
/** A rail points this far above its target, so that the missile clears the ground on the way. */
const RAIL_LOFT = 7 * DEGREE;

const way: Vec3 = [0, 0, 0];
const offset: Vec3 = [0, 0, 0];
const frame = mat4.create();

/** A weapon that is not carried keeps its slot, so that each is always on the same key. */
export function createArms(
  { mount, loadout, decoys }: UnitSpec,
  heading: number,
  rounds: Placement["rounds"],
): Arms | null {
  if (!mount || !loadout) return null;
  const slots = loadout.map(([weapon, full]) => {
    const most = rounds?.[weapon] ?? full;
    return { weapon, most, rounds: most, fired: 0, readyTick: 0 };
  });
  return {
    mount,
    aim: { heading, pitch: 0 },
    pivot: [0, 0, 0],
    sideError: 0,
    isLaid: false,
    slots,
    chosen: Math.max(
      0,
      slots.findIndex(({ most }) => most > 0),
    ),
    hasBlanks: false,
    lastShotTick: -Infinity,
    decoys: { flare: 0, chaff: 0, ...decoys },
    decoyTick: 0,
  };
}

export function chosenWeapon({ slots, chosen }: Arms): WeaponSpec {
  return WEAPONS[slots[chosen].weapon];
}

/** Chooses the next weapon that is carried, for devices without a button for each. */
export function cycleWeapon(_world: World, { arms }: Unit): void {
  if (!arms) return;
  const next = arms.slots.findIndex(({ most }, index) => most > 0 && index > arms.chosen);
  arms.chosen =
    next < 0
      ? Math.max(
          0,
          arms.slots.findIndex(({ most }) => most > 0),
        )
      : next;
}

export function serveArms(world: World, unit: Unit, arms: Arms): void {
  const { command, sensor, spec } = unit;
  if (command.weapon !== null && arms.slots[command.weapon]?.most > 0) arms.chosen = command.weapon;
  if (spec.eyes && sensor.intent === "unaware") {
    // An idle crew lets its gun ride with the hull.
    arms.aim.heading += unit.attitude.heading - unit.previousAttitude.heading;
    return;
  }
  const target = livingUnit(world, sensor.targetId);
  if (spec.eyes && !target) {
    arms.isLaid = false;
    lookAt(
      arms.aim,
      offsetBetween(way, unit.body.position, sensor.lastSeen),
      arms.mount.turnPerSecond * STEP_SECONDS,
    );
    keepInArc(arms.aim, unit.attitude.heading, arms.mount.arc);
    return;
  }
  lay(world, unit, arms, target);
  if (command.fire) pullTrigger(world, unit, arms, target);
}

function lay(world: World, { body, attitude }: Unit, arms: Arms, target: Unit | null): void {
  const { mount, aim, pivot } = arms;
  const weapon = chosenWeapon(arms);
  vec3.transformMat4(pivot, mount.pivot, placement(frame, body.position, attitude));
  if (!target) {
    direction(way, attitude.heading, attitude.pitch);
  } else if (weapon.firedFrom === "turret" || weapon.firedFrom === "pod") {
    lead(
      way,
      weapon,
      body.velocity,
      offsetBetween(offset, pivot, target.body.position),
      target.body.velocity,
      world.wind,
    );
  } else {
    offsetBetween(way, pivot, target.body.position);
    way[1] += vec3.length(way) * RAIL_LOFT;
  }

  const arc = weapon.firedFrom === "pod" ? 0 : mount.arc;
  const wantedHeading = headingOf(way);
  const error = lookAt(aim, way, mount.turnPerSecond * STEP_SECONDS);
  keepInArc(aim, attitude.heading, arc);
  arms.sideError = signedAngle(wantedHeading - aim.heading);
  arms.isLaid = target !== null && error < LAID && Math.abs(arms.sideError) < LAID;
}

function keepInArc(aim: Aim, noseHeading: number, arc: number): void {
  aim.heading = noseHeading + clamp(signedAngle(aim.heading - noseHeading), -arc, arc);
}
