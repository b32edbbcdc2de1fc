/** Writes the servers into the page and its policy: the public ones, unless the environment names others. */
import type { Plugin } from "vite";
import {
  OFF,
  PUBLIC_SERVERS,
  readServer,
  SERVER_KINDS,
  type Servers,
  withServers,
} from "../../src/content/servers.ts";

function serverFor(kind: keyof Servers): string | null {
  const variable = `RIDGELINE_${kind.toUpperCase()}`;
  // Whoever names their own introduction server has not asked for anyone else's STUN and TURN.
  const usual = kind === "ice" && process.env.RIDGELINE_PEERS ? OFF : PUBLIC_SERVERS[kind];
  return readServer(kind, process.env[variable] || usual, variable);
}

export const nameServers: Plugin = {
  name: "name-servers",
  transformIndexHtml: (html) =>
    withServers(html, Object.fromEntries(SERVER_KINDS.map((kind) => [kind, serverFor(kind)]))),
};
