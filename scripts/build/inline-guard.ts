/** Writes src/guard/ into the page itself, where no download can fail it, and names it in the page's policy. */
import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { bundleScript } from "./bundle-script.ts";

export const inlineGuard: Plugin = {
  name: "inline-guard",
  async transformIndexHtml(html) {
    const code = await bundleScript("src/guard/guard.ts");
    const hash = createHash("sha256").update(code).digest("base64");
    return {
      html: html.replace("GUARD_HASH", hash),
      tags: [{ tag: "script", children: code, injectTo: "body" }],
    };
  },
};
