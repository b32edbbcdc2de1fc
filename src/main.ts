/** The page's entry: it makes the app, and gives it each of the display's frames. app/app.ts is the work of one. */

import { App } from "./app/app.ts";
import { snapshot } from "./app/browser/probe.ts";
import { cacheFirstVisit, storeForOffline } from "./app/loading/offline.ts";
import { type Address, readAddress } from "./app/screens/address.ts";
import { isInTrouble } from "./guard/trouble.ts";

function run(address: Address): void {
  const app = new App(address);
  const { drawn } = app.canvas;
  if (address.probe) Object.assign(window, { ridgeline: { snapshot: () => snapshot(drawn) } });

  let lastMilliseconds = 0;
  requestAnimationFrame(function frame(milliseconds) {
    // Asked for first, so that the game can carry on after a frame that throws.
    requestAnimationFrame(frame);
    const seconds = (milliseconds - lastMilliseconds) / 1000;
    lastMilliseconds = milliseconds;
    if (isInTrouble()) return;
    const wasFlying = drawn.screen === "flight";
    const wasBlank = !drawn.flightView;
    app.frame(seconds);
    if (drawn.screen === "flight" && !wasFlying) storeForOffline();
    else if (drawn.flightView && wasBlank) cacheFirstVisit();
  });
}

if (!isInTrouble()) run(readAddress(location.search, location.hash));
