// How long the site takes to judge snake, against the command on the same machine. They take turns,
// and each figure is a median of wall times. Run it after ./run and web/build-site.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { CHROMIUM } from "./tests/browsers.js";
import { serve } from "./tests/host.js";
import { Learner, solution, WRONG_PROGRAMS } from "./tests/learner.js";
import { pathOf } from "./tests/site.js";

const ROUNDS = 5;

async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const host = await serve();
const profile = await chromium.launchPersistentContext("", CHROMIUM);
const learner = new Learner(await profile.newPage(), host.url);
const { page } = learner;
const verdictIs = (state) =>
  page.waitForFunction(
    (wanted) => document.querySelector(".verdict").dataset.state === wanted,
    state,
    { timeout: 0 },
  );
let edits = 0;

// A new comment each time, so that no compiled program is reused.
async function judgeAfresh(file) {
  const comment = `${file.endsWith(".py") ? "#" : "//"} ${++edits}\n`;
  await learner.load(file, solution("snake", file) + comment);
  await learner.button("Judge").click();
  await verdictIs("final");
  if (!(await learner.verdict.textContent()).includes("Accepted"))
    throw new Error(`${file} was not accepted`);
}

await learner.open("snake");
for (const file of ["main.cpp", "main.py"]) {
  await judgeAfresh(file);
  const times = { command: [], "just after loading the page": [], "after an edit": [] };
  const words = [
    "judge",
    "snake",
    pathOf(`src/puzzles/snake/solutions/${file}`),
    "--no-save",
    "--no-sanitize",
  ];
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto("about:blank");
    await page.waitForTimeout(2000);
    times.command.push(await secondsOf(() => execFileSync(pathOf("build/release/carom"), words)));
    await learner.open("snake");
    times["just after loading the page"].push(await secondsOf(() => judgeAfresh(file)));
    times["after an edit"].push(await secondsOf(() => judgeAfresh(file)));
  }
  const median = (list) => list.toSorted((a, b) => a - b)[ROUNDS >> 1];
  for (const [name, list] of Object.entries(times))
    console.log(
      `${file}, ${name}: ${median(list).toFixed(2)} s, ratio ${(median(list) / median(times.command)).toFixed(2)}`,
    );
}

const wrong = WRONG_PROGRAMS.find(({ slug }) => slug === "tail_moves_first");
await learner.load(wrong.file, wrong.source);
await learner.button("Judge").click();
const first = await secondsOf(() => verdictIs("first"));
const final = first + (await secondsOf(() => verdictIs("final")));
console.log(
  `a wrong program: first failure after ${first.toFixed(2)} s, explained after ${final.toFixed(2)} s`,
);
await profile.close();
host.close();
