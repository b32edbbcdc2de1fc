/** Every piece of music, by the name that it is asked for. */
import { COMBAT } from "./combat.ts";
import { TITLE } from "./title.ts";

export const PIECES = { title: TITLE, combat: COMBAT } as const;

export type PieceName = keyof typeof PIECES;
