#!/usr/bin/env node
/** The `ridgeline` command. It exits with 2 for a wrong call, and with 1 for a refused file, a mission not won or a thing not done. */

import { once } from "node:events";
import { fileURLToPath } from "node:url";
import open from "open";
import { type Call, readCall, USAGE } from "./call.ts";
import { check } from "./check.ts";
import { fly } from "./fly.ts";
import { link } from "./link.ts";
import { operation } from "./operation.ts";
import { printable } from "./output.ts";
import { place } from "./place.ts";
import { serve } from "./serve.ts";

const BUILT_GAME = fileURLToPath(new URL("../dist", import.meta.url));

/** `open` resolves before its launcher has started, and a launcher that is missing reports by an event. */
async function openBrowser(address: string): Promise<void> {
  await once(await open(address), "spawn");
}

async function run(): Promise<number> {
  let call: Call;
  try {
    call = readCall(process.argv.slice(2));
  } catch (error) {
    console.error(`ridgeline: ${(error as Error).message}\n\n${USAGE}`);
    return 2;
  }
  if (call.does === "fly") return (await fly(BUILT_GAME, call)) ? 0 : 1;
  if (call.does === "operation") return (await operation(BUILT_GAME, call)) ? 0 : 1;
  if (call.does === "check") return (await check(BUILT_GAME, call)) ? 0 : 1;
  if (call.does === "place") return (await place(BUILT_GAME, call)) ? 0 : 1;
  if (call.does === "link") return (await link(BUILT_GAME, call)) ? 0 : 1;
  if (call.does === "help") {
    console.log(USAGE);
    return 0;
  }
  const { address, lanAddress } = await serve(BUILT_GAME, call);
  console.log(`Ridgeline is at ${address} (Ctrl+C stops it)`);
  if (lanAddress) console.log(`Friends on this network reach it at ${lanAddress}`);
  if (call.opens) await openBrowser(address).catch(() => console.log("Open that address in a browser."));
  return 0;
}

process.exitCode = await run().catch((error: Error) => {
  console.error(printable(`ridgeline: ${error.message}`));
  return 1;
});
