import { cpSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** Terrains are fetched by name when needed, so they keep their paths. The font's licence travels with it. */
const copyFiles: Plugin = {
  name: "copy-files",
  writeBundle() {
    cpSync("maps", "dist/maps", { recursive: true });
    cpSync("node_modules/@fontsource/silkscreen/LICENSE", "dist/font-licence.txt");
  },
};

/** `vite build` makes the game in dist/, and `vite build --ssr` the command, with all that it needs, in bin/. */
export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        ssr: { noExternal: true },
        build: {
          outDir: "bin",
          license: { fileName: "licences.md" },
          rolldownOptions: { input: "src/cli/ridgeline.ts" },
        },
      }
    : {
        base: "./",
        plugins: [copyFiles],
        build: { chunkSizeWarningLimit: 700, license: { fileName: "licences.md" } },
      },
);
