/** Writes src/guard/ into the page itself, where no download can fail it, and names it in the page's policy. */
import { createHash } from "node:crypto";
import { build, type Plugin, type Rolldown } from "vite";

async function bundleGuard(): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      target: "es2015",
      rolldownOptions: { input: "src/guard/guard.ts", output: { format: "iife" } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

export const inlineGuard: Plugin = {
  name: "inline-guard",
  async transformIndexHtml(html) {
    const code = await bundleGuard();
    const hash = createHash("sha256").update(code).digest("base64");
    return {
      html: html.replace("GUARD_HASH", hash),
      tags: [{ tag: "script", children: code, injectTo: "body" }],
    };
  },
};
