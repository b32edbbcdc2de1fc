import { readAddress } from "./app/address.ts";
import { App } from "./app/app.ts";
import { Display } from "./app/display.ts";
import { snapshot } from "./app/probe.ts";
import { Speakers } from "./audio/speakers.ts";
import { element } from "./ui/dom.ts";

const address = readAddress(location.search);
const app = new App(address, new Display(element("world"), element("hud")), new Speakers());
if (address.probe) Object.assign(window, { ridgeline: { snapshot: () => snapshot(app.drawn) } });

let lastMilliseconds = 0;
requestAnimationFrame(function frame(milliseconds) {
  app.frame((milliseconds - lastMilliseconds) / 1000);
  lastMilliseconds = milliseconds;
  requestAnimationFrame(frame);
});
