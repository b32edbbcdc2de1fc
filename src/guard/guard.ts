/**
 * Runs before the game and apart from it, so that whatever goes wrong the player gets words and a way on.
 * It imports nothing from the other folders: the build writes it into the page, for browsers too old for them.
 */
import { firstLack } from "./needs.ts";
import { hideTrouble, isInTrouble, showTrouble } from "./trouble.ts";

function titleAddress(): string {
  const address = new URL(location.href);
  address.searchParams.delete("mission");
  address.hash = "";
  return address.href;
}

const MISSING = "A part of the game did not arrive. Check the connection.";

function onFailedDownload(): void {
  if (!isInTrouble()) showTrouble("Ridgeline did not load", MISSING, { label: "Try again", address: "" });
}

/** A browser may remember a failed `import()` for as long as the page lives, so trying again takes a reload. */
function onFailedImport(): void {
  if (isInTrouble()) return;
  haltGame();
  showTrouble(
    "That page did not load",
    MISSING,
    { label: "Try again", address: titleAddress() },
    { label: "Carry on without it" },
  );
}

/** The game takes this as it takes any absence: it pauses, falls silent and lets go of the keys. */
function haltGame(): void {
  window.dispatchEvent(new Event("blur"));
}

function onError(error: unknown): void {
  if (isInTrouble()) return;
  haltGame();
  showTrouble(
    "Something went wrong",
    `Your medals, records and settings are safe. The error was: ${error instanceof Error ? error.message : error}`,
    { label: "Back to the title", address: titleAddress() },
    { label: "Try to carry on" },
  );
}

function watch(): void {
  // A failed download does not bubble, so listen on the way down.
  window.addEventListener(
    "error",
    (event) => {
      if (event.target instanceof HTMLScriptElement) onFailedDownload();
      // Without an error it is a browser's warning or an extension's trouble.
      else if (event.error) onError(event.error);
    },
    true,
  );
  window.addEventListener("vite:preloadError", onFailedImport);
  window.addEventListener("unhandledrejection", ({ reason }) => onError(reason));
  // The game would take Enter and Tab from the links.
  window.addEventListener("keydown", (event) => isInTrouble() && event.stopImmediatePropagation(), true);
  // A script in the body waits for the style sheet, so by now that has come or failed.
  if (!getComputedStyle(document.documentElement).getPropertyValue("--ink")) onFailedDownload();
}

const lack = firstLack();
if (location.protocol === "file:") {
  showTrouble(
    "Ridgeline needs a web server",
    "Browsers do not run it straight from the disk. Run the ridgeline command, or put this folder on any server.",
  );
} else if (window.origin === "null") {
  showTrouble(
    "Ridgeline cannot run in this frame",
    `The page around it must add allow-same-origin to the frame's sandbox. To play now, open ${location.href} in a tab of its own.`,
  );
} else if (lack) {
  showTrouble(
    "Ridgeline cannot run in this browser",
    `It needs ${lack}, which is missing or turned off here. Try a recent Chrome, Edge, Firefox or Safari.`,
  );
} else {
  hideTrouble();
  watch();
}
