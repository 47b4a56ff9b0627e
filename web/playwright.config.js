import { defineConfig } from "@playwright/test";
import { HEADLESS_SHELL } from "./tests/browsers.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/playwright",
  reporter: "line",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: HEADLESS_SHELL },
  projects: [
    { name: "desktop", use: { viewport: { width: 1200, height: 800 } } },
    {
      name: "phone",
      use: {
        viewport: { width: 375, height: 700 },
        deviceScaleFactor: 2,
        hasTouch: true,
        isMobile: true,
      },
    },
  ],
});
