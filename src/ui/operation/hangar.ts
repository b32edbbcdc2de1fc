/** A helicopter on a turntable, with its upgrades fitted. */
import type { Assets } from "../../game/spec/flight-spec.ts";
import type { HelicopterKind } from "../../game/tables/helicopter-table.ts";
import type { UpgradeKind } from "../../game/tables/upgrade-table.ts";
import type { Kernel } from "../../render/raster/kernel.ts";
import { fill } from "../dom.ts";
import { turntable } from "../turntable.ts";

export interface Hangar {
  readonly models: Assets["models"];
  createKernel(): Promise<Kernel>;
}

export async function showHelicopter(
  holder: HTMLElement,
  { models, createKernel }: Hangar,
  kind: HelicopterKind,
  upgrades: readonly UpgradeKind[] = [],
): Promise<void> {
  const fitted = models.upgrades.parts.filter(({ name }) => upgrades.some((upgrade) => upgrade === name));
  // The page does without the picture if the kernel has not arrived, which has a notice of its own.
  const kernel = await createKernel().catch(() => null);
  if (kernel) fill(holder, turntable({ ...models[kind], parts: [...models[kind].parts, ...fitted] }, kernel));
}
