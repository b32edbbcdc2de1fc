/** The small fights that a sortie is strung together from. Each is an objective, and none comes twice in one sortie. */
import type { Site } from "../../game/state/site.ts";
import type { UnitKind } from "../../game/tables/unit-table.ts";
import { shuffled } from "../../math/random.ts";
import { distance, least, lengthOf, type Path, pointAlong } from "../ground/geometry.ts";
import { Ground } from "../ground/survey.ts";
import type { SortieType } from "../state/operation.ts";
import type { Draft } from "./draft.ts";
import { claimTrack, column, isRazed, many, squad, stand, wing } from "./forces.ts";
import { dangerAt, flyTo } from "./legs.ts";

/** Puts its enemies near a site, and returns where; null if the ground will not have them. */
type Deploy = (draft: Draft, site: Site, group: string) => Site | null;

const COLUMN = { metres: [420, 800], metresPerSecond: 6, mostAsideMetres: 220 } as const;
/** An approach has its first fight this far along, and others at about this spacing. */
const APPROACH = {
  firstMetres: 700,
  gapMetres: 950,
  shiftsMetres: [0, 130, -130, 260],
  mostDangerMetres: 330,
} as const;

const ashore =
  (...kinds: UnitKind[]): Deploy =>
  (draft, site, group) =>
    stand(draft, kinds.slice(0, 1), site, { group }) && squad(draft, kinds.slice(1), site, { group });

const marching: Deploy = (draft, site, group) => {
  const track = claimTrack(draft, site, draft.place, COLUMN.metres);
  if (track?.medium !== Ground.firm || distance(track.path[0], site) > COLUMN.mostAsideMetres) return null;
  draft.trigger({ when: draft.nextBegins, send: [group] });
  return column(draft, ["tank", "truck", "truck", "flak"], track, COLUMN.metresPerSecond, {
    group,
    parked: true,
  });
};

const flying =
  (...kinds: UnitKind[]): Deploy =>
  (draft, site, group) => {
    draft.trigger({ when: draft.nextBegins, send: [group] });
    return wing(draft, kinds, site, draft.cursor, { group, reserve: true });
  };

// biome-ignore format: a table
const SKIRMISHES = {
  checkpoint: { text: "Clear the checkpoint", deploy: ashore("truck", "truck", "truck", "flak") },
  lookout: { text: "Knock down the lookout", deploy: ashore("watchtower", "flak", "truck") },
  guns: { text: "Get under the flak", deploy: ashore("flak", "flak", "flak") },
  dump: { text: "Burn the fuel dump", deploy: ashore("fuel-tank", "fuel-tank", "flak", "truck", "truck") },
  tanks: { text: "Get behind the tanks", deploy: ashore("tank", "tank", "truck") },
  launcher: { text: "Stalk the launcher", deploy: (draft, site, group) => stand(draft, ["launcher", "truck", "truck"], site, { group, blinded: true }) },
  spotters: { text: "Run down the spotters", deploy: flying("scout", "scout", "scout") },
  column: { text: "Break up the column", deploy: marching },
  boats: { text: "Sink the patrol boats", deploy: (draft, site, group) => stand(draft, many("boat", 3), site, { group }) },
  patrol: { text: "Shoot down the patrol", deploy: flying("gunship", "scout") },
} as const satisfies Record<string, { text: string; deploy: Deploy }>;

type Skirmish = keyof typeof SKIRMISHES;

/** What each type of sortie meets first, so that its approach is of a piece with it. */
// biome-ignore format: a table
const THEMES: Readonly<Partial<Record<SortieType, readonly Skirmish[]>>> = {
  raid: ["column", "checkpoint"], blind: ["launcher", "spotters"], suppress: ["launcher", "guns"], scramble: ["patrol", "spotters"],
  armour: ["tanks", "column"], blockade: ["boats", "lookout"], sweep: ["checkpoint", "patrol"], convoy: ["dump", "lookout"],
  chase: ["spotters", "guns"], duel: ["spotters", "dump"],
};

function skirmish(draft: Draft, site: Site): void {
  const isNew = (kind: Skirmish): boolean =>
    !draft.parts.objectives.some(({ text }) => text === SKIRMISHES[kind].text);
  const isPossible = (kind: Skirmish): boolean =>
    !(kind === "boats" && isRazed(draft, "harbour")) && !(kind === "tanks" && isRazed(draft, "camp"));
  const kinds = [THEMES[draft.orders.type] ?? [], Object.keys(SKIRMISHES) as Skirmish[]]
    .flatMap((list) => shuffled(draft.random, list))
    .filter((kind) => isNew(kind) && isPossible(kind));
  const group = draft.name("skirmish");
  // A patrol needs no ground, so it is the last resort even if there has been one.
  for (const kind of [...kinds, "patrol"] as const) {
    const { text, deploy } = SKIRMISHES[kind];
    const found = deploy(draft, site, group);
    if (!found) continue;
    if (draft.parts.objectives.length > 0) draft.say(draft.nextBegins, kind);
    draft.objective({ type: "destroy", groups: [group], text, secret: true, via: flyTo(draft, found) });
    return;
  }
}

/** Fights along the way to a target: one within seconds of the start, and more as the way has room. */
export function approach(draft: Draft, way: Path): void {
  const room = lengthOf(way) - APPROACH.firstMetres;
  const count = Math.max(1, Math.round(room / APPROACH.gapMetres));
  for (let index = 0; index < count; index++) {
    const choices = APPROACH.shiftsMetres.map((shift) =>
      pointAlong(way, APPROACH.firstMetres + (index * room) / count + shift),
    );
    const site = least(choices, (choice) => dangerAt(draft, choice)) ?? choices[0];
    if (index === 0 || dangerAt(draft, site) < APPROACH.mostDangerMetres) skirmish(draft, site);
  }
}
