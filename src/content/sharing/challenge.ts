/** A mission as it goes to a friend: with its real place, if it has one, and the win that they are to beat. */
import * as v from "valibot";
import type { MissionFile } from "../../game/spec/mission-format.ts";
import { DIFFICULTY_NAMES } from "../../game/tables/difficulty.ts";
import { fingerprint } from "../../math/fingerprint.ts";
import { withoutDefaults } from "../schema-fields.ts";
import { GhostSchema } from "./ghost.ts";

/** Chat apps cut a message here. */
export const CHAT_CHARACTERS = 2000;
const LONGEST_WIN_SECONDS = 86_400;

export const WinSchema = v.strictObject({
  seconds: v.pipe(v.number(), v.minValue(0), v.maxValue(LONGEST_WIN_SECONDS)),
  difficulty: v.picklist(DIFFICULTY_NAMES),
  ghost: v.optional(GhostSchema),
});

export type Win = v.InferOutput<typeof WinSchema>;

export interface Challenge {
  /** With a `place`, its `terrain` is that place's name. */
  readonly file: MissionFile;
  /** As the address's `place` is written. */
  readonly place?: string;
  readonly win?: Win;
}

/** What names a mission, tells its story or grades it. A win still stands after these change. */
const WORDS_AND_GRADES = ["$schema", "id", "title", "briefing", "epilogue", "par", "medalSeconds"];

/** Missions that fly the same have the same fingerprint. */
export function fingerprintOf(file: MissionFile): string {
  const entries = Object.entries(withoutDefaults(file));
  return fingerprint(JSON.stringify(entries.filter(([key]) => !WORDS_AND_GRADES.includes(key))));
}
