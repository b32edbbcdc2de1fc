/**
 * A whole mission in the fragment of an address, which no server sees: `#mission=VERSION.LENGTH.DATA.CHECKSUM`.
 * docs/reference.md has the format. Version 1 is frozen, with its primer and its coder.
 */
import { base64urlnopad } from "@scure/base";
import * as v from "valibot";
import { fingerprint } from "../../math/fingerprint.ts";
import { type MissionSource, readMission } from "../mission-file.ts";
import { withoutDefaults } from "../schema-fields.ts";
import { type Challenge, WinSchema } from "./challenge.ts";
import { compress, decompress } from "./context-mixing.ts";
import PRIMER_LINES from "./primer-1.json" with { type: "json" };

const PREFIX = "#mission=";
const LINK_VERSION = 1;
/** Of its JSON. That is room for 2,000 units. */
export const MOST_LINK_BYTES = 256_000;
const LENGTH_RADIX = 36;
const DAMAGED = "This link is damaged: some of its letters have changed. Ask for it again.";
/** It is made of sorties, and holds no mission of the campaign, so those are a fair test of a link's length. */
const PRIMER = new TextEncoder().encode(PRIMER_LINES.join("\n"));

const Contents = v.pipe(
  v.string(),
  v.parseJson(),
  v.strictObject({ file: v.unknown(), place: v.optional(v.string()), win: v.optional(WinSchema) }),
);

export function fragmentFor({ file, place, win }: Challenge): string {
  const mission = withoutDefaults({ ...file, $schema: undefined });
  return fragmentOfText(JSON.stringify({ file: mission, place, win }));
}

export function fragmentOfText(text: string): string {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > MOST_LINK_BYTES)
    throw new Error(`This mission is too large for a link, which holds ${MOST_LINK_BYTES / 1000} kB.`);
  const body = `${LINK_VERSION}.${bytes.length.toString(LENGTH_RADIX)}.${base64urlnopad.encode(compress(bytes, PRIMER))}`;
  return `${PREFIX}${body}.${fingerprint(body)}`;
}

/** Throws words for the player. A link that is not whole is refused before any of it is unpacked. */
export function readFragment(fragment: string): Challenge & MissionSource {
  // Mail breaks long lines, and a sentence may end right after a link.
  const text = fragment.slice(PREFIX.length).replace(/\s|%20|%0A|%0D/gi, "");
  const [, version = "", length = "", data = "", checksum = ""] =
    text.match(/^(\d+)(?:\.(\w*)(?:\.([^.]*)(?:\.([\da-f]{0,8}))?)?)?/) ?? [];
  if (Number(version) > LINK_VERSION)
    throw new Error("This link was made by a newer Ridgeline. Reload the page to get it.");
  const body = `${version}.${length}.${data}`;
  if (checksum !== fingerprint(body))
    throw new Error(
      /^(?:\d+(?:\.\w*(?:\.[\w-]*(?:\.[\da-f]{0,7})?)?)?)?(?:\.{3}|%E2%80%A6|…)?$/.test(text)
        ? "This link was cut short. Ask for it again, and copy it to its very end."
        : DAMAGED,
    );
  const bytes = Number.parseInt(length, LENGTH_RADIX);
  if (bytes > MOST_LINK_BYTES || data.length > 2 * MOST_LINK_BYTES)
    throw new Error(`This link unpacks to more than the ${MOST_LINK_BYTES / 1000} kB that a link may hold.`);
  const { file, place, win } = contentsOf(data, bytes);
  try {
    return { ...readMission(JSON.stringify(file)), place, win };
  } catch (cause) {
    throw unflyable(cause as Error);
  }
}

function contentsOf(data: string, bytes: number): v.InferOutput<typeof Contents> {
  try {
    return v.parse(
      Contents,
      new TextDecoder().decode(decompress(base64urlnopad.decode(data), bytes, PRIMER)),
    );
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}

/** A link has no lines or columns to point at. */
export function unflyable(cause: Error): Error {
  const words = cause.message.replace(/^line \d+, column \d+: /, "");
  return new Error(`This link's mission cannot be flown: ${words}.`, { cause });
}
