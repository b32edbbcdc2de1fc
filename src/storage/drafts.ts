/** The missions that the player has made or kept. A draft may have faults, and is saved all the same. */
import * as v from "valibot";
import { WinSchema } from "../content/sharing/challenge.ts";
import { type ById, byId, mergeTables, table } from "./by-id.ts";
import { fields, type SaveFormat } from "./save-format.ts";
import type { Slot } from "./slot.ts";

const LATEST_DATE = 8.64e15;

const DraftSchema = fields({
  /** In milliseconds since 1970. It grows with each save. */
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_DATE)),
  title: v.string(),
  /** The text of a mission file, whose `terrain` is an id. It is empty once the draft is deleted. */
  mission: v.string(),
  /** What that terrain is called, and where on Earth it is if it is a real place. */
  terrainName: v.string(),
  place: v.optional(v.string()),
  /** The best win, and the fingerprint of the mission as it then was. */
  won: v.optional(fields({ fingerprint: v.string(), win: WinSchema })),
});

export type Draft = v.InferOutput<typeof DraftSchema>;
export type DraftContent = Omit<Draft, "savedAt">;

/** Which draft, as of which save. */
export interface Revision {
  readonly id: string;
  readonly savedAt: number;
}

interface Drafts {
  readonly drafts: ById<Draft>;
}

function later(a: Draft, b: Draft): Draft {
  if (a.savedAt !== b.savedAt) return a.savedAt > b.savedAt ? a : b;
  return a === b || JSON.stringify(a) > JSON.stringify(b) ? a : b;
}

export const DRAFTS: SaveFormat<Drafts> = {
  name: "drafts",
  version: 1,
  schema: fields({ drafts: table(DraftSchema) }),
  empty: { drafts: byId([]) },
  merge: (a, b) => ({ drafts: mergeTables(a.drafts, b.drafts, later) }),
};

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Copies of a draft have the same text, whenever they were saved. */
function contentOf({ title, mission, terrainName, place, won }: Draft): string {
  return JSON.stringify([title, mission, terrainName, place, won]);
}

export class DraftStore {
  /** The drafts that have not yet reached storage. */
  private readonly created = new Set<string>();

  constructor(private readonly slot: Slot<Drafts>) {}

  /** The latest first. */
  get all(): (Draft & Revision)[] {
    return Object.entries(this.slot.value.drafts)
      .map(([id, draft]) => ({ ...draft, id }))
      .filter(({ mission }) => mission !== "")
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  get isSaved(): boolean {
    return this.slot.isSaved;
  }

  /** It replaces `from`. If another tab has changed or deleted that since, it becomes a new draft, so both are kept. */
  save(content: DraftContent, from: Revision | null): Revision {
    const stored = from && this.slot.merge(DRAFTS.empty).drafts[from.id];
    const isOwn = from && stored?.savedAt === from.savedAt;
    const savedAt = Math.max(Date.now(), (from?.savedAt ?? 0) + 1);
    const id = isOwn ? from.id : newId();
    if (!isOwn) this.created.add(id);
    this.slot.merge({ drafts: byId([[id, v.parse(DraftSchema, { ...content, savedAt })]]) });
    // While storage is full no tab hears of another's changes, so these go to a draft that no other tab can have open.
    if (!this.isSaved && !this.created.has(id)) return this.save(content, null);
    if (this.isSaved) this.created.clear();
    return { id, savedAt };
  }

  /** An import changes and deletes no draft here. Each of its own is added, unless one here is the same. */
  mergeImport({ drafts }: Drafts): void {
    const known = new Set(Object.values(this.slot.merge(DRAFTS.empty).drafts).map(contentOf));
    const added = Object.values(drafts)
      .filter((draft) => draft.mission !== "" && !known.has(contentOf(draft)))
      .map((draft): [string, Draft] => [newId(), { ...draft, savedAt: Math.min(draft.savedAt, Date.now()) }]);
    this.slot.merge({ drafts: byId(added) });
  }

  remove({ id, savedAt }: Revision): void {
    const gone = { savedAt: savedAt + 1, title: "", mission: "", terrainName: "" };
    this.slot.merge({ drafts: byId([[id, gone]]) });
  }
}
