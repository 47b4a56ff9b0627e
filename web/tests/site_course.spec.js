// The course's problems on the site: their order, advice, editors and games.

import { expect } from "@playwright/test";
import { carom, test } from "./site.js";

const example = (name) => carom(["convert", "--example", name, "--to", "contest"]);

test("the problems stand under their topics, in the command's order", async ({ site, page }) => {
  const listed = carom(["list", "--format", "json"]).trim().split("\n").map(JSON.parse);
  await site.home();
  await expect(page.locator(".topic h2")).toHaveText([
    ...new Set(listed.map(({ topic }) => topic)),
  ]);
  await expect(page.locator(".cards b")).toHaveText(listed.map(({ title }) => title));
});

test("how to solve it is shown only on request, in both languages", async ({ site, page }) => {
  await site.home();
  await page.locator(".cards a", { hasText: "Ripening tomatoes" }).click();
  await expect(page.locator(".statement")).toContainText("Each day, every unripe tomato");
  await expect(page.locator(".statement")).not.toContainText("one queue");
  await page.getByText("Show how to solve it").click();
  await expect(page.locator(".statement")).toContainText("one queue");
  await page.getByLabel("Language").selectOption("ko");
  await page.getByText("풀이 방법 보기").click();
  await expect(page.locator(".statement")).toContainText("한 큐에 넣고");
});

test("each grid is painted, and its text follows", async ({ site, hasTouch }) => {
  const edits = [
    ["shark", "Shark", [0, 0], /^5\n9 1 0 4 2\n.*\n1 0 0 0 1\n/],
    ["ladder", "Rung", [1, 1], /^5 7 6\n2 1\n(.*\n){5}1 1\n$/],
    ["gears", "Tooth", [1, 1], /^00110010\n/],
    ["die", "Start", [0, 1], /^3 4 0 1 9\n5 0 0 8\n/],
    ["ramps", "Number", [0, 1], /\n3 9 3 3 3 3\n/],
    ["dust", "Purifier", [3, 0], /\n0 0 60 0 0 0 0\n-1 0 0 0 35 0 0\n-1 0/],
    ["maze", "Wall", [0, 6], /\n1011110\n/],
    ["estates", "House", [0, 2], /\n111010\n/],
    ["tomatoes", "Ripe", [0, 1], /\n1 1 0 -1/],
    ["iceberg", "Sea", [1, 1], /\n0 0 7 0 0 6 8 0\n/],
    ["wallbreak", "Floor", [1, 0], /\n01110\n/],
    ["migration", "Number", [0, 0], /\n9 5 35 70\n/],
    ["teams", "Number", [1, 2], /\n0 9 6 4 2 7\n/],
    ["delivery", "Shop", [0, 1], /\n1 2 2 0 0 1\n/],
    ["cameras", "Camera 5", [0, 0], /\n5 0 0 0 6 0\n/],
    ["lab", "Virus", [0, 1], /\n2 2 0 1 0 0 0\n/],
    ["slide2048", "64", [0, 1], /\n2 64 2 8\n/],
  ];
  for (const [name, tool, cell, expected] of edits.slice(0, hasTouch ? 2 : undefined)) {
    await site.open("edit", name, example(name));
    await site.press(tool);
    await site.tap(cell);
    await expect(site.text, name).toHaveValue(expected);
  }
});

test("a sticker grows, a new one is made, and one with no cell left is gone", async ({ site }) => {
  await site.open("edit", "stickers", "2 3 1\n1 1\n1\n");
  await site.tap([5, 0]);
  await expect(site.text).toHaveValue("2 3 1\n2 1\n1\n1\n");
  await site.tap([5, 5]);
  await expect(site.text).toHaveValue("2 3 2\n2 1\n1\n1\n1 1\n1\n");
  await site.tap([4, 0]);
  await expect(site.text).toHaveValue("2 3 2\n1 1\n1\n1 1\n1\n");
  await site.tap([4, 0]);
  await expect(site.text).toHaveValue("2 3 1\n1 1\n1\n");
});

test("a picker changes a size or a number", async ({ site, page }) => {
  await site.open("edit", "ramps", "2 1\n1 2\n2 2\n");
  await page.getByLabel("Size").selectOption("3");
  await expect(site.text).toHaveValue("3 1\n1 2 1\n2 2 1\n1 1 1\n");
  await page.getByLabel("ramp's length").selectOption("2");
  await expect(site.text).toHaveValue(/^3 2\n/);
});

test("lab: three taps build the walls, and a worse ending is foreseen", async ({ site, page }) => {
  await site.open("play", "lab", "3 4\n2 0 0 0\n2 0 0 0\n2 0 0 0\n");
  await site.tap([0, 3]);
  await expect(site.status).toContainText("6 clear cells is out of reach");
  await site.press("Undo");
  await site.tap([0, 1]);
  await site.tap([2, 1]);
  await page.getByLabel("Tap a marked cell").selectOption("r1c1");
  await site.press("Play it");
  await expect(site.status).toHaveText("You have 6 clear cells, and that is the best.");
});

test("ladder: a tap adds a rung", async ({ site }) => {
  await site.open("play", "ladder", "3 1 3\n1 2\n");
  await site.tap([3, 3]);
  await expect(site.status).toHaveText("You took 1 rung, and that is the best.");
});

test("cameras: each is chosen and turned", async ({ site }) => {
  await site.open("play", "cameras", "2 3\n1 0 0\n0 0 1\n");
  await site.press("r1c2", "Up", "Right");
  await expect(site.status).toHaveText("You have 2 cells unwatched; the best is 0.");
  await site.press("Restart", "r1c2", "Left", "Right");
  await expect(site.status).toHaveText("You have 0 cells unwatched, and that is the best.");
});

test("2048: five swipes end the game", async ({ site }) => {
  await site.open("play", "slide2048", "3\n2 2 4\n0 0 0\n0 0 0\n");
  await site.drag([1, 2], [1, 0]);
  await site.press("Left", "Down", "Right", "Up");
  await expect(site.status).toHaveText("You have a tile of 8, and that is the best.");
});

test("each game deals a new puzzle, which has hints", async ({ site, page, hasTouch }) => {
  test.skip(hasTouch, "the screen plays no part");
  for (const name of ["slide2048", "cameras", "lab", "ladder", "delivery", "wallbreak"]) {
    await site.open("play", name, example(name));
    await page.getByLabel("Difficulty").selectOption("hard");
    await site.button("New puzzle").click();
    await expect(page.getByLabel("Example")).toHaveValue("");
    await site.press("Hint", "Hint");
    await expect(page.locator(".hint"), name).toContainText("It starts:");
  }
});
