/** Installs a browser for the tests if there is none: Debian's when run as root, and otherwise Playwright's. */
import { execSync } from "node:child_process";
import which from "which";
import { findBrowser } from "./browser.ts";

if (!findBrowser()) {
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } } as const;
  const canUseApt = process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true }) !== null;
  if (canUseApt) execSync("apt-get update && apt-get install -y --no-install-recommends chromium", options);
  // Ubuntu's package is only a pointer to a snap, and leaves no browser in a container.
  if (!findBrowser()) execSync("playwright install chromium", options);
}
