/** Shipped models and missions go into the bundle as text, for the same readers as a player's files, but shorter. */
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const POINT = String.raw`\( (\S+ \S+ \S+) \)`;
const SIDE = new RegExp(String.raw`^${POINT} ${POINT} ${POINT} (\S+).*`, "gm");

/** Without comments, texture alignment, or space that the reader does not need. It expects TrenchBroom's layout. */
export function shrinkMap(text: string): string {
  return text
    .replace(/^\/\/.*\n/gm, "")
    .replace(SIDE, "($1)($2)($3)$4 ")
    .replace(/(?<=[{}" ])\n/g, "");
}

export const shrink: Plugin = {
  name: "shrink",
  enforce: "pre",
  load(id) {
    const [, path, extension] = id.match(/^(.*\.(map|json))\?raw$/) ?? [];
    if (!path) return null;
    this.addWatchFile(path);
    const text = readFileSync(path, "utf8");
    const short = extension === "map" ? shrinkMap(text) : JSON.stringify(JSON.parse(text));
    return { code: `export default ${JSON.stringify(short)};`, moduleType: "js" };
  },
};
