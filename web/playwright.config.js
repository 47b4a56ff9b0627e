import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/playwright",
  reporter: "line",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: { executablePath: chromium } },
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
