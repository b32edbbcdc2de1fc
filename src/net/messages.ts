/** All that a host and a guest may say to each other. docs/netcode.md tells how a flight goes. */
import * as v from "valibot";
import { SEEDS } from "../content/catalogue.ts";
import { HOURS, WEATHERS } from "../game/spec/conditions.ts";
import { MOST_SEATS } from "../game/state/seat.ts";
import { DIFFICULTY_NAMES } from "../game/tables/difficulty.ts";
import { cleanName } from "./names.ts";

/** A run of turns is never larger, even if it does not deflate. */
const MOST_TURN_BYTES = 3000;
const MOST_FILES = 512;

const Whole = v.pipe(v.number(), v.safeInteger());
export const Count = v.pipe(Whole, v.minValue(0));
const Text = v.pipe(v.string(), v.maxLength(128));
const Name = v.pipe(Text, v.transform(cleanName));
const Seat = v.pipe(Count, v.maxValue(MOST_SEATS - 1));
const Bytes: v.GenericSchema<Uint8Array> = v.instance(Uint8Array);
const Turns = v.pipe(
  Bytes,
  v.check(({ length }) => length <= MOST_TURN_BYTES),
);
const Files = v.pipe(v.array(v.strictObject({ name: Text, bytes: Bytes })), v.maxLength(MOST_FILES));

function message<const Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) {
  return v.strictObject({ type: v.literal(type), ...entries });
}

/**
 * The one message that may be lost, sent twenty times a second each way: the flight's number, the first turn's tick, the
 * turns, and a time in ticks. A guest's time is when it sent its last packet, and the host's is the guest's `lead`.
 */
export const Packet = v.strictTuple([Count, Count, Turns, Whole]);
export type Packet = v.InferOutput<typeof Packet>;

export const ToHost = v.variant("type", [
  // Every release must read this one, to tell another that it differs. So it may have more fields.
  v.object({ type: v.literal("hello"), version: Text, key: Text, token: Text, name: Name }),
  message("name", { name: Name }),
  message("needsTerrain", { flight: Count }),
  /** It has loaded the flight, and asks for its world. */
  message("ready", { flight: Count, sentAt: Whole }),
  /** Its hash differs. */
  message("drifted", { flight: Count }),
  message("alive", {}),
  message("leaving", {}),
]);
export type ToHost = v.InferOutput<typeof ToHost>;

const REFUSALS = ["version", "key", "closed", "full", "removed", "replaced"] as const;
export type Refusal = (typeof REFUSALS)[number];

const Pilot = v.strictObject({
  name: Name,
  /** In the flight under way. */
  seat: v.nullable(Seat),
  /** The autopilot flies for one who is `away`. One who is `gone` has no connection, but may come back. */
  state: v.picklist(["here", "away", "gone"]),
});
export type Pilot = v.InferOutput<typeof Pilot>;

const Plan = v.strictObject({
  terrain: Text,
  hour: v.picklist(HOURS),
  weather: v.picklist(WEATHERS),
  seed: v.pipe(Count, v.maxValue(SEEDS - 1)),
  difficulty: v.picklist(DIFFICULTY_NAMES),
  mode: v.variant("type", [
    v.strictObject({ type: v.picklist(["hunt", "free"]) }),
    message("mission", { text: v.string(), models: Files, isSortie: v.boolean() }),
  ]),
});
/** All that a guest needs to load a flight, but for a terrain of the host's own. */
export type Plan = v.InferOutput<typeof Plan>;

const Checksum = v.strictObject({ tick: Count, hash: Text });

export const ToGuest = v.variant("type", [
  // Every release must read this one too.
  v.object({ type: v.literal("refused"), reason: v.picklist(REFUSALS) }),
  /** The host comes first. */
  message("crew", {
    pilots: v.pipe(v.array(Pilot), v.minLength(2), v.maxLength(MOST_SEATS)),
    you: Seat,
    isFlying: v.boolean(),
  }),
  message("flight", { flight: Count, plan: Plan }),
  message("terrain", { flight: Count, files: Files }),
  /** world-check.ts checks the snapshot. */
  message("world", { flight: Count, seat: Seat, lead: Whole, snapshot: v.unknown(), checkpoint: Checksum }),
  /** Every turn is sent once this way too, so a lost packet leaves no gap for long. */
  message("turns", { flight: Count, tick: Count, turns: Turns, checkpoint: v.nullable(Checksum) }),
  /** No more turns will come. */
  message("end", { flight: Count }),
  message("alive", {}),
]);
export type ToGuest = v.InferOutput<typeof ToGuest>;
export type MessageOf<Type> = Extract<ToGuest, { type: Type }>;
