import { button, element } from "../../player/dom.js";
import { translate } from "../../player/words.js";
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
    element("progress", { "aria-label": translate("Searching") }),
    this.#progress,
    button({}, translate("Cancel"), () => this.#cancel()),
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
    this.#progress.textContent = translate("Working…");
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
    this.#progress.textContent = translate(
      "Searching: the answer is at least {} ({} s, {} MiB)",
      bound,
      Math.floor(seconds),
      Math.round(bytes / 2 ** 20),
    );
  }

  #cancel(): void {
    searching.cancel();
    this.notice.say(
      this.#bound > 0
        ? translate("Cancelled. The answer is at least {}.", this.#bound)
        : translate("Cancelled."),
    );
  }
}
