/** Where the browsers are: each is the one that its variable names, or one on PATH. If neither, Playwright uses its own. */
import which from "which";

export const BROWSERS = {
  chromium: {
    variable: "RIDGELINE_BROWSER",
    programs: ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome"],
    debianPackages: "chromium",
  },
  firefox: {
    variable: "RIDGELINE_FIREFOX",
    programs: ["firefox-esr", "firefox"],
    debianPackages: "firefox-esr",
  },
  /** Safari's engine, by way of its WebDriver server. It has no headless mode, so it needs a display of its own. */
  webkit: {
    variable: "RIDGELINE_WEBKIT",
    programs: ["WebKitWebDriver"],
    debianPackages: "webkit2gtk-driver xvfb xauth",
  },
} as const;

export type BrowserName = keyof typeof BROWSERS;

export function findBrowser(browser: BrowserName = "chromium"): string | undefined {
  const { variable, programs } = BROWSERS[browser];
  const named = process.env[variable];
  if (!named)
    return programs.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
  const path = which.sync(named, { nothrow: true });
  if (!path) throw new Error(`${variable} is "${named}", but there is no such program.`);
  return path;
}

export function launchOptions(): { executablePath?: string; args: string[] } {
  // In a namespace, nothing answers for the names that Chromium gives in place of its addresses.
  const args = ["--disable-background-networking", "--disable-features=WebRtcHideLocalIpsWithMdns"];
  return { executablePath: findBrowser(), args };
}
