import { readAddress } from "./app/address.ts";
import { App } from "./app/app.ts";
import { snapshot } from "./app/probe.ts";

const address = readAddress(location.search);
const app = new App(address);
if (address.probe) Object.assign(window, { ridgeline: { snapshot: () => snapshot(app.presenter.drawn) } });

let lastMilliseconds = 0;
requestAnimationFrame(function frame(milliseconds) {
  app.frame((milliseconds - lastMilliseconds) / 1000);
  lastMilliseconds = milliseconds;
  requestAnimationFrame(frame);
});
