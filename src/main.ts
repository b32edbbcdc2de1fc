import { readAddress } from "./app/address.ts";
import { App } from "./app/app.ts";
import { Display } from "./app/display.ts";
import { snapshot } from "./app/probe.ts";
import { loadStage } from "./app/shipped.ts";
import { Speakers } from "./audio/speakers.ts";
import { element, Screens } from "./ui/screens.ts";

const address = readAddress(location.search);
const screens = new Screens();
const app = new App(address, new Display(element("world"), element("hud")), screens, new Speakers());
if (address.probe) Object.assign(window, { ridgeline: { snapshot: () => snapshot(app.drawn) } });

loadStage().then(
  (stage) => app.begin(stage),
  (error: Error) => screens.fail(`The game could not be loaded: ${error.message}.`),
);

let lastMilliseconds = 0;
requestAnimationFrame(function frame(milliseconds) {
  app.frame((milliseconds - lastMilliseconds) / 1000);
  lastMilliseconds = milliseconds;
  requestAnimationFrame(frame);
});
