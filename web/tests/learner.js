// Drives a problem's page as a learner does.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { CHROMIUM } from "./browsers.js";
import { pathOf, test as base } from "./site.js";

export const solution = (puzzle, file) =>
  readFileSync(pathOf(`src/puzzles/${puzzle}/solutions/${file}`), "utf8");

/** The solutions with one known mistake each, as the command's tests have them. */
export const WRONG_PROGRAMS = JSON.parse(readFileSync(pathOf("tests/programs/mistakes.json"))).map(
  ({ puzzle, slug, file, edits }) => ({
    puzzle,
    slug,
    file,
    source: edits.reduce(
      (text, [old, fresh]) => text.replace(old, () => fresh),
      solution(puzzle, file),
    ),
  }),
);

export class Learner {
  constructor(page, host) {
    Object.assign(this, { page, host });
    this.editor = page.locator(".cm-content");
    this.verdict = page.locator(".verdict");
    this.runs = page.locator(".runs");
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  listing = (name) => this.page.getByRole("region", { name, exact: true });
  stored = (name) =>
    this.page.evaluate((key) => localStorage.getItem(key), `carom-work-v1/${name}`);

  async open(problem) {
    await this.page.evaluate(() => document.querySelector("main")?.replaceChildren());
    await this.page.goto(`${this.host}#`);
    await this.page.goto(`${this.host}#problem=${problem}`);
    await expect(this.editor).toBeVisible();
  }

  async choose(buttonName, name, content) {
    const choosing = this.page.waitForEvent("filechooser");
    await this.button(buttonName).click();
    await (await choosing).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async load(name, source) {
    await this.choose("Open a file", name, source);
    await expect(this.editor).toBeFocused();
  }

  /** The report, as the page stores it. */
  async judge(timeout = 100_000) {
    await this.button("Judge").click();
    await expect(this.verdict).toHaveAttribute("data-state", "final", { timeout });
    const problem = /problem=(\d+)/.exec(
      await this.page.locator("a[aria-current]").getAttribute("href"),
    )[1];
    return JSON.parse(await this.stored(`${problem}/verdict`)).report;
  }

  /** On one input. */
  async run(name, source, input) {
    await this.load(name, source);
    await this.page.getByLabel("Your own input").fill(input);
    await this.button("Run").click();
    const line = this.runs.locator("[data-verdict]");
    await expect(line).toBeVisible({ timeout: 60_000 });
    const [out] = await this.listing("Your program's output").allTextContents();
    return {
      verdict: await line.getAttribute("data-verdict"),
      out,
      said: await this.runs.textContent(),
    };
  }
}

async function withLearner(page, host, use) {
  const faults = [];
  const note = (error) => faults.push(error.message);
  page.on("pageerror", note);
  await page.goto(`${host}#`);
  await use(new Learner(page, host));
  page.off("pageerror", note);
  expect(faults).toEqual([]);
}

/** Each test is a first visit. */
export const test = base.extend({
  learner: ({ page, sharedHost }, use) => withLearner(page, sharedHost.url, use),
});

/** The tests share a tab, as a runtime takes seconds to start. No problem has work stored. */
export const testInOneTab = base.extend({
  tab: [
    async ({ playwright }, use, { project }) => {
      const options = { ...CHROMIUM, viewport: project.use.viewport };
      const profile = await playwright.chromium.launchPersistentContext("", options);
      await use(profile.pages()[0]);
      await profile.close();
    },
    { scope: "worker" },
  ],

  learner: async ({ tab, sharedHost }, use) => {
    await withLearner(tab, sharedHost.url, use);
    await tab.goto(`${sharedHost.url}#`);
    await expect(tab.locator(".cards").first()).toBeVisible();
    await tab.evaluate(() => {
      for (const key of Object.keys(localStorage))
        if (/\/\d+\//.test(key)) localStorage.removeItem(key);
    });
  },
});
