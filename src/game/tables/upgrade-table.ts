/** Every upgrade: its words and its traits. What it does besides is in `game/upgrades/`. The kinds are stored in players' saves, so they are never renamed. */

import { between, type Random } from "../../math/random.ts";
import { evenRows } from "../../math/table.ts";
import type { Refit } from "./traits.ts";

interface UpgradeSpec extends Refit {
  /** At most 16 letters. */
  readonly label: string;
  /** One sentence each, of at most 60 letters. The cost may be empty. */
  readonly gain: string;
  readonly cost: string;
  /** Two upgrades that need the same place cannot both be owned. */
  readonly place?: "hull";
}

const OFFERED = 3;

// biome-ignore format: a table
const TABLE = {
  mastSight: {
    label: "Mast sight", gain: "Lock and fire missiles from behind a ridge.", cost: "Marking takes twice as long.",
    mastMetres: 45, traits: { markTime: 2 },
  },
  quietRotors: {
    label: "Quiet rotors", gain: "Hold your fire, and you are seen only from close by.", cost: "The boost is weak.",
    traits: { visibility: 0.4, boostSpeed: 0.4 },
  },
  camouflage: {
    label: "Camouflage", gain: "Hover low and hold your fire, and you vanish.", cost: "You lose a fifth of your hull.",
    traits: { hull: 0.8 },
  },
  smokeScreen: {
    label: "Smoke screen", gain: "Drop from a pop-up into smoke that hides you.", cost: "You carry half the decoys.",
    traits: { decoys: 0.5 },
  },
  decoyDrone: {
    label: "Decoy drone", gain: "When you are locked, a drone flies out to draw the fire.", cost: "You carry half the rockets.",
    traits: { rockets: 0.5 },
  },
  armour: {
    label: "Armour", gain: "Half as much hull again, and no system ever fails.", cost: "You are slow.",
    place: "hull", traits: { hull: 1.5, crippling: 0, speed: 0.72 },
  },
  strippedHull: {
    label: "Stripped hull", gain: "You are so fast that gunners aim behind you.", cost: "You lose a quarter of your hull.",
    place: "hull", traits: { speed: 1.25, lead: 0.5, hull: 0.75 },
  },
  ram: {
    label: "Ram", gain: "Boost through enemies to destroy them, and take no harm.", cost: "You turn wide.",
    traits: { turn: 0.85 },
  },
  afterburner: {
    label: "Afterburner", gain: "Every kill fills the boost and cools the gun.", cost: "Skimming charges the boost at half the rate.",
    traits: { charging: 0.5 },
  },
  shockwave: {
    label: "Shockwave", gain: "Starting a boost blasts the enemies and missiles near you.", cost: "That takes a third of the charge.",
  },
  wreckingBall: {
    label: "Wrecking ball", gain: "A ball whirls round you on a chain, smashing what it meets.", cost: "Its weight slows you.",
    traits: { speed: 0.9 },
  },
  riposte: {
    label: "Riposte", gain: "A parry sends the missile back to whoever fired it.", cost: "No decoy goes by itself.",
    traits: { autoDecoys: 0 },
  },
  rearGunner: {
    label: "Rear gunner", gain: "A gunner shoots at whatever is beside or behind you.", cost: "He uses your rounds.",
  },
  airCooling: {
    label: "Air cooling", gain: "Skim, and the gun fires twice as fast and stays cold.", cost: "It hardly cools when you are high or slow.",
    traits: { cooling: 0.35 },
  },
  railgun: {
    label: "Railgun", gain: "The gun reaches twice as far, through armour and all.", cost: "It fires once a second.",
    gun: ["railgun", 70],
  },
  arcRounds: {
    label: "Arc rounds", gain: "The gun's hits jump on to the enemies nearby.", cost: "It heats faster.",
    traits: { heating: 1.2 },
  },
  clusterSalvo: {
    label: "Cluster salvo", gain: "Each missile scatters bomblets on the enemies around it.", cost: "You mark half as many.",
    traits: { marks: 0.5 },
  },
  bombBay: {
    label: "Bomb bay", gain: "Bombs drop on whatever you fly over or close by.", cost: "You carry no rockets.",
    traits: { rockets: 0 },
  },
  incendiaries: {
    label: "Incendiaries", gain: "Whatever you destroy explodes, and sets off the next.", cost: "The blasts scorch you too, if you are close.",
  },
  salvage: {
    label: "Salvage magnet", gain: "Fly over a wreck for hull and missiles.", cost: "You carry half the missiles.",
    traits: { missiles: 0.5 },
  },
} as const satisfies Record<string, UpgradeSpec>;

export type UpgradeKind = keyof typeof TABLE;
export const UPGRADES = evenRows<UpgradeKind, UpgradeSpec>(TABLE);
export const UPGRADE_KINDS = Object.keys(TABLE) as readonly UpgradeKind[];

function canFit(kind: UpgradeKind, owned: readonly UpgradeKind[]): boolean {
  const { place } = UPGRADES[kind];
  return owned.every((other) => other !== kind && (!place || UPGRADES[other].place !== place));
}

/** Three that could each be fitted, or as many as are left. */
export function offerUpgrades(random: Random, owned: readonly UpgradeKind[]): UpgradeKind[] {
  const left = UPGRADE_KINDS.filter((kind) => canFit(kind, owned));
  return Array.from({ length: Math.min(OFFERED, left.length) }).flatMap(() =>
    left.splice(Math.floor(between(random, 0, left.length)), 1),
  );
}
