/**
 * For `npm install -g <git URL>`, npm links its temporary clone where the package is about to be unpacked.
 * It then empties the clone, and the package with it. A real folder in the link's place survives.
 */
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const clone = realpathSync(".");
const lib = process.platform === "win32" ? "" : "lib";
const target = join(process.env.npm_config_global_prefix ?? "", lib, "node_modules", "ridgeline");
if (basename(clone).startsWith("git-clone") && existsSync(target) && realpathSync(target) === clone) {
  unlinkSync(target);
  mkdirSync(target);
}
