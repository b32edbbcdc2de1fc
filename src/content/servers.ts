/** The services on other hosts, for real places and for flying together, and how the page names them. docs/hosting.md says how to change them. */
import { quote } from "./quote.ts";

/** Null is switched off. */
export interface Servers {
  /** Terrarium tiles, with `{z}`, `{x}` and `{y}` in the address. */
  readonly tiles: string | null;
  /** A Photon search. */
  readonly search: string | null;
  /** A PeerServer, which introduces players to each other: its address, or its path on the game's own host. */
  readonly peers: string | null;
  /** STUN and TURN servers, with commas between them, or `PUBLIC_ICE`. */
  readonly ice: string | null;
}

export type PlaceServers = Pick<Servers, "tiles" | "search">;

/** Those that the PeerJS library names. */
export const PUBLIC_ICE = "public";
export const PUBLIC_SERVERS = {
  tiles: "https://s3.amazonaws.com/elevation-tiles-prod/terrarium/{z}/{x}/{y}.png",
  search: "https://photon.komoot.io/api/",
  peers: "https://0.peerjs.com/",
  ice: PUBLIC_ICE,
} as const satisfies Servers;
export const SERVER_KINDS = ["tiles", "search", "peers", "ice"] as const;

/** The `ridgeline` command introduces players here, and gives its address on the home network at `LAN_ADDRESS_PATH`. */
export const OWN_PEERS = "/ridgeline-peers/";
export const LAN_ADDRESS_PATH = `${OWN_PEERS}address`;

export const OFF = "off";
/** Nothing in these can end an attribute of the page, or a rule of its policy. */
const ADDRESS = /^https?:\/\/[\w.-]+(?::\d+)?(?:[/?][^\s"'<>;,]*)?$/;
const PATH = /^(?:\/[\w.-]+)+\/?$/;
const ICE_SERVER =
  /^(?:(stun):|(turns?):((?:[\w.~+=-]|%[0-7][\da-fA-F])+):((?:[\w.~+=/-]|%[0-7][\da-fA-F])+)@)([\w.-]+(?::\d+)?(?:\?transport=(?:udp|tcp))?)$/;
const OWN_SOURCES = "connect-src 'self' blob: data:";

const FORMS: Readonly<Record<keyof Servers, { readonly wanted: string; fits(text: string): boolean }>> = {
  tiles: {
    wanted: "an http or https address with {z}, {x} and {y} in it",
    fits: (text) => ADDRESS.test(text) && ["{z}", "{x}", "{y}"].every((mark) => text.includes(mark)),
  },
  search: { wanted: "an http or https address", fits: (text) => ADDRESS.test(text) },
  peers: {
    wanted: "an http or https address, or a path",
    fits: (text) => (ADDRESS.test(text) && !text.includes("?")) || PATH.test(text),
  },
  ice: {
    wanted: `a list like stun:HOST:PORT,turn:USER:PASSWORD@HOST:PORT, or "${PUBLIC_ICE}"`,
    fits: (text) => text === PUBLIC_ICE || text.split(",").every((each) => ICE_SERVER.test(each.trim())),
  },
};

/** A server as a host or a flag gives it, or "off". `what` names the setting, for the error. */
export function readServer(kind: keyof Servers, text: string, what: string): string | null {
  if (text === OFF) return null;
  if (FORMS[kind].fits(text)) return text;
  throw new Error(`${what} takes ${FORMS[kind].wanted}, or "${OFF}", not ${quote(text)}`);
}

/** A list that `readServer` has passed, as WebRTC takes it. A user's name and password may be percent-encoded. */
export function iceServersIn(list: string): RTCIceServer[] {
  return list.split(",").map((each) => {
    const [, stun, turn, user, password, place] = each.trim().match(ICE_SERVER) ?? [];
    if (stun) return { urls: `stun:${place}` };
    return {
      urls: `${turn}:${place}`,
      username: decodeURIComponent(user),
      credential: decodeURIComponent(password),
    };
  });
}

export function metaName(kind: keyof Servers): string {
  return `ridgeline-${kind}`;
}

export function hostOf(address: string): string {
  return new URL(address).host;
}

function tagFor(kind: keyof Servers): RegExp {
  return new RegExp(`(<meta name="${metaName(kind)}" content=")([^"]*)`);
}

export function serversIn(html: string): Servers {
  const read = (kind: keyof Servers): string | null =>
    readServer(kind, html.match(tagFor(kind))?.[2].replaceAll("&amp;", "&") ?? OFF, metaName(kind));
  return { tiles: read("tiles"), search: read("search"), peers: read("peers"), ice: read("ice") };
}

/** The page with these servers in place of its own, and with a policy that lets it reach no others. */
export function withServers(html: string, changes: Partial<Servers>): string {
  const servers = { ...serversIn(html), ...changes };
  const { tiles, search, peers } = servers;
  const socket = peers && ADDRESS.test(peers) && `${peers.replace(/^http/, "ws").replace(/\/$/, "")}/peerjs`;
  const sources = [tiles, tiles && search, socket].flatMap((address) => (address ? sourceOf(address) : []));
  return SERVER_KINDS.reduce(
    (page, kind) =>
      page.replace(tagFor(kind), (_, start) => start + (servers[kind] ?? OFF).replaceAll("&", "&amp;")),
    html.replace(/connect-src [^;"]*/, () => [OWN_SOURCES, ...sources].join(" ")),
  );
}

/** A bucket may share its host with strangers', so the policy holds the path too, as far as that is fixed. */
function sourceOf(address: string): string {
  const { origin, pathname } = new URL(address.replace(/[^/?]*\{.*/, ""));
  return origin + pathname;
}
