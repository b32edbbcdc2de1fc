/** The manifest, a service worker that keeps the whole game, and its stopgap. src/app/loading/offline.ts says when each runs. */
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { bundleScript } from "./bundle-script.ts";

const NIGHT = "#060c14";

/** A worker serves only its own folder and those below, so this one cannot go into assets/. */
const stopgap: Plugin = {
  name: "stopgap-worker",
  async generateBundle() {
    this.emitFile({
      type: "asset",
      fileName: "stopgap.js",
      source: await bundleScript("src/app/loading/stopgap-worker.ts"),
    });
  },
};

const wholeGame = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: "Ridgeline",
    short_name: "Ridgeline",
    description: "A Voxel Space helicopter combat game.",
    categories: ["games"],
    display: "fullscreen",
    background_color: NIGHT,
    theme_color: NIGHT,
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-maskable.png", sizes: "576x576", type: "image/png", purpose: "maskable" },
    ],
  },
  workbox: {
    globPatterns: ["**/*.{html,css,js,wasm,woff,svg,png}", "maps/*/terrain.json"],
    globIgnores: ["stopgap.js"],
    // The address's parameters are for the page to read; every one of them is the same file.
    ignoreURLParametersMatching: [/./],
    // Other pages may share the folder.
    navigateFallback: null,
    // The visit that stored the game can go offline too, with no reload.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export const webApp = [stopgap, wholeGame];
