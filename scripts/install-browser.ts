/** Installs Chromium, `firefox` or `webkit` if it is missing: Debian's when run as root, and otherwise Playwright's. */
import { execSync } from "node:child_process";
import which from "which";
import { BROWSERS, type BrowserName, findBrowser } from "./browser.ts";

const browser = (process.argv[2] ?? "chromium") as BrowserName;
const { debianPackages } = BROWSERS[browser];
const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } } as const;

function isOnPath(program: string): boolean {
  return which.sync(program, { nothrow: true }) !== null;
}

function isMissing(): boolean {
  return !findBrowser(browser) || (browser === "webkit" && !isOnPath("xvfb-run"));
}

// Ubuntu's packages may be missing or only point to a snap, and leave no browser in a container.
if (isMissing() && process.getuid?.() === 0 && isOnPath("apt-get"))
  execSync(`apt-get update && apt-get install -y --no-install-recommends ${debianPackages} || true`, options);

if (isMissing()) {
  // Playwright's own WebKit has no WebDriver server.
  if (browser === "webkit") throw new Error(`Install these packages of Debian's first: ${debianPackages}.`);
  execSync(`playwright install ${browser}`, options);
}
