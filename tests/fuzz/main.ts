/**
 * `npm run fuzz [-- --seconds N --seed N] [WORD]` gives damaged inputs to each parser whose name holds WORD, for N seconds
 * each. An input that breaks the rule in target.ts, or takes too long or too much memory, is kept in build/fuzz/.
 * `--only NAME` runs that parser in this very process, as a debugger needs.
 */
import { spawnSync } from "node:child_process";
import { closeSync, copyFileSync, ftruncateSync, mkdirSync, openSync, rmSync, writeSync } from "node:fs";
import { parseArgs } from "node:util";
import fc from "fast-check";
import { attempt } from "./target.ts";
import { TARGETS } from "./targets.ts";

const FOLDER = "build/fuzz";
const MOST = { cpuSeconds: 3, megabytes: 1500 } as const;
/** A parser that overruns by this much has hung. */
const GRACE_SECONDS = 60;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: "string", default: "5" },
    seed: { type: "string", default: "1" },
    only: { type: "string", multiple: true },
  },
});
const [seconds, seed] = [Number(values.seconds), Number(values.seed)];

function pathFor(name: string): string {
  return `${FOLDER}/${name}-seed${seed}`;
}

/** Returns whether nothing was found. Each input is on the disk while it is read, in case the process dies of it. */
async function fuzz(name: string): Promise<boolean> {
  const target = await TARGETS[name]();
  const counts = { accepted: 0, refused: 0, failed: 0 };
  const current = openSync(pathFor(name), "w");
  const finds = new Set<string>();
  const property = fc.asyncProperty(fc.noShrink(target.inputs), async (input) => {
    ftruncateSync(current, writeSync(current, input, 0, input.length, 0));
    const [cpu, { maxRSS }] = [process.cpuUsage(), process.resourceUsage()];
    try {
      const outcome = await attempt(target, input);
      if (process.cpuUsage(cpu).user > MOST.cpuSeconds * 1e6) throw new Error("it is too slow");
      if (process.resourceUsage().maxRSS > Math.max(maxRSS, MOST.megabytes * 1024))
        throw new Error("it takes too much memory");
      counts[outcome]++;
    } catch (error) {
      counts.failed++;
      const words = String(error).replace(/\s+/g, " ").slice(0, 200);
      const kind = words.replace(/\d+/g, "");
      if (finds.has(kind)) return;
      const kept = `${pathFor(name)}-${finds.add(kind).size}`;
      copyFileSync(pathFor(name), kept);
      console.log(`  ${kept}: ${words}`);
    }
  });
  const end = performance.now() + 1000 * seconds;
  for (let round = 0; performance.now() < end; round++)
    await fc.assert(property, { seed: seed * 1e6 + round, numRuns: 5, unbiased: true });
  closeSync(current);
  rmSync(pathFor(name));
  const { accepted, refused, failed } = counts;
  console.log(
    `${name}: ${accepted + refused + failed} inputs, ${accepted} accepted, ${refused} refused, ${failed} failed`,
  );
  return failed === 0;
}

/** Only another process can stop a parser that hangs, and outlive one that runs out of memory. */
function fuzzApart(name: string): boolean {
  const { status, signal } = spawnSync(
    process.execPath,
    [...process.execArgv, `--max-old-space-size=${MOST.megabytes}`, ...process.argv.slice(1), "--only", name],
    { stdio: "inherit", timeout: 1000 * (seconds + GRACE_SECONDS), killSignal: "SIGKILL" },
  );
  if (signal) console.log(`${name}: it hung or ran out of memory on ${pathFor(name)}`);
  return status === 0;
}

const names = Object.keys(TARGETS).filter((name) => name.includes(positionals[0] ?? ""));
if (names.length === 0 || !(seconds > 0) || !Number.isInteger(seed)) {
  console.error(
    `Usage: npm run fuzz [-- --seconds N --seed N] [WORD]\nThe parsers: ${Object.keys(TARGETS).join(", ")}`,
  );
  process.exit(2);
}
mkdirSync(FOLDER, { recursive: true });
for (const name of values.only ?? names)
  if (!(values.only ? await fuzz(name) : fuzzApart(name))) process.exitCode = 1;
