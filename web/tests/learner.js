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

// One profile for all of a worker's tests, so that the runtimes are downloaded once. Each test
// starts without stored work.
export const test = base.extend({
  profile: [
    async ({ playwright }, use, { project }) => {
      const { viewport, hasTouch, isMobile } = project.use;
      const options = { ...CHROMIUM, viewport, hasTouch, isMobile };
      const context = await playwright.chromium.launchPersistentContext("", options);
      await use(context);
      await context.close();
    },
    { scope: "worker" },
  ],

  learner: async ({ profile, sharedHost }, use) => {
    const page = await profile.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.goto(sharedHost.url);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await use(new Learner(page, sharedHost.url));
    await page.close();
    expect(faults).toEqual([]);
  },
});
