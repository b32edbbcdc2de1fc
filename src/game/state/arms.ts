/** A unit's weapons: what it carries, which is chosen, and where its mount points. */
import type { Aim } from "../../math/look-at.ts";
import type { Vec3 } from "../../math/vector.ts";
import type { Mount, UnitSpec } from "../tables/unit-spec.ts";
import { type Decoy, WEAPONS, type WeaponKind, type WeaponSpec } from "../tables/weapon-table.ts";

/** How many of each weapon are carried, in place of the full load. */
export type Rounds = Readonly<Partial<Record<WeaponKind, number>>>;

export interface Slot {
  readonly weapon: WeaponKind;
  readonly most: number;
  rounds: number;
  fired: number;
  readyTick: number;
}

export interface Arms {
  mount: Mount;
  /** In the world's frame: the mount is stabilised. */
  readonly aim: Aim;
  /** Where the mount was when it was last laid. */
  readonly pivot: Vec3;
  /** How far to the right of the aim the target's lead point lies. It is what a pilot has to take out for a pod. */
  sideError: number;
  isAimed: boolean;
  slots: readonly Slot[];
  chosen: number;
  hasBlanks: boolean;
  lastShotTick: number;
  /** The gun's, from 0 to 1. At 1 it stops until it has cooled. */
  heat: number;
  isOverheated: boolean;
  /** An enemy fires when this has risen from 0 to 1. */
  windUp: number;
  /** The target of each missile in the coming salvo. */
  painted: number[];
  paintingId: number | null;
  /** How far the painting of `paintingId` has got, from 0 to 1. */
  paintShare: number;
  isSalvoing: boolean;
  /** The pop-up that is being held has been used for a photograph. */
  isPhotographing: boolean;
  /** When the next missile may leave. */
  missileTick: number;
  readonly decoys: Record<Decoy, number>;
  decoyTick: number;
}

/** A weapon that is not carried keeps its slot, so that each is always on the same key. */
export function createArms(
  { mount, loadout, decoys }: UnitSpec,
  heading: number,
  rounds: Rounds | undefined,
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
    isAimed: false,
    slots,
    chosen: Math.max(
      0,
      slots.findIndex(({ most }) => most > 0),
    ),
    hasBlanks: false,
    lastShotTick: -Infinity,
    heat: 0,
    isOverheated: false,
    windUp: 0,
    painted: [],
    paintingId: null,
    paintShare: 0,
    isSalvoing: false,
    isPhotographing: false,
    missileTick: 0,
    decoys: { flare: 0, chaff: 0, ...decoys },
    decoyTick: 0,
  };
}

/** Whichever gun is on the first key. */
export function gunOf(arms: Arms | null): WeaponSpec {
  return WEAPONS[arms?.slots[0].weapon ?? "cannon"];
}

export function chosenWeapon({ slots, chosen }: Arms): WeaponSpec {
  return WEAPONS[slots[chosen].weapon];
}
