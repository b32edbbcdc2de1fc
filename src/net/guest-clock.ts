/**
 * A guest's clock. It runs ahead of the host's by just enough for a command to reach the host before its tick. The host
 * reports the lead that each packet would have needed, and the clock eases toward one that would have served most of them.
 */
import { STEPS_PER_SECOND } from "../game/state/world.ts";
import { clamp } from "../math/scalar.ts";

const LEADS = { kept: 40, servedShare: 0.9, marginTicks: 2 } as const;
/** It runs fast or slow by a share that is not felt. From farther off it jumps forward, or runs at half speed. */
const EASING = { share: 0.04, farTicks: 12, farShare: 0.5 } as const;

export class GuestClock {
  private readonly leads: number[];
  private lead: number;
  private lastSeconds: number | null = null;

  constructor(lead: number) {
    this.leads = [lead];
    this.lead = lead;
  }

  report(lead: number): void {
    if (this.leads.push(lead) > LEADS.kept) this.leads.shift();
  }

  /** The tick that is due, with its fraction. */
  read(nowSeconds: number): number {
    const elapsed = Math.max(0, nowSeconds - (this.lastSeconds ?? nowSeconds)) * STEPS_PER_SECOND;
    this.lastSeconds = nowSeconds;
    const sorted = this.leads.toSorted((a, b) => a - b);
    const error = sorted[Math.floor(sorted.length * LEADS.servedShare)] - this.lead;
    const slowing = error < -EASING.farTicks ? EASING.farShare : EASING.share;
    this.lead += error > EASING.farTicks ? error : clamp(error, -slowing * elapsed, EASING.share * elapsed);
    return nowSeconds * STEPS_PER_SECOND + this.lead + LEADS.marginTicks;
  }
}
