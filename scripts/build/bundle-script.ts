/** One source file and all that it imports, as a classic script that stands apart from the game's bundle. */
import { build, type Rolldown } from "vite";

export async function bundleScript(input: string): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, target: "es2015", rolldownOptions: { input, output: { format: "iife" } } },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}
