/** A finished operation in a few lines, to paste into a chat. */
import { HELICOPTERS } from "../../game/tables/helicopter-table.ts";
import type { Operation, Sortie } from "../../operation/state/operation.ts";
import { TIERS } from "../../operation/state/tiers.ts";
import { invoiceFor } from "../../operation/war/invoice.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { countOf, formatScore } from "../../ui/operation/words.ts";
import { linkTo } from "./link.ts";

function markOf({ type, outcome, isAirframeLost }: Sortie): string {
  if (outcome === "won") return type === "finale" ? "🏆" : "🟩";
  return isAirframeLost ? "💥" : "🟥";
}

export function chatLines(war: Operation, terrain: Terrain, page: string): string {
  const { day, difficulty, tier, helicopter } = war.setup;
  const { total } = invoiceFor(war);
  const unusual = [
    difficulty !== "normal" && difficulty,
    tier > 0 && TIERS[tier].label,
    helicopter !== "player" && HELICOPTERS[helicopter].label,
  ].filter(Boolean);
  return [
    `Ridgeline: ${day ? `the operation of ${day}` : `Operation ${war.name}`}${unusual.length > 0 ? ` (${unusual.join(", ")})` : ""}`,
    war.sorties.map(markOf).join(""),
    `${war.outcome === "won" ? "Won" : "Lost"} in ${countOf(war.sorties.length, "sortie")}. The Bursar's bill: ${formatScore(total)}.`,
    `Beat it: ${linkTo(war, terrain, total, page)}`,
  ].join("\n");
}
