/** Installs Chromium, or `firefox`, if there is none: Debian's when run as root, and otherwise Playwright's. */
import { execSync } from "node:child_process";
import which from "which";
import { BROWSERS, findBrowser } from "./browser.ts";

const browser = process.argv[2] === "firefox" ? "firefox" : "chromium";

if (!findBrowser(browser)) {
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } } as const;
  const canUseApt = process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true }) !== null;
  const install = `apt-get update && apt-get install -y --no-install-recommends ${BROWSERS[browser].debianPackage}`;
  // Ubuntu's packages are missing or only point to a snap, and leave no browser in a container.
  if (canUseApt) execSync(`${install} || true`, options);
  if (!findBrowser(browser)) execSync(`playwright install ${browser}`, options);
}
