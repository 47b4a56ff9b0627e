// The main path in Debian's Firefox. Playwright drives only its own build, so this uses Puppeteer.

import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { FIREFOX } from "./browsers.js";
import { solution, WRONG_PROGRAMS } from "./learner.js";
import { test } from "./site.js";

test.skip(({ hasTouch }) => hasTouch, "the screen plays no part");
test.describe.configure({ timeout: 400_000 });

test("Firefox judges each language", async ({ sharedHost }, { outputDir }) => {
  const browser = await puppeteer.launch({ browser: "firefox", ...FIREFOX });
  const page = await browser.newPage();
  const judge = async (language, source) => {
    await page.select('select[aria-label="Written in"]', language);
    await page.$eval(
      ".cm-content",
      (editor, text) => {
        const paste = new Event("paste", { bubbles: true, cancelable: true });
        editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => text } }));
      },
      source,
    );
    await page.locator(".workbench button.primary").click();
    const verdict = await page.waitForSelector('.verdict[data-state="final"]', {
      timeout: 150_000,
    });
    return verdict.evaluate(({ textContent }) => textContent);
  };
  try {
    await page.goto(sharedHost.url);
    await page.locator(".cards a").click();
    await page.waitForSelector(".cm-content");
    expect(await judge("cpp", solution("trucks", "main.cpp"))).toContain("Accepted, after 300");
    expect(await judge("javascript", "let text;\ntext.x;")).toMatch(/Runtime error.*Go to line 2/s);
    const { source } = WRONG_PROGRAMS.find(({ slug }) => slug === "sorts_trucks");
    expect(await judge("python", source)).toContain("Likely mistake: sorts_trucks");
    await page.waitForSelector(".verdict canvas");
  } finally {
    await page.screenshot({ path: `${outputDir}.png`, fullPage: true });
    await browser.close();
  }
});
