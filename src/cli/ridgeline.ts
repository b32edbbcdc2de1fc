#!/usr/bin/env node
/** The `ridgeline` command. It exits with 2 for a wrong call, and with 1 if it cannot do what was asked. */
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import open from "open";
import { serve } from "./serve.ts";

const USAGE = `Usage: ridgeline [--port N] [--no-open]

Serves the game on 127.0.0.1 and opens it in the browser.
  --port N    listen on this port (default 1992, or any free one if that is busy)
  --no-open   only print the address`;
const HIGHEST_PORT = 65535;

interface Call {
  readonly port?: number;
  readonly opens: boolean;
  readonly wantsHelp: boolean;
}

function readCall(): Call {
  const { values } = parseArgs({
    options: {
      port: { type: "string" },
      "no-open": { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.port !== undefined && !(/^\d+$/.test(values.port) && Number(values.port) <= HIGHEST_PORT)) {
    throw new Error(`--port takes a whole number from 0 to ${HIGHEST_PORT}, not "${values.port}"`);
  }
  const port = values.port === undefined ? undefined : Number(values.port);
  return { port, opens: !values["no-open"], wantsHelp: values.help === true };
}

async function run(): Promise<number> {
  let call: Call;
  try {
    call = readCall();
  } catch (error) {
    console.error(`ridgeline: ${(error as Error).message}\n\n${USAGE}`);
    return 2;
  }
  if (call.wantsHelp) {
    console.log(USAGE);
    return 0;
  }
  const address = await serve(fileURLToPath(new URL("../dist", import.meta.url)), call.port);
  console.log(`Ridgeline is at ${address} (Ctrl+C stops it)`);
  if (call.opens) await open(address).catch(() => console.log("Open that address in a browser."));
  return 0;
}

process.exitCode = await run().catch((error: Error) => {
  console.error(`ridgeline: ${error.message}`);
  return 1;
});
