/** A mission that is flown against a time: the player's own best run, a friend's, or both. */
import { type Challenge, fingerprintOf, type Win } from "../../content/sharing/challenge.ts";
import { type Ghost, pathOf } from "../../content/sharing/ghost.ts";
import { inHundredths, medalFor } from "../../game/missions/scripted/medals.ts";
import { hex } from "../../math/colour.ts";
import { drawGhost } from "../../render/ghost.ts";
import { byId } from "../../storage/by-id.ts";
import { GHOSTS } from "../../storage/ghosts.ts";
import type { MissionBest } from "../../storage/progress.ts";
import type { ProgressStore } from "../../storage/progress-store.ts";
import type { FlightHost, HostedFlight } from "../flight/flight-host.ts";
import type { FlightView } from "../flight/flight-view.ts";
import { recordRun } from "./run-recorder.ts";

const TINTS = { own: hex(0x7dff8a), friend: hex(0xff70f0) } as const;

/** The splits are measured against the friend, if there is one. */
export function showGhosts({ scene, hud, renderer }: FlightView, own?: Ghost, friend?: Ghost): void {
  const shown = [own && { ghost: own, tint: TINTS.own }, friend && { ghost: friend, tint: TINTS.friend }]
    .filter((each) => each !== undefined)
    .map(({ ghost, tint }) => ({ path: pathOf(ghost), until: ghost.seconds, tint }));
  hud.rivalSplits = (friend ?? own)?.splits ?? [];
  scene.drawExtras = (frame, camera, seconds) => {
    for (const { path, until, tint } of shown)
      if (seconds < until) drawGhost(renderer, frame, camera, path, seconds, tint);
  };
}

export class Contest implements FlightHost {
  /** The last flight, if it was won, and the best time before it. */
  last: { readonly win: Win; readonly bestBefore: number | null } | null = null;
  /** Saves the mission among the player's own. Null if there is no need. */
  keep: (() => Promise<void>) | null = null;
  private bestWin: Win | null = null;
  private record: MissionBest | null = null;
  private readonly key: string;

  /** Unless it `savesRecords`, its best run lasts only as long as the page. */
  constructor(
    readonly challenge: Challenge,
    private readonly progress: ProgressStore,
    public savesRecords: boolean,
    readonly leave: () => void,
  ) {
    this.key = fingerprintOf(challenge.file);
  }

  /** The player's fastest win. */
  get best(): Win | null {
    const { bestWin } = this;
    const ghost = this.progress.open(GHOSTS).value.ghosts[this.key];
    const seconds =
      ghost?.seconds ?? this.progress.progress.missions[this.challenge.file.id]?.seconds ?? Infinity;
    // A record does not say how hard it was flown.
    const isStoredBetter = inHundredths(seconds) < (bestWin?.seconds ?? Infinity);
    return isStoredBetter ? { seconds: inHundredths(seconds), difficulty: "normal", ghost } : bestWin;
  }

  follow({ flightView, isAutopiloted }: HostedFlight): () => void {
    const bestBefore = this.best?.seconds ?? null;
    this.last = null;
    showGhosts(flightView, this.best?.ghost, this.challenge.win?.ghost);
    return recordRun(flightView.world, flightView.seat, (win) => {
      this.last = { win, bestBefore };
      if (isAutopiloted || win.seconds >= (bestBefore ?? Infinity)) return;
      const { score, damageTaken } = flightView.seat.tally;
      this.bestWin = win;
      this.record = {
        medal: medalFor(this.challenge.file, win.seconds, damageTaken),
        score,
        seconds: win.seconds,
      };
      if (this.savesRecords) this.saveGhost();
    });
  }

  /** From now on, and the best run so far too. */
  saveRecords(): void {
    this.savesRecords = true;
    if (this.record) this.progress.recordMission(this.challenge.file.id, this.record);
    this.saveGhost();
  }

  private saveGhost(): void {
    const ghost = this.bestWin?.ghost;
    if (ghost) this.progress.open(GHOSTS).merge({ ghosts: byId([[this.key, ghost]]) });
  }
}
