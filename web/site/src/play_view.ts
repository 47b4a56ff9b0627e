import { button, element } from "../../player/dom.js";
import { translate } from "../../player/words.js";
import { Board } from "./board";
import { quick, Refusal } from "./engine";
import { MovePad } from "./move_pad";
import type { Page } from "./page";
import type { Advice, Difficulty } from "./protocol";
import { SearchStatus } from "./search_status";
import { field, menu, row, sentence } from "./widgets";

const SECONDS_FOR_ADVICE = 20;
let lastDifficulty: Difficulty = "easy";

export class PlayView {
  readonly root: HTMLElement;
  readonly #board: Board;
  readonly #pad: MovePad;
  readonly #status = new SearchStatus();
  readonly #task = element("p", { class: "task" });
  readonly #caption = element("p", { class: "remark", "aria-live": "polite" });
  readonly #hintLine = element("p", { class: "hint", "aria-live": "polite" });
  readonly #hint = button({}, translate("Hint"), () => this.#showHint());
  readonly #undo = button({}, translate("Undo"), () => this.#goTo(this.#moves.slice(0, -1)));
  readonly #next = button({ hidden: "" }, translate("Next round"), () =>
    this.#status.notice.watch(this.page.startNextRound(this.#moves)),
  );
  #moves: string[] = [];
  #hints: string[] = [];

  constructor(private readonly page: Page) {
    this.#board = new Board(
      translate("The board. Choose a piece below, and move with the arrow keys."),
      page.signal,
    );
    this.#pad = new MovePad(
      this.#board,
      (move) => this.#goTo([...this.#moves, move], true),
      page.signal,
    );
    const difficulty = menu(["easy", "medium", "hard"], lastDifficulty, (chosen) => {
      lastDifficulty = chosen as Difficulty;
    });
    const deal = (): void => this.#status.notice.watch(this.#deal());
    const dealer = row(
      field(translate("Difficulty"), difficulty),
      button({ class: "primary" }, translate("New puzzle"), deal),
    );
    const controls = row(
      this.#undo,
      button({}, translate("Restart"), () => this.#goTo([])),
      this.#hint,
      this.#next,
    );
    this.root = element("section", { class: "columns play", "aria-label": translate("Game") });
    if (!page.summary.playable) {
      this.#status.notice.say(
        translate("This one runs by itself. Ask for a puzzle with moves to make."),
      );
      this.root.append(element("div", {}, this.#status.root, dealer));
      return;
    }
    this.root.append(
      element("div", {}, this.#task, this.#board.root),
      element(
        "div",
        {},
        this.#status.root,
        this.#pad.root,
        controls,
        this.#hintLine,
        this.#caption,
        dealer,
      ),
    );
    this.#goTo([]);
  }

  #goTo(moves: string[], animated = false): void {
    this.#moves = moves;
    this.#hints = [];
    this.#hintLine.textContent = "";
    this.#hint.disabled = this.#next.hidden = true;
    this.#undo.disabled = moves.length === 0;
    this.root.setAttribute("aria-busy", "true");
    this.#status.notice.watch(this.#show(moves, animated));
  }

  async #show(moves: string[], animated: boolean): Promise<void> {
    const isStale = (): boolean => moves !== this.#moves || this.page.signal.aborted;
    const { task, actions, cells, replay } = await quick.ask("play", {
      ...this.page.source,
      moves,
    });
    if (isStale()) return;
    this.#task.textContent = sentence(task);
    this.#status.notice.say("");
    const playing = this.#board.show(replay, cells, animated);
    this.#pad.offer(actions);
    this.root.setAttribute("aria-busy", "false");
    const recording = await playing;
    if (isStale()) return;
    const { caption, counters } = recording.words(recording.length - 1);
    this.#caption.textContent = sentence(moves.length > 0 ? `${caption} · ${counters}` : counters);

    const advice = await this.#adviceOn(moves);
    if (isStale()) return;
    this.#status.notice.say(advice.words, advice.mood);
    this.#hints = advice.hints;
    this.#hint.disabled = advice.hints.length === 0;
    this.#next.hidden = advice.mood !== "won" || !this.page.summary.hasRounds;
  }

  async #adviceOn(moves: string[]): Promise<Advice> {
    try {
      return await this.#status.run("advise", {
        ...this.page.source,
        moves,
        seconds: SECONDS_FOR_ADVICE,
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { mood: "quiet", words: translate("No hints here: {}.", error.message), hints: [] };
    }
  }

  #showHint(): void {
    const hint = this.#hints.shift();
    if (hint) this.#hintLine.textContent = sentence(hint);
  }

  async #deal(): Promise<void> {
    const puzzle = this.page.entry.name;
    const seed = Math.floor(Math.random() * 2 ** 31);
    const { text } = await this.#status.run("deal", { puzzle, difficulty: lastDifficulty, seed });
    this.page.go({ puzzle, text, index: 0 });
  }
}
