import { clamp } from "../../player/dom.js";
import type { Board, Spot } from "./board";
import type { Cell, Direction } from "./protocol";

export const ARROW_KEYS: Partial<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
};
const STEPS: Record<Direction, Cell> = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };

export function directionOf(from: Spot, to: Spot): Direction {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  if (Math.abs(down) > Math.abs(across)) return down > 0 ? "down" : "up";
  return across > 0 ? "right" : "left";
}

export const centreOf = ([row, col]: Cell): Spot => [row + 0.5, col + 0.5];

export interface Drag {
  move?: (at: Spot) => void;
  end?: (at: Spot, hasMoved: boolean) => void;
}

/** Mouse, pen or one finger. */
export function onDrag(board: Board, begin: (at: Spot) => Drag): void {
  const { surface } = board;
  surface.addEventListener("pointerdown", (down) => {
    if (!down.isPrimary || down.button !== 0) return;
    surface.setPointerCapture(down.pointerId);
    const drag = begin(board.spotOf(down));
    const ending = new AbortController();
    const listen = (
      name: "pointermove" | "pointerup" | "pointercancel",
      use: (event: PointerEvent) => void,
    ): void =>
      surface.addEventListener(name, (event) => event.pointerId === down.pointerId && use(event), {
        signal: ending.signal,
      });
    listen("pointermove", (event) => drag.move?.(board.spotOf(event)));
    listen("pointercancel", () => ending.abort());
    listen("pointerup", (up) => {
      ending.abort();
      drag.end?.(
        board.spotOf(up),
        Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) > 10,
      );
    });
  });
}

/** Arrows move a cursor. Enter or Space uses it, and so does Shift with an arrow, for a side. */
export function onCursor(board: Board, use: (at: Cell, side?: Direction) => void): void {
  let cursor: Cell = [0, 0];
  board.mark("cursor", cursor);
  board.surface.addEventListener("keydown", (event) => {
    const way = ARROW_KEYS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!way && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    const [down, across] = way && !event.shiftKey ? STEPS[way] : [0, 0];
    cursor = [
      clamp(cursor[0] + down, 0, board.rows - 1),
      clamp(cursor[1] + across, 0, board.cols - 1),
    ];
    board.mark("cursor", cursor);
    if (way && !event.shiftKey) board.announce(cursor);
    else use(cursor, way);
  });
}
