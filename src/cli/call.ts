/** Reading the command line. Whatever this throws is a wrong call. */
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import {
  CAMPAIGN_IDS,
  MISSION_IDS,
  readSeed,
  SEEDS,
  shippedTerrainId,
  TERRAIN_IDS,
} from "../content/catalogue.ts";
import type { Layout } from "../content/importing/choices.ts";
import { KILOMETRES } from "../content/places/atlas.ts";
import { readKilometres } from "../content/places/where.ts";
import { HEADERLESS_TYPES } from "../content/rasters/headerless.ts";
import { readServer, SERVER_KINDS, type Servers } from "../content/servers.ts";
import { DIFFICULTY_NAMES, type DifficultyName } from "../game/tables/difficulty.ts";

const PILOTS = ["auto", "novice"] as const;

export const USAGE = `Usage: ridgeline [--port N] [--no-open] [--lan] [--tiles URL] [--search URL] [--peers URL] [--ice LIST]
       ridgeline check FILE... [--type T] [--width N] [--json]
       ridgeline place WHERE [--kilometres N] [--tiles URL] [--search URL] --out FILE.zip [--json]
       ridgeline link FILE [--json]
       ridgeline fly ID|FILE|--all [--seed N] [--difficulty D] [--pilot P] [--idle] [--json]
       ridgeline operation [--seed N] [--terrain ID|FILE] [--difficulty D] [--idle] [--save DIR] [--json]

With no words, serves the game on 127.0.0.1 and opens it in the browser.
  --port N         listen on this port (default 1992, or any free one if that is busy)
  --no-open        only print the address
  --lan            serve the home network too, so that friends on it can join
  --tiles URL      where real places' heights come from, with {z}, {x} and {y}; or off
  --search URL     where their names are looked up; or off
  --peers URL      a PeerServer that introduces players, in place of this command; or off
  --ice LIST       STUN and TURN servers, as stun:HOST:PORT,turn:USER:PASSWORD@HOST:PORT; by default none

check reads terrains, models and missions as the game would, and says what it finds.
  --type T         for a headerless height map: ${HEADERLESS_TYPES.slice(0, 4).join(", ")},
                   ${HEADERLESS_TYPES.slice(4, 7).join(", ")},
                   ${HEADERLESS_TYPES.slice(7).join(", ")}
  --width N        and how many cells make a row of it

place fetches a real place, and writes it as a zip to drop on the game. It takes the same --tiles and --search.
  WHERE            a name, coordinates or a link from a web map
  --kilometres N   the side of its square, from ${KILOMETRES.least} to ${KILOMETRES.most}

link prints the #mission=... that holds a whole mission. Put it after the game's address.

fly lets a computer pilot fly a mission without a screen, for 15 minutes at most.
  ID               ${MISSION_IDS.join(", ")}
  --all            flight school and the campaign
  --seed N         default 1
  --difficulty D   ${DIFFICULTY_NAMES.join(", ")}; default normal
  --pilot P        auto (the default), or novice, which knows only what the HUD shows
  --idle           touch no control
  --json           print each result as one line of JSON

operation lets the autopilot fly a whole operation. It takes the same --seed, --difficulty, --idle and --json.
  --terrain T      ${TERRAIN_IDS.join(", ")}, or a file; by default the seed picks one
  --save DIR       write each sortie's mission file there`;

export interface CheckCall {
  readonly does: "check";
  readonly paths: readonly string[];
  /** For headerless files. */
  readonly layout: Partial<Layout>;
  readonly wantsJson: boolean;
}

export interface PlaceCall {
  readonly does: "place";
  readonly where: string;
  readonly kilometres?: number;
  readonly servers: Partial<Servers>;
  readonly path: string;
  readonly wantsJson: boolean;
}

export interface LinkCall {
  readonly does: "link";
  readonly path: string;
  readonly wantsJson: boolean;
}

/** What `fly` and `operation` both take. */
interface TrialOptions {
  readonly seed: number;
  readonly difficulty: DifficultyName;
  readonly isIdle: boolean;
  readonly wantsJson: boolean;
}

export interface FlyCall extends TrialOptions {
  readonly does: "fly";
  /** The ids of shipped missions, unless there is the `path` of a file. */
  readonly missions: readonly string[];
  readonly path?: string;
  readonly pilot: (typeof PILOTS)[number];
}

export interface OperationCall extends TrialOptions {
  readonly does: "operation";
  /** A shipped terrain's id, or a path. */
  readonly terrain?: string;
  readonly saveFolder?: string;
}

export type Call =
  | { readonly does: "help" }
  | {
      readonly does: "serve";
      readonly port?: number;
      readonly opens: boolean;
      readonly isOnLan: boolean;
      readonly servers: Partial<Servers>;
    }
  | PlaceCall
  | LinkCall
  | CheckCall
  | FlyCall
  | OperationCall;

const HIGHEST_PORT = 65535;
const TEXT = { type: "string" } as const;
const FLAG = { type: "boolean" } as const;
const SERVER_OPTIONS = { tiles: TEXT, search: TEXT } as const;
const TRIAL_OPTIONS = { seed: TEXT, difficulty: TEXT, idle: FLAG, json: FLAG } as const;

export function readCall(words: string[]): Call {
  if (words.includes("--help") || words.includes("-h")) return { does: "help" };
  if (words[0] === "check") return readCheck(words.slice(1));
  if (words[0] === "place") return readPlace(words.slice(1));
  if (words[0] === "link") return readLink(words.slice(1));
  if (words[0] === "operation") return readOperation(words.slice(1));
  return words[0] === "fly" ? readFly(words.slice(1)) : readServe(words);
}

function readServe(args: string[]): Call {
  const { values } = parseArgs({
    args,
    options: { ...SERVER_OPTIONS, peers: TEXT, ice: TEXT, port: TEXT, "no-open": FLAG, lan: FLAG },
  });
  const { port, "no-open": staysShut } = values;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= HIGHEST_PORT)) {
    throw new Error(`--port takes a whole number from 0 to ${HIGHEST_PORT}, not "${port}"`);
  }
  return {
    does: "serve",
    port: port === undefined ? undefined : Number(port),
    opens: !staysShut,
    isOnLan: values.lan === true,
    servers: readServers(values),
  };
}

function readServers(values: Partial<Record<keyof Servers, string>>): Partial<Servers> {
  return Object.fromEntries(
    SERVER_KINDS.flatMap((kind) => {
      const text = values[kind];
      return text === undefined ? [] : [[kind, readServer(kind, text, `--${kind}`)]];
    }),
  );
}

function readPlace(words: string[]): PlaceCall {
  // A southern latitude begins as an option does, unless a space is put before it.
  const args = words.map((word) => word.replace(/^-\d/, " $&"));
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...SERVER_OPTIONS, kilometres: TEXT, out: TEXT, json: FLAG },
  });
  if (positionals.length === 0) throw new Error("place takes a name, coordinates or a link");
  if (!values.out) throw new Error("place takes --out FILE.zip");
  return {
    does: "place",
    where: positionals.join(" "),
    kilometres:
      values.kilometres === undefined ? undefined : readKilometres(values.kilometres, "--kilometres"),
    servers: readServers(values),
    path: values.out,
    wantsJson: values.json === true,
  };
}

function readLink(args: string[]): LinkCall {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { json: FLAG } });
  if (positionals.length !== 1) throw new Error("link takes one mission file");
  return { does: "link", path: positionals[0], wantsJson: values.json === true };
}

function readCheck(args: string[]): CheckCall {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { type: TEXT, width: TEXT, json: FLAG },
  });
  if (positionals.length === 0) throw new Error("check takes one file or more");
  const encoding = HEADERLESS_TYPES.find((type) => type === values.type);
  if (values.type !== undefined && !encoding)
    throw new Error(`--type takes ${HEADERLESS_TYPES.join(", ")}, not "${values.type}"`);
  if (values.width !== undefined && !/^\d+$/.test(values.width))
    throw new Error(`--width takes a whole number, not "${values.width}"`);
  const layout = { encoding, width: values.width === undefined ? undefined : Number(values.width) };
  return { does: "check", paths: positionals, layout, wantsJson: values.json === true };
}

function readFly(args: string[]): FlyCall {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...TRIAL_OPTIONS, pilot: TEXT, all: FLAG },
  });
  if (positionals.length !== (values.all ? 0 : 1)) throw new Error("fly takes one mission, or --all");
  const name: string | undefined = positionals[0];
  const mission = MISSION_IDS.find((id) => id === name?.toLowerCase());
  // What has neither a folder nor an extension, and is no file, is taken for a mistyped id.
  if (name !== undefined && !mission && !/[./\\]/.test(name) && !existsSync(name))
    throw new Error(`there is no mission called "${name}"`);
  const pilot = PILOTS.find((name) => name === (values.pilot ?? "auto").toLowerCase());
  if (!pilot) throw new Error(`--pilot takes ${PILOTS.join(" or ")}, not "${values.pilot}"`);
  return {
    does: "fly",
    missions: values.all ? CAMPAIGN_IDS : mission ? [mission] : [],
    path: mission ? undefined : name,
    pilot,
    ...readTrialOptions(values),
  };
}

function readOperation(args: string[]): OperationCall {
  const { values } = parseArgs({ args, options: { ...TRIAL_OPTIONS, terrain: TEXT, save: TEXT } });
  const { terrain, save: saveFolder } = values;
  if (terrain !== undefined && !shippedTerrainId(terrain) && !existsSync(terrain))
    throw new Error(`--terrain takes ${TERRAIN_IDS.join(", ")} or a file, and there is no "${terrain}"`);
  return { does: "operation", terrain, saveFolder, ...readTrialOptions(values) };
}

function readTrialOptions(values: {
  seed?: string;
  difficulty?: string;
  idle?: boolean;
  json?: boolean;
}): TrialOptions {
  const seed = readSeed(values.seed ?? "1");
  if (seed === null)
    throw new Error(`--seed takes a whole number from 0 to ${SEEDS - 1}, not "${values.seed}"`);
  const difficulty = DIFFICULTY_NAMES.find((name) => name === (values.difficulty ?? "normal").toLowerCase());
  if (!difficulty)
    throw new Error(`--difficulty takes ${DIFFICULTY_NAMES.join(", ")}, not "${values.difficulty}"`);
  return { seed, difficulty, isIdle: values.idle === true, wantsJson: values.json === true };
}
