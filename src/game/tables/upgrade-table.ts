/** Every upgrade. The kinds are stored in players' saves, so they are never renamed. */
import { between, type Random } from "../../math/random.ts";
import { evenRows } from "../../math/table.ts";

export interface UpgradeSpec {
  /** At most 16 letters. */
  readonly label: string;
  /** One sentence each, of at most 60 letters. The cost may be empty. */
  readonly gain: string;
  readonly cost: string;
  /** Two upgrades that need the same place cannot both be owned. */
  readonly place?: "hull" | "barrel";
}

const OFFERED = 3;

// biome-ignore format: a table
const TABLE = {
  mastSight: { label: "Mast sight", gain: "Lock and fire missiles from behind a ridge.", cost: "Marking takes twice as long." },
  quietRotors: { label: "Quiet rotors", gain: "Nobody notices you until you are close, or you fire.", cost: "You climb slowly." },
  camouflage: { label: "Camouflage", gain: "Hover low and hold your fire, and you vanish.", cost: "A quarter of your hull." },
  smokeScreen: { label: "Smoke screen", gain: "Drop from a pop-up into smoke that nobody sees through.", cost: "Half of your decoys." },
  decoyDrone: { label: "Decoy drone", gain: "When you are locked, a drone flies out and draws the fire.", cost: "It wakes all that see it." },
  armour: { label: "Armour", gain: "Twice the hull, and no system is ever knocked out.", cost: "You are slow.", place: "hull" },
  strippedHull: { label: "Stripped hull", gain: "So fast that gunners aim behind you.", cost: "A third of your hull.", place: "hull" },
  ram: { label: "Ram", gain: "Boost through an enemy to destroy it.", cost: "You turn wide." },
  afterburner: { label: "Afterburner", gain: "Every kill fills the boost.", cost: "Skimming charges it at half the rate." },
  shockwave: { label: "Shockwave", gain: "Starting a boost blasts enemies and missiles around you.", cost: "It takes a third of the charge." },
  wreckingBall: { label: "Wrecking ball", gain: "A ball on a chain smashes whatever it swings into.", cost: "Its weight slows you." },
  riposte: { label: "Riposte", gain: "A parry sends the missile back to whoever fired it.", cost: "No decoy goes by itself." },
  rearGunner: { label: "Rear gunner", gain: "A gunner shoots at whatever is behind you.", cost: "He uses your rounds, and gives you away." },
  airCooling: { label: "Air cooling", gain: "Skim, and the gun fires twice as fast and stays cold.", cost: "It hardly cools when you are high or slow." },
  railgun: { label: "Railgun", gain: "The gun reaches twice as far, through armour and all.", cost: "It fires once a second.", place: "barrel" },
  arcRounds: { label: "Arc rounds", gain: "The gun's hits jump on to the enemies nearby.", cost: "It heats faster." },
  clusterSalvo: { label: "Cluster salvo", gain: "Each missile scatters bomblets where it strikes.", cost: "You mark three at most." },
  bombBay: { label: "Bomb bay", gain: "Bombs drop on whatever you fly over.", cost: "You carry no rockets." },
  incendiaries: { label: "Incendiaries", gain: "Whatever you destroy explodes, and sets off the next.", cost: "The blasts hurt you too." },
  salvage: { label: "Salvage magnet", gain: "Fly over a wreck for hull and missiles.", cost: "You carry half the missiles." },
} as const satisfies Record<string, UpgradeSpec>;

export type UpgradeKind = keyof typeof TABLE;
export const UPGRADES = evenRows<UpgradeKind, UpgradeSpec>(TABLE);
export const UPGRADE_KINDS = Object.keys(TABLE) as readonly UpgradeKind[];

export function canFit(kind: UpgradeKind, owned: readonly UpgradeKind[]): boolean {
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
