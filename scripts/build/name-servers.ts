/** Writes the servers of real places into the page and its policy: the public ones, unless the environment names others. */
import type { Plugin } from "vite";
import { PUBLIC_SERVERS, readServer, type Servers, withServers } from "../../src/content/places/servers.ts";

function serverFor(kind: keyof Servers): string | null {
  const variable = `RIDGELINE_${kind.toUpperCase()}`;
  return readServer(kind, process.env[variable] || PUBLIC_SERVERS[kind], variable);
}

export const nameServers: Plugin = {
  name: "name-servers",
  transformIndexHtml: (html) => withServers(html, { tiles: serverFor("tiles"), search: serverFor("search") }),
};
