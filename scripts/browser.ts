/** Where Chromium is: the one that RIDGELINE_BROWSER names, or one on PATH. If neither, Playwright uses its own. */
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome"];

export function findBrowser(): string | undefined {
  const named = process.env.RIDGELINE_BROWSER;
  if (!named) return NAMES.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
  const path = which.sync(named, { nothrow: true });
  if (!path) throw new Error(`RIDGELINE_BROWSER is "${named}", but there is no such program.`);
  return path;
}

export function launchOptions(): { executablePath?: string; args: string[] } {
  return { executablePath: findBrowser(), args: ["--disable-background-networking"] };
}
