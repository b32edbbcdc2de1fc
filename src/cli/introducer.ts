/** The server that introduces players to each other. It passes on only what two browsers need to connect, and sees none of their flight. */
import type { Server } from "node:http";
import { networkInterfaces } from "node:os";
import express from "express";
import { ExpressPeerServer } from "peer";
import { OWN_PEERS } from "../content/servers.ts";

/** An offer to an address that nobody has is refused after this long. A link is live before anyone has it, so it need not be long. */
const EXPIRY_MILLISECONDS = 1500;
const MOST_PLAYERS = 256;
/** The ranges that home routers use, the likeliest first. */
const HOME_NETWORKS = ["192.168.", "10."] as const;

/** It answers WebSocket requests, and leaves all others to `server`. */
export function introduceOn(server: Server): void {
  const introducer = ExpressPeerServer(server, {
    expire_timeout: EXPIRY_MILLISECONDS,
    concurrent_limit: MOST_PLAYERS,
  });
  // A message that cannot be read is dropped. With no listener, it would end the process.
  introducer.on("error", () => {});
  express().use(OWN_PEERS, introducer);
}

/** This machine's address on the home network, if it is on one. */
export function lanHost(): string | undefined {
  const hosts = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  return HOME_NETWORKS.flatMap((start) => hosts.filter((host) => host.startsWith(start)))[0] ?? hosts[0];
}
