import { cpSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { compress } from "./scripts/build/compress.ts";
import { inlineGuard } from "./scripts/build/inline-guard.ts";
import { nameServers } from "./scripts/build/name-servers.ts";
import { shippedContent } from "./scripts/build/shipped-content.ts";
import { webApp } from "./scripts/build/web-app.ts";

/** Terrains are fetched by name when needed, so they keep their paths. The font's licence travels with it. */
const copyFiles: Plugin = {
  name: "copy-files",
  writeBundle() {
    cpSync("maps", "dist/maps", { recursive: true });
    cpSync("node_modules/@fontsource/silkscreen/LICENSE", "dist/font-licence.txt");
  },
};

/** Vite lists no licences for what it puts in a worker. The command holds the same readers, so its list serves. */
const copyReaderLicences: Plugin = {
  name: "copy-reader-licences",
  writeBundle({ dir }) {
    if (dir === resolve("bin")) cpSync("bin/licences.md", "dist/reader-licences.md");
  },
};

/**
 * Safari runs a worker's entry again if a chunk imports it. So the importer, whose code the GeoTIFF reader shares,
 * is a chunk apart from its entry.
 */
const importer: Rolldown.CodeSplittingGroup = { name: "import-tasks", test: /import-tasks\.ts$/ };

/** `vite build` makes the game in dist/, and `vite build --ssr` the command, with all that it needs, in bin/. */
export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        publicDir: false,
        plugins: [shippedContent, copyReaderLicences],
        ssr: { noExternal: true },
        build: {
          outDir: "bin",
          license: { fileName: "licences.md" },
          rolldownOptions: { input: "src/cli/ridgeline.ts" },
        },
      }
    : {
        base: "./",
        publicDir: "assets/icons",
        worker: { format: "es", rolldownOptions: { output: { codeSplitting: { groups: [importer] } } } },
        plugins: [shippedContent, inlineGuard, nameServers, copyFiles, webApp, compress("dist")],
        build: {
          // Inlined, the font's rarer letters would be fetched by everyone.
          assetsInlineLimit: 0,
          modulePreload: { polyfill: false },
          chunkSizeWarningLimit: 800,
          license: { fileName: "licences.md" },
        },
      },
);
