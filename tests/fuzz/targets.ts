import { FILES } from "./files.ts";
import { LINKS } from "./links.ts";
import { MESSAGES } from "./messages.ts";
import { SAVES } from "./saves.ts";
import type { Targets } from "./target.ts";

export const TARGETS: Targets = { ...FILES, ...LINKS, ...SAVES, ...MESSAGES };
