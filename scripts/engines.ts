/** Runs the built `ridgeline fly` in each JavaScript engine, so that their hashes can be compared. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import type { Result } from "../src/game/trial.ts";

/**
 * Node runs on V8, and Bun on JavaScriptCore, which is Safari's engine. Bun is 160 MB and `npm start` installs
 * every dependency, so it is not one: npx fetches it the first time that it is needed.
 */
export const ENGINES = {
  v8: `"${process.execPath}"`,
  javaScriptCore: "npx --yes bun@1.5.0 --bun --no-install",
} as const;

export interface Flights {
  readonly status: number;
  readonly results: (Result & { readonly mission: string })[];
}

/** `words` follow `ridgeline fly --json`, and go through the shell. */
export async function flyIn(engine: keyof typeof ENGINES, ...words: string[]): Promise<Flights> {
  const command = `${ENGINES[engine]} bin/ridgeline.js fly --json ${words.join(" ")}`;
  const child = spawn(command, { shell: true, stdio: ["ignore", "pipe", "inherit"] });
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
  if (output.trim() === "") throw new Error(`${command} printed nothing, and ended with status ${status}.`);
  const lines = output.trim().split("\n");
  return { status, results: lines.map((line) => JSON.parse(line)) };
}
