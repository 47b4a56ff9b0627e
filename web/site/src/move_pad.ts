import { button, element } from "../../player/dom.js";
import { translate } from "../../player/words.js";
import { type Board, sameCell, type Spot } from "./board";
import { ARROW_KEYS, directionOf, onDrag } from "./gestures";
import type { Action, Cell, Direction } from "./protocol";
import { refill, sentence } from "./widgets";

const ARROWS: [Direction, string][] = [
  ["left", "←"],
  ["up", "↑"],
  ["down", "↓"],
  ["right", "→"],
];

/** Picks one of the legal actions: by a swipe, two taps, buttons or the arrow keys. */
export class MovePad {
  readonly #pieces = element("div", {
    class: "row",
    role: "group",
    "aria-label": translate("Pieces"),
  });
  readonly #ways = element("div", {
    class: "row ways",
    role: "group",
    "aria-label": translate("Moves"),
  });
  readonly root = element("div", {}, this.#ways, this.#pieces);
  #actions: Action[] = [];
  #chosen?: Cell;

  constructor(
    private readonly board: Board,
    private readonly play: (move: string) => void,
    signal: AbortSignal,
  ) {
    onDrag(board, (start) => ({ end: (end, hasMoved) => this.#gesture(start, end, hasMoved) }));
    const onKey = (event: KeyboardEvent): void => {
      const way = ARROW_KEYS[event.key];
      if (!way || event.altKey || event.metaKey || event.target instanceof HTMLSelectElement)
        return;
      event.preventDefault();
      this.#take(this.#open().find((action) => action.way === way));
    };
    addEventListener("keydown", onKey, { signal });
  }

  offer(actions: Action[]): void {
    this.#actions = actions;
    const pieces = this.#cellsOfPieces();
    this.#choose(pieces.find((cell) => sameCell(cell, this.#chosen)) ?? pieces[0]);
  }

  #cellsOfPieces(): Cell[] {
    return this.#actions.flatMap(({ from }) => (from ? [from] : []));
  }

  #open(): Action[] {
    return this.#actions.filter(({ from }) => !from || sameCell(from, this.#chosen));
  }

  #take(action?: Action): void {
    if (!action) return;
    // These were legal before the move, and the next ones are not yet known.
    this.#actions = [];
    this.#chosen = action.to ?? this.#chosen;
    this.board.mark("chosen");
    this.board.mark("option");
    this.play(action.move);
  }

  #gesture(start: Spot, end: Spot, hasMoved: boolean): void {
    const endingAt = (spot: Spot): Action | undefined =>
      this.#open().find(({ to }) => sameCell(to, this.board.cellAt(spot)));
    if (!hasMoved && endingAt(start)) return this.#take(endingAt(start));
    this.#choose(this.board.nearest(this.#cellsOfPieces(), start) ?? this.#chosen);
    if (hasMoved)
      this.#take(endingAt(end) ?? this.#open().find(({ way }) => way === directionOf(start, end)));
  }

  #choose(cell?: Cell): void {
    this.#chosen = cell;
    const open = this.#open();
    this.board.mark("chosen", cell);
    this.board.mark("option", ...open.map(({ to }) => to));
    if (cell) this.board.announce(cell);

    const byName = new Map(
      this.#actions.flatMap(({ piece, from }) => (from ? [[piece, from] as const] : [])),
    );
    refill(
      this.#pieces,
      [...byName].map(([name, from]) =>
        button({ "aria-pressed": `${sameCell(from, cell)}`, "data-key": name }, name, () =>
          this.#choose(from),
        ),
      ),
    );

    const arrows = ARROWS.map(([way, arrow]) => {
      const find = (): Action | undefined => this.#open().find((action) => action.way === way);
      const attributes = {
        "aria-label": sentence(translate(way)),
        "aria-disabled": `${!find()}`,
        "data-key": way,
      };
      return button(attributes, arrow, () => this.#take(find()));
    });
    const named = open
      .filter(({ way }) => !way)
      .map((action) =>
        button({ "data-key": action.move }, action.move, () =>
          this.#take(this.#open().find((each) => each === action)),
        ),
      );
    refill(this.#ways, named.length > 0 ? named : arrows);
  }
}
