// Serves the built site from a sub-path, and drives its board.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { preview } from "vite";

export const pathOf = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));
export const carom = (words, input = "") =>
  execFileSync(pathOf("build/release/carom"), words, {
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });

export async function serve() {
  const server = await preview({
    configFile: false,
    root: pathOf("web"),
    base: "/some/folder/",
    logLevel: "silent",
    preview: { host: "127.0.0.1", port: 0 },
  });
  return {
    url: `http://127.0.0.1:${server.httpServer.address().port}/some/folder/`,
    close: () => server.close(),
  };
}

export const test = base.extend({
  host: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const host = await serve();
      await use(host.url);
      await host.close();
    },
    { scope: "worker" },
  ],

  site: async ({ page, host, hasTouch }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) =>
        /^http/.test(request.url()) &&
        !request.url().startsWith(host) &&
        faults.push(request.url()),
    );
    await use(new Site(page, host, hasTouch));
    expect(faults).toEqual([]);
  },
});

export const linkOf = (mode, puzzle, text) =>
  `#v=1&m=${mode}&p=${puzzle}&t=${deflateRawSync(text).toString("base64url")}`;

class Site {
  constructor(page, host, hasTouch) {
    Object.assign(this, { page, host, hasTouch });
    this.text = page.getByLabel("Puzzle text");
    this.status = page.locator(".search .notice");
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  home = (hash = "") => this.page.goto(this.host + hash);

  async open(mode, puzzle, text) {
    await this.home(linkOf(mode, puzzle, text));
    if (mode === "edit" || mode === "play") await this.settle();
  }

  settle = () => expect(this.page.locator(".columns")).toHaveAttribute("aria-busy", "false");

  async pointOf([row, col]) {
    const surface = this.page.locator(".surface");
    await surface.scrollIntoViewIfNeeded();
    return surface.evaluate(
      (element, [down, across]) => {
        const box = element.getBoundingClientRect();
        const [left, top, cell] = ["left", "top", "cell"].map((name) =>
          parseFloat(element.style.getPropertyValue(`--${name}`)),
        );
        return {
          x: box.left + left + (across + 0.5) * cell,
          y: box.top + top + (down + 0.5) * cell,
        };
      },
      [row, col],
    );
  }

  async tap(cell) {
    const { x, y } = await this.pointOf(cell);
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.settle();
  }

  async drag(from, to) {
    const [start, end] = [await this.pointOf(from), await this.pointOf(to)];
    if (this.hasTouch) {
      const screen = await this.page.context().newCDPSession(this.page);
      for (const [type, touchPoints] of [
        ["touchStart", [start]],
        ["touchMove", [end]],
        ["touchEnd", []],
      ])
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    } else {
      await this.page.mouse.move(start.x, start.y);
      await this.page.mouse.down();
      await this.page.mouse.move(end.x, end.y);
      await this.page.mouse.up();
    }
    await this.settle();
  }

  async press(...names) {
    for (const name of names) {
      await this.button(name).click();
      await this.settle();
    }
  }

  async download(name) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(name).click(),
    ]);
    return download.path();
  }
}
