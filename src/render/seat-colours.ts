import { hex } from "../math/colour.ts";

/** One for each seat. They keep clear of the enemies' red and amber, and of the objective's pink. */
export const SEAT_COLOURS = [hex(0x48b4ff), hex(0x50f078), hex(0xa888ff), hex(0xf0f8ff)] as const;
