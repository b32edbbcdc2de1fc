/** The manifest, and a service worker that keeps the whole game. src/app/offline.ts says when it may. */
import { VitePWA } from "vite-plugin-pwa";

const NIGHT = "#060c14";

export const webApp = VitePWA({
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
    // The address's parameters are for the page to read; every one of them is the same file.
    ignoreURLParametersMatching: [/./],
    // Other pages may share the folder.
    navigateFallback: null,
    // The visit that stored the game can go offline too, with no reload.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});
