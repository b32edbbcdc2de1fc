/** Whether the game helps with the flying and the aiming. */
import type { Device } from "./prompts.ts";

/** `isEasy` is the difficulty that the flight began with. */
export function isAssisted(setting: "auto" | "on" | "off", isEasy: boolean, device: Device): boolean {
  return setting === "auto" ? isEasy || device === "touch" : setting === "on";
}
