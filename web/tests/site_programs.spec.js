// The judge on the site against the judge of the command, on real programs. By default a sample;
// CAROM_ALL_PROGRAMS=1 takes every solution and every wrong program.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { spawnSync } from "node:child_process";
import { expect } from "@playwright/test";
import { solution, testInOneTab as test, WRONG_PROGRAMS } from "./learner.js";
import { carom, pathOf } from "./site.js";

const TAKES_ALL = process.env.CAROM_ALL_PROGRAMS === "1";
const PATIENCE_MS = TAKES_ALL ? 1_500_000 : 200_000;
test.describe.configure({ timeout: PATIENCE_MS });
test.skip(({ hasTouch }) => hasTouch, "the screen plays no part");

const SAMPLE = new Set([
  "15644 main.cpp",
  "18500 main.cpp",
  "13335 main.py",
  "7576 main.cpp",
  "trucks enter_before_leave",
]);

const linesOf = (text) => text.trim().split("\n").map(JSON.parse);

function commandsReport(folder, problem, file, source, ...options) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${file}`, source);
  const words = [
    "judge",
    problem,
    `${folder}/${file}`,
    "--no-save",
    "--format",
    "json",
    ...options,
  ];
  return JSON.parse(spawnSync(pathOf("build/release/carom"), words, { maxBuffer: 1 << 26 }).stdout);
}

for (const file of ["main.cpp", "main.py"]) {
  for (const { puzzle, problems } of linesOf(carom(["list", "--format", "json"]))) {
    for (const problem of problems) {
      const isThere = existsSync(pathOf(`src/puzzles/${puzzle}/solutions/${file}`));
      if (!isThere || !(TAKES_ALL || SAMPLE.has(`${problem} ${file}`))) continue;
      test(`accepts ${puzzle} ${problem} in ${file}`, async ({ learner }) => {
        await learner.open(problem);
        await learner.load(file, solution(puzzle, file).replaceAll(problems[0], problem));
        expect(await learner.judge(PATIENCE_MS)).toMatchObject({ verdict: "accepted" });
      });
    }
  }
}

for (const [index, { puzzle, slug, file, source }] of WRONG_PROGRAMS.entries()) {
  if (file.endsWith(".java") || !(TAKES_ALL || SAMPLE.has(`${puzzle} ${slug}`))) continue;
  test(`convicts ${puzzle} ${slug} (${index}) as the command does`, async ({ learner }, {
    outputDir,
  }) => {
    const { verdict, mistake, alike } = commandsReport(outputDir, puzzle, file, source);
    await learner.open(puzzle);
    await learner.load(file, source);
    const report = await learner.judge(PATIENCE_MS);
    expect(report).toMatchObject({ verdict, mistakes: mistake ? [mistake, ...alike] : [] });
  });
}

const AS_SAVED = pathOf("tests/programs/as_saved");
for (const { puzzle, file, verdict } of linesOf(
  readFileSync(`${AS_SAVED}/verdicts.jsonl`, "utf8"),
)) {
  if (file.endsWith(".java")) continue;
  test(`${file}, as a learner saved it, gets ${verdict}`, async ({ learner }) => {
    await learner.open(puzzle);
    await learner.load(file, readFileSync(`${AS_SAVED}/${file}`));
    expect(await learner.judge()).toMatchObject({ verdict });
    const note = learner.verdict.getByText("passes only with input.txt");
    await expect(note).toHaveCount(/^(reads_file|dev_stdin)\./.test(file) ? 1 : 0);
  });
}

test("a seed gives the command's tests", async ({ learner }, { outputDir }) => {
  // Which test it fails first depends on every one before it.
  const source = `import zlib\ntext = open(0).read()\nimport io, sys\nsys.stdin = io.StringIO(text)
if zlib.crc32(text.encode()) % 41 == 0 and len(text) > 20: print("no")\n${solution("trucks", "main.py")}`;
  const seed = "18446744073709551557";
  const { tests } = commandsReport(
    outputDir,
    "trucks",
    "main.py",
    source,
    "--seed",
    seed,
    "--no-shrink",
    "--no-hint",
  );
  expect(tests).toBeGreaterThan(20);
  expect(tests).toBeLessThan(300);
  await learner.open("trucks");
  await learner.load("main.py", source);
  await learner.page.getByLabel("Seed").fill(seed);
  await learner.button("Judge").click();
  await expect(learner.verdict).toContainText(`Wrong answer on test ${tests}`, { timeout: 60_000 });
});
