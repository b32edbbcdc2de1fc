/** Flying together between Chromium and Firefox, and through a relay. */
import { defineConfig } from "@playwright/test";
import chromium from "./playwright.config.ts";

export default defineConfig({ ...chromium, testMatch: "together-engines.ts", workers: 1 });
