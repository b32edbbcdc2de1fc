/**
 * The words that make objectives and triggers read as sentences. A field in braces becomes its control, and `{place}` is
 * `x` and `z` together. Whatever is not named here is listed under the sentence, so the format can grow without this file.
 */
import type { Path } from "../content/json-file.ts";
import type { ObjectiveEntry } from "../game/spec/mission-format.ts";

interface Sentence {
  /** What stands for `{type}`. */
  readonly verb?: string;
  readonly words: string;
  /** What an optional name means when it is left out. */
  readonly nobody?: string;
}

// biome-ignore format: a table
const BY_TYPE: Readonly<Partial<Record<string, Sentence>>> = {
  destroy: { verb: "Destroy", words: "{type} {groups}" },
  intercept: { verb: "Stop", words: "{type} {groups} before they get away" },
  escort: { verb: "Escort", words: "{type} {groups} to the end of their route" },
  defend: { verb: "Defend", words: "{type} {groups} against {against}" },
  reach: { verb: "Fly to", words: "{type} {place}" },
  scout: { verb: "Photograph", words: "{type} {groups}" },
  rescue: { verb: "Rescue", words: "{type} {groups}" },
  carry: { verb: "Carry", words: "{type} {groups} to {to}" },
  land: { verb: "Land on", words: "{type} {on}" },
  race: { verb: "Race through", words: "{type} {gates}" },
  practise: { verb: "Practise", words: "{type} {skill} at {place}" },
  start: { verb: "the mission starts", words: "{type}" },
  began: { verb: "begins (objective)", words: "{objective} {type}" },
  done: { verb: "is done (objective)", words: "{objective} {type}" },
  destroyed: { verb: "is destroyed", words: "{group} {type}" },
  hurt: { verb: "is hit", words: "{group} {type}" },
  near: { verb: "comes near", words: "{group} {type} {place} within {radiusMetres}", nobody: "the player" },
  spotted: { verb: "spots the player", words: "{group} {type}", nobody: "any enemy" },
};

const BY_LIST: Readonly<Partial<Record<string, Sentence>>> = {
  triggers: { words: "When {when}\nsend in {send}\nand say {radio}" },
  radio: { words: "{from} {text}" },
};

const UNITS_OF_MEASURE = { MetresPerSecond: "m/s", Metres: "m", Seconds: "s", Degrees: "°" } as const;
const MEASURED = new RegExp(`(${Object.keys(UNITS_OF_MEASURE).join("|")})$`, "i");
/** For keys that are all unit, or that say too little. */
const LABELS: Readonly<Partial<Record<string, string>>> = {
  metresPerSecond: "speed",
  seconds: "time",
  medalSeconds: "medal times",
  via: "waypoints",
  needs: "only while alive",
  count: "how many",
  unseen: "stay unseen",
  x: "east",
  z: "south",
};
const LONGEST_ORDER = 48;

export function verbFor(type: string): string {
  return BY_TYPE[type]?.verb ?? type;
}

export function sentenceAt(path: Path, type: string | undefined): Sentence | undefined {
  if (type === undefined) return BY_LIST[path[path.length - 2]];
  const sentence = BY_TYPE[type] ?? { words: "{type}" };
  return path[0] === "objectives" ? { ...sentence, words: `${sentence.words}\nShown as {text}` } : sentence;
}

/** "radiusMetres" is a radius, in m. */
export function labelOf(key: string): { label: string; unit: string } {
  const measure = Object.entries(UNITS_OF_MEASURE).find(([name]) =>
    key.toLowerCase().endsWith(name.toLowerCase()),
  );
  const label =
    LABELS[key] ?? key.replace(MEASURED, "").replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return { label, unit: measure?.[1] ?? "" };
}

/** The order that the cockpit shows, until the player writes their own. */
export function orderFor(objective: ObjectiveEntry): string {
  const names = "groups" in objective ? objective.groups : "on" in objective ? [objective.on] : [];
  const unnamed = objective.type === "race" ? "gates" : "groups" in objective ? "targets" : "marker";
  const what = [...new Set(names.map((name) => name.replace(/ \d+$/, "")))].join(" and ") || unnamed;
  const order = objective.type === "practise" ? "Practise" : `${verbFor(objective.type)} the ${what}`;
  return order.slice(0, LONGEST_ORDER);
}
