import { type Board, sameCell, type Spot } from "./board";
import { centreOf, directionOf, type Drag, onCursor, onDrag } from "./gestures";
import type { Cell, Direction, Stroke, Tool } from "./protocol";

/** Turns what is done on the board into strokes of the chosen tool. */
export class Brush {
  movable: Cell[] = [];
  #tool?: Tool;
  #lifted?: Cell;

  constructor(
    private readonly board: Board,
    private readonly send: (stroke: Omit<Stroke, "tool">) => void,
  ) {
    onDrag(board, (at) => this.#begin(at));
    onCursor(board, (at, side) => this.#tap(at, side));
  }

  get tool(): Tool | undefined {
    return this.#tool;
  }

  set tool(tool: Tool | undefined) {
    this.#tool = tool;
    this.#lift(undefined);
  }

  #lift(cell?: Cell): void {
    this.#lifted = cell;
    this.board.mark("chosen", cell);
  }

  #tap(at: Cell, side?: Direction): void {
    if (this.#tool?.grip !== "drag") return this.send({ at, side: side ?? "right" });
    const from = this.#lifted;
    const isPiece = this.movable.some((cell) => sameCell(cell, at));
    this.#lift(isPiece && !sameCell(from, at) ? at : undefined);
    if (!isPiece) this.send({ at, from });
  }

  #begin(start: Spot): Drag {
    const { board } = this;
    const first = board.cellAt(start);
    if (!first || !this.#tool) return {};
    if (this.#tool.grip === "drag") return this.#drag(first, board.nearest(this.movable, start));
    this.#tap(first, directionOf(centreOf(first), start));
    if (this.#tool.grip === "tap" || this.#tool.grip === "edge") return {};

    let last = start;
    // A quick drag reports only some of the cells that it crosses.
    const move = (to: Spot): void => {
      const [from, steps] = [last, Math.ceil(3 * Math.hypot(to[0] - last[0], to[1] - last[1]))];
      for (let step = 1; step <= steps; step++) {
        const spot = from.map((value, i) => value + ((to[i] - value) * step) / steps) as Spot;
        const at = board.cellAt(spot);
        if (at && !sameCell(at, board.cellAt(last))) this.send({ at });
        last = spot;
      }
    };
    return { move };
  }

  #drag(first: Cell, from?: Cell): Drag {
    const { board } = this;
    return {
      move: (spot) => board.mark("ghost", from && board.cellAt(spot)),
      end: (spot, hasMoved) => {
        board.mark("ghost");
        const at = board.cellAt(spot);
        if (!hasMoved) return this.#tap(first);
        this.#lift(undefined);
        if (from && at && !sameCell(from, at)) this.send({ from, at });
      },
    };
  }
}
