/** The two services that real places come from, and how the page names them. docs/hosting.md says how to change them. */
import { quote } from "../quote.ts";

/** Null is switched off. */
export interface Servers {
  /** Terrarium tiles, with `{z}`, `{x}` and `{y}` in the address. */
  readonly tiles: string | null;
  /** A Photon search. */
  readonly search: string | null;
}

export const PUBLIC_SERVERS = {
  tiles: "https://s3.amazonaws.com/elevation-tiles-prod/terrarium/{z}/{x}/{y}.png",
  search: "https://photon.komoot.io/api/",
} as const satisfies Servers;

const OFF = "off";
/** Nothing in it can end an attribute of the page, or a rule of its policy. */
const ADDRESS = /^https?:\/\/[\w.-]+(?::\d+)?(?:[/?][^\s"'<>;,]*)?$/;
const OWN_SOURCES = "connect-src 'self' blob: data:";

/** A server as a host or a flag gives it: an address, or "off". `what` names the setting, for the error. */
export function readServer(kind: keyof Servers, text: string, what: string): string | null {
  if (text === OFF) return null;
  const lacksPlace = kind === "tiles" && !["{z}", "{x}", "{y}"].every((mark) => text.includes(mark));
  if (ADDRESS.test(text) && !lacksPlace) return text;
  const wanted =
    kind === "tiles" ? "an http or https address with {z}, {x} and {y} in it" : "an http or https address";
  throw new Error(`${what} takes ${wanted}, or "${OFF}", not ${quote(text)}`);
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
  return { tiles: read("tiles"), search: read("search") };
}

/** The page with these servers in place of its own, and with a policy that lets it reach no others. */
export function withServers(html: string, changes: Partial<Servers>): string {
  const { tiles, search } = { ...serversIn(html), ...changes };
  const sources = [tiles, tiles && search].flatMap((address) => (address ? sourceOf(address) : []));
  const naming = (address: string | null) => (_: string, start: string) =>
    start + (address ?? OFF).replaceAll("&", "&amp;");
  return html
    .replace(tagFor("tiles"), naming(tiles))
    .replace(tagFor("search"), naming(search))
    .replace(/connect-src [^;"]*/, () => [OWN_SOURCES, ...sources].join(" "));
}

/** A bucket may share its host with strangers', so the policy holds the path too, as far as that is fixed. */
function sourceOf(address: string): string {
  const { origin, pathname } = new URL(address.replace(/[^/?]*\{.*/, ""));
  return origin + pathname;
}
