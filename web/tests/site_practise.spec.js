// A problem's page: the statement, the editor, the verdict, and what is kept.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { CHROMIUM } from "./browsers.js";
import { Learner, solution, test, WRONG_PROGRAMS } from "./learner.js";
import { carom, linkOf } from "./site.js";

const SORTS_TRUCKS = WRONG_PROGRAMS.find(({ slug }) => slug === "sorts_trucks").source;

async function downloaded(learner, name) {
  const downloading = learner.page.waitForEvent("download");
  await learner.button(name).click();
  return readFileSync(await (await downloading).path());
}

test("from the front page to a verdict, its failing input, and a mark", async ({ learner }) => {
  const { page, verdict } = learner;
  await page.locator(".cards a").first().click();
  await expect(page).toHaveURL(/#problem=13335$/);
  await learner.load("main.py", SORTS_TRUCKS);
  const { input } = await learner.judge();
  expect(input.length).toBeLessThan(20);
  await expect(verdict).toContainText("Likely mistake: sorts_trucks");
  await expect(verdict.locator(".status")).toContainText(/step [1-9]/);

  await verdict.getByRole("button", { name: "Run on this input" }).click();
  await expect(learner.runs).toContainText("Your own input: wrong answer");
  await expect(page.getByLabel("Your own input")).toHaveValue(input);

  await page.getByLabel("Language").selectOption("ko");
  await expect(verdict).toContainText("의심되는 실수");
  await page.getByLabel("언어", { exact: true }).selectOption("en");
  await page.goBack();
  await page.goForward();
  await page.reload();
  await expect(verdict).toContainText("Likely mistake: sorts_trucks");
  await page.getByText("Past failures").click();
  await expect(learner.listing("Failure 1")).toHaveText(input);

  await learner.load("main.py", solution("trucks", "main.py"));
  await expect(verdict.getByText("for an earlier program")).toBeVisible();
  expect(await learner.judge()).toMatchObject({ verdict: "accepted" });
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  await page.getByRole("link", { name: "carom" }).click();
  await expect(page.locator(".cards a:has(.solved)")).toHaveText([/Trucks.*Solved/]);
});

test.describe("whatever the screen", () => {
  test.skip(({ hasTouch }) => hasTouch, "the screen plays no part");

  test("the first wrong board that a program prints is shown", async ({ learner }) => {
    const source = solution("snake", "main.py")
      .replace("[tail_col] = EMPTY", "[tail_col] = SNAKE * (second == 2)")
      .replace("        if second in", "        print(board, file=sys.stderr)\n$&");
    await learner.open("snake");
    await learner.load("main.py", `import sys\n${source}`);
    await learner.judge();
    await expect(learner.verdict).toContainText("The first wrong board, at step 2");
    await expect(learner.verdict).toContainText(/the rules +the program[^]*<>/);
  });

  test("the statement has its limits and examples, in both languages", async ({ learner }) => {
    const { page } = learner;
    await learner.open("15644");
    await expect(page.locator(".statement")).toContainText("This is problem 15644.");
    await expect(page.getByRole("row", { name: "Python" })).toHaveText("Python12 s1024 MiB");
    await expect(learner.listing("Example 1: output")).toHaveText("7\nRURURDR");
    await page.getByText("Replay").first().click();
    await expect(page.locator(".statement .status")).toContainText("step 0 of 7");
    await page.getByLabel("Language").selectOption("ko");
    await expect(page.locator(".statement h2").first()).toHaveText("규칙");
  });

  test("a mistyped address says so, and an old link opens the problem", async ({ learner }) => {
    await learner.page.goto(`${learner.host}#problem=snak`);
    await expect(learner.page.getByText("There is no problem snak here.")).toBeInViewport();
    await learner.page.goto(learner.host + linkOf("practise", "15653", "R.O\n"));
    await expect(learner.page.locator(".statement")).toContainText("This is problem 15653.");
  });

  test("the first failure is shown before it is shrunk", async ({ learner }) => {
    await learner.open("snake");
    await learner.load(
      "main.js",
      'const text = require("fs").readFileSync(0);\nfor (const end = Date.now() + 100; Date.now() < end; );',
    );
    await learner.button("Judge").click();
    await expect(learner.verdict).toHaveAttribute("data-state", "first");
    await learner.button("Cancel").click();
    await learner.page.reload();
    await expect(learner.verdict).toContainText("Wrong answer on test 1");
  });

  test("by keyboard alone, with the faulty line marked", async ({ learner }) => {
    const { page } = learner;
    const { keyboard } = page;
    const tabTo = async (target) => {
      for (
        let i = 0;
        i < 30 && !(await target.evaluate((it) => it === document.activeElement));
        i++
      )
        await keyboard.press("Tab");
      await keyboard.press("Enter");
    };
    await tabTo(page.locator(".cards a").first());
    await tabTo(learner.button("Go to the editor"));
    await expect(learner.editor).toBeFocused();
    await keyboard.type("n = 1\nprint(n + undefined)");
    await keyboard.press("Control+Shift+Enter");
    await expect(learner.verdict).toHaveAttribute("data-state", "final");
    await expect(page.locator(".cm-lintRange-error").first()).toContainText("print");
    await keyboard.press("Escape");
    await tabTo(learner.button("Run on this input"));
    await expect(learner.runs).toContainText("NameError");
  });

  test("an input that is not legal gets its reason, and no verdict", async ({ learner }) => {
    await learner.open("trucks");
    const echo = 'console.log(require("fs").readFileSync(0, "utf8"))';
    expect(await learner.run("main.js", echo, "1 1 5\n1")).toMatchObject({
      verdict: "no_verdict",
      said: expect.stringContaining("capacity"),
    });
    expect((await learner.run("main.js", echo, "\n 1 1 10  1")).out.trim()).toBe("1 1 10\n1");
    await learner.editor.press("x");
    await expect(learner.page.getByText("These runs are of an earlier program.")).toBeVisible();
  });

  test("a file is opened as it was saved, and replaces nothing for good", async ({ learner }) => {
    const { page, editor } = learner;
    await learner.open("trucks");
    await learner.load("A.JS", "\ufeff// first\r\n");
    await learner.choose("Open a file", "b.js", Buffer.from([0x2f, 0x2f, 0xb9, 0xec]));
    await learner.button("CP949").click();
    await expect(editor).toHaveText("//뱀");
    await learner.load("c.js", "// third");
    await page.reload();
    await learner.button("Bring back a replaced program").click();
    await expect(editor).toHaveText("//뱀");
    await learner.button("Bring back a replaced program").click();
    expect(await learner.stored("13335/code/javascript")).toBe("// first\n");
    await learner.choose("Open a file", "notes.pdf", "%PDF");
    await expect(page.getByText("is not a .py")).toBeVisible();

    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["class Main {}"], "Main.java"));
      return transfer;
    });
    await editor.dispatchEvent("drop", { dataTransfer });
    await expect(editor).toHaveText("class Main {}");
    await expect(page.getByText("carom judge 13335 Main.java")).toBeVisible();
  });

  test("a link's program is neither run nor kept unasked", async ({ learner, context }) => {
    const { page } = learner;
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await learner.open("maze");
    await learner.load("main.js", "console.log('theirs')");
    await learner.button("Copy a link with the program").click();
    await expect(learner.button("Copied")).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await learner.load("main.js", "console.log('mine')");
    await page.goto(link);
    await expect(learner.listing("JavaScript")).toHaveText("console.log('theirs')");
    await expect(learner.editor).toHaveText("console.log('mine')");
    await learner.button("Put it in the editor").click();
    await expect(learner.editor).toHaveText("console.log('theirs')");
    await expect(learner.runs).toBeEmpty();
    expect(await learner.stored("2178/verdict")).toBeNull();
  });

  test("a file of version 1 is imported whole, and exported again", async ({ learner }) => {
    const { page } = learner;
    const file = readFileSync(new URL("work-v1.json", import.meta.url));
    await learner.choose("Import", "other.json", "{}");
    await expect(page.getByText("not a file that Export made")).toBeVisible();
    await learner.choose("Import", "work.json", file);
    await expect(page.locator(".cards a:has(.solved)")).toHaveCount(1);
    expect(JSON.parse(await downloaded(learner, "Export"))).toEqual(JSON.parse(file));
    await learner.open("trucks");
    await expect(learner.editor).toContainText("max_load");
    await expect(learner.verdict).toContainText("Likely mistake: sorts_trucks");
    await expect(learner.verdict.locator(".status")).toContainText(/step [1-9]/);
  });

  test("damaged work is passed over, and full storage is told", async ({ learner }) => {
    const { page } = learner;
    await page.evaluate(() => {
      for (const name of ["verdict", "failures", "by-hand", "language"])
        localStorage.setItem(`carom-work-v1/3190/${name}`, '{"program":"","report":{"words":7}}');
      Storage.prototype.setItem = () => {
        throw new Error("full");
      };
    });
    await page.getByRole("link", { name: /Snake Problem/ }).click();
    await learner.load("main.js", "// mine");
    await expect(page.getByText("will not store your work")).toBeVisible();
    expect(`${await downloaded(learner, "Export")}`).toContain("// mine");
  });

  test("by hand: keeps its place and its tally, and names no mistake", async ({ learner }) => {
    const { page } = learner;
    const output = page.getByLabel("What your program printed");
    const section = learner.listing("Test by hand");
    const check = async (text) => {
      await output.fill(text);
      await learner.button("Check").click();
    };
    await learner.open("snake");
    await page.getByText("Test by hand").click();
    await expect(learner.listing("Test 1 of 30")).toBeVisible();
    await check(" ");
    await expect(section).toContainText("Paste your program's output first.");
    await check("0");
    await expect(section.locator(".status")).toContainText("step 0");
    await expect(section).not.toContainText("mistake");
    await learner.button("Previous").click();
    const input = await learner.listing("Test 30 of 30").textContent();
    expect(input.length).toBeGreaterThan(1000);
    await check(carom(["solve", "snake", "--format", "contest"], input));
    await expect(section).toContainText("1 right, 1 wrong, 28 to go");
    await page.reload();
    await expect(learner.listing("Test 30 of 30")).toBeVisible();
    await expect(section).toContainText("Right.");
    await output.press("7");
    await expect(section).not.toContainText("Right.");
    await expect(section).toContainText("0 right, 1 wrong, 29 to go");
  });

  test("the pack is the command's", async ({ learner }, { outputDir }) => {
    await learner.open("15653");
    await learner.page.getByText("Test by hand").click();
    const fromSite = unzipSync(await downloaded(learner, "Download all tests"));
    carom(["pack", "15653", "-o", `${outputDir}.zip`]);
    expect(fromSite).toEqual(unzipSync(readFileSync(`${outputDir}.zip`)));
  });

  test("a runtime is downloaded only when chosen, and then works offline", async ({
    playwright,
    ownHost,
  }) => {
    const profile = await playwright.chromium.launchPersistentContext("", CHROMIUM);
    const learner = new Learner(await profile.newPage(), ownHost.url);
    const { page } = learner;
    const runtimes = [];
    let isBroken = true;
    ownHost.reply = (name, usual) => {
      if (!name.startsWith("runtimes/")) return usual;
      runtimes.push(name);
      return isBroken ? { ...usual, body: usual.body.subarray(0, 50) } : usual;
    };
    await learner.open("maze");
    await expect(page.getByText(/Python needs a download of \d\.\d MB/)).toBeVisible();
    expect(runtimes).toEqual([]);
    await learner.load("main.py", "print(1)");
    await expect(page.getByText("could not be downloaded")).toBeVisible();
    isBroken = false;
    await learner.button("Run").click();
    await expect(learner.runs).toContainText("wrong answer");
    await page.getByLabel("Written in").selectOption("cpp");
    await expect(page.getByText(/Downloading: .* MB/)).toBeVisible();
    await expect(page.getByText("needs a download")).toBeHidden();
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);

    ownHost.close();
    await page.reload();
    await learner.load("main.cpp", solution("maze", "main.cpp"));
    expect(await learner.judge()).toMatchObject({ verdict: "accepted" });
    for (const [file, source] of [
      ["main.py", "print(3)"],
      ["main.js", "console.log(3)"],
    ])
      expect(await learner.run(file, source, "2 2\n11\n11")).toMatchObject({ verdict: "accepted" });
    await profile.close();
  });
});
