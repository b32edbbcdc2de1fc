/** The war that is open in this tab: its terrain, its save, and the planning of its next turn. */
import type { Site } from "../../game/state/site.ts";
import type { World } from "../../game/state/world.ts";
import type { UpgradeKind } from "../../game/tables/upgrade-table.ts";
import type { Offer, Operation } from "../../operation/state/operation.ts";
import { chooseUpgrade, recordSortie } from "../../operation/war/record-sortie.ts";
import { needsPlanning } from "../../operation/war/turns.ts";
import type { OperationStore, SavedOperation } from "../../storage/operation-store.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import type { Planner } from "./planner.ts";

export class Run {
  /** The enemy has moved since the map was last shown. */
  hasNews = false;
  private planning: Promise<void> | null = null;

  /** While `saved` is null, the war is only in memory. */
  constructor(
    public war: Operation,
    readonly terrain: Terrain,
    private readonly store: OperationStore,
    public saved: SavedOperation | null,
  ) {}

  /** It is saved now, and at each change from here on. */
  keep(terrainName: string): void {
    this.saved = this.store.add(this.war, terrainName);
  }

  /** Takes up what another tab has made of the war. Returns whether there was anything. */
  catchUp(): boolean {
    const { saved } = this;
    const latest = saved && this.store.latest(saved.id);
    if (!saved || !latest?.war || latest.revision === saved.revision) return false;
    this.war = latest.war;
    this.saved = { ...latest, id: saved.id, war: latest.war };
    return true;
  }

  record(offer: Offer, world: World, path: readonly Site[]): void {
    this.change(recordSortie(this.war, offer, world, path));
  }

  fit(kind: UpgradeKind): void {
    this.catchUp();
    if (this.war.upgradeChoices.includes(kind)) this.change(chooseUpgrade(this.war, kind));
  }

  challenge(scoreToBeat: number): void {
    const { war } = this;
    if (war.setup.scoreToBeat !== scoreToBeat) this.change({ ...war, setup: { ...war.setup, scoreToBeat } });
  }

  /** Has the enemy move, if it has yet to. A plan takes no notice of upgrades, so they may be picked meanwhile. */
  plan(planner: Planner, onProgress: (share: number) => void): Promise<void> {
    if (!needsPlanning(this.war)) return Promise.resolve();
    this.planning ??= planner
      .planTurn(this.war, this.terrain, onProgress)
      .then((planned) => {
        this.catchUp();
        this.hasNews = true;
        if (!needsPlanning(this.war) || this.war.sorties.length !== planned.sorties.length) return;
        const { upgrades, upgradePicks, upgradeChoices } = this.war;
        this.change({ ...planned, upgrades, upgradePicks, upgradeChoices });
      })
      .finally(() => (this.planning = null));
    return this.planning;
  }

  private change(war: Operation): void {
    this.war = war;
    this.saved &&= this.store.update(this.saved, war);
  }
}
