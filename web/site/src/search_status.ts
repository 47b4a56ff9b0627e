import { button, element } from "../../player/dom.js";
import { Cancelled, searching } from "./engine";
import type { Progress, Requests } from "./protocol";
import { Notice } from "./widgets";

/** Runs one search at a time, and shows how far it is and a way to stop it. */
export class SearchStatus {
  readonly notice = new Notice();
  readonly #progress = element("span");
  readonly #busy = element(
    "div",
    { class: "row busy", hidden: "" },
    element("progress", { "aria-label": "Searching" }),
    this.#progress,
    button({}, "Cancel", () => this.#cancel()),
  );
  readonly root = element("div", { class: "search" }, this.notice.root, this.#busy);
  #bound = 0;
  #runs = 0;

  async run<Name extends keyof Requests>(
    name: Name,
    request: Requests[Name][0],
  ): Promise<Requests[Name][1]> {
    searching.cancel();
    const run = ++this.#runs;
    this.#bound = 0;
    this.#progress.textContent = "Working…";
    // Most searches are over before a bar could be read.
    const timer = setTimeout(() => (this.#busy.hidden = false), 300);
    try {
      const report = (progress: Progress): void => this.#show(progress);
      const reply = await searching.ask(name, request, name === "solve" ? report : undefined);
      if (run !== this.#runs) throw new Cancelled();
      return reply;
    } finally {
      clearTimeout(timer);
      if (run === this.#runs) this.#busy.hidden = true;
    }
  }

  #show({ bound, seconds, bytes }: Progress): void {
    this.#bound = bound;
    const spent = `${Math.floor(seconds)} s, ${Math.round(bytes / 2 ** 20)} MiB`;
    this.#progress.textContent = `Searching: the answer is at least ${bound} (${spent})`;
  }

  #cancel(): void {
    searching.cancel();
    const proved = this.#bound > 0 ? ` The answer is at least ${this.#bound}.` : "";
    this.notice.say(`Cancelled.${proved}`);
  }
}
