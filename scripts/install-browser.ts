/** Installs Chromium, `firefox` or `webkit` if it is missing: Debian's when run as root, and otherwise Playwright's. As root it adds `coturn` if asked. */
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

const hasApt = process.getuid?.() === 0 && isOnPath("apt-get");

function installPackages(names: string): void {
  execSync(`apt-get update && apt-get install -y --no-install-recommends ${names} || true`, options);
}

// in-namespace.ts needs `ip`.
if (hasApt && !isOnPath("ip")) installPackages("iproute2");
if (hasApt && process.argv.includes("coturn") && !isOnPath("turnserver")) installPackages("coturn");
// Ubuntu's packages may be missing or only point to a snap, and leave no browser in a container.
if (hasApt && isMissing()) installPackages(debianPackages);

if (isMissing()) {
  // Playwright's own WebKit has no WebDriver server.
  if (browser === "webkit") throw new Error(`Install these packages of Debian's first: ${debianPackages}.`);
  execSync(`playwright install ${browser}`, options);
}
