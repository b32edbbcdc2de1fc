/** Where the browsers are: each is the one that its variable names, or one on PATH. If neither, Playwright uses its own. */
import which from "which";

export const BROWSERS = {
  chromium: {
    variable: "RIDGELINE_BROWSER",
    programs: ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome"],
    debianPackage: "chromium",
  },
  firefox: {
    variable: "RIDGELINE_FIREFOX",
    programs: ["firefox-esr", "firefox"],
    debianPackage: "firefox-esr",
  },
} as const;

export function findBrowser(browser: keyof typeof BROWSERS = "chromium"): string | undefined {
  const { variable, programs } = BROWSERS[browser];
  const named = process.env[variable];
  if (!named)
    return programs.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
  const path = which.sync(named, { nothrow: true });
  if (!path) throw new Error(`${variable} is "${named}", but there is no such program.`);
  return path;
}

export function launchOptions(): { executablePath?: string; args: string[] } {
  return { executablePath: findBrowser(), args: ["--disable-background-networking"] };
}
