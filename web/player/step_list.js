import { button, element } from "./dom.js";
import { translate } from "./words.js";

/** @import { Recording } from "./recording.js" */

// A browser is slow with thousands of rows, so only this many are listed at a time.
const PAGE_LENGTH = 200;

export class StepList {
  list = element("ol", { class: "steps", "aria-label": translate("Steps") });

  #recording;
  #onPick;
  #first = -1;
  /** @type {HTMLButtonElement[]} */
  #rows = [];

  /**
   * @param {Recording} recording
   * @param {(index: number) => void} onPick
   */
  constructor(recording, onPick) {
    this.#recording = recording;
    this.#onPick = onPick;
  }

  /** @param {number} index */
  select(index) {
    const hadFocus = this.list.contains(document.activeElement);
    const first = index - (index % PAGE_LENGTH);
    if (first !== this.#first) this.#fill(first);
    const chosen = this.#rows[index - first];
    for (const row of this.#rows) {
      row.setAttribute("aria-current", row === chosen ? "step" : "false");
      row.tabIndex = row === chosen ? 0 : -1;
    }
    if (hadFocus) chosen.focus({ preventScroll: true });
    // Not scrollIntoView, which would scroll the board out of a phone's screen too.
    const below = chosen.offsetTop + chosen.offsetHeight * 2 - this.list.clientHeight;
    this.list.scrollTop = Math.min(
      Math.max(this.list.scrollTop, below),
      chosen.offsetTop - chosen.offsetHeight,
    );
  }

  /** @param {number} first */
  #fill(first) {
    const end = Math.min(first + PAGE_LENGTH, this.#recording.length);
    /** @type {(index: number, number: string, text: string) => HTMLButtonElement} */
    const row = (index, number, text) => {
      const made = button({}, element("span", { class: "number" }, number), () =>
        this.#onPick(index),
      );
      made.append(element("span", {}, text));
      return made;
    };
    this.#first = first;
    this.#rows = Array.from({ length: end - first }, (_, i) => {
      const { step, caption } = this.#recording.words(first + i);
      return row(first + i, `${step}`, caption);
    });
    const all = [...this.#rows];
    if (first > 0) all.unshift(row(first - 1, "…", translate("earlier steps")));
    if (end < this.#recording.length) all.push(row(end, "…", translate("later steps")));
    this.list.replaceChildren(...all.map((made) => element("li", {}, made)));
  }
}
