import { BoardView } from "../../player/board_view.js";
import { element } from "../../player/dom.js";
import { Glide } from "../../player/glide.js";
import { type Actor, Recording, type ReplayData } from "../../player/recording.js";
import type { Cell } from "./protocol";
import { followTheme, isDark } from "./theme";

/** In cells, with fractions, from the top left corner. */
export type Spot = [row: number, col: number];
export type MarkKind = "cursor" | "chosen" | "option" | "ghost";

const GLIDE_MS = 200;
const BEAT_MS = 300;
const ROOM_FOR_THE_REST = 300; // of the window's height

export const sameCell = (one?: Cell | null, other?: Cell | null): boolean =>
  !!one && !!other && one[0] === other[0] && one[1] === other[1];

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** The player's canvas, with marks over it. It knows cells, and no puzzle. */
export class Board {
  readonly surface = element("div", { class: "surface", tabindex: "0", role: "application" });
  readonly #spoken = element("p", { class: "unseen", "aria-live": "polite" });
  readonly root = element("div", { class: "stage" }, this.surface, this.#spoken);
  rows = 0;
  cols = 0;
  #view?: BoardView;
  #names: string[] = [];
  #marks = new Map<MarkKind, Cell[]>();
  readonly #overlay = element("div");

  constructor(label: string, signal: AbortSignal) {
    this.surface.setAttribute("aria-label", label);
    const resizing = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
    resizing.observe(this.root);
    signal.addEventListener("abort", () => resizing.disconnect());
    followTheme((dark) => this.#view?.setDark(dark), signal);
  }

  /** Plays the frames, or goes straight to the last. `names` says what each cell ends up with. */
  async show(json: string, names: string[], animated = false): Promise<Recording> {
    const recording = new Recording(JSON.parse(json) as ReplayData);
    const view = (this.#view = new BoardView(recording));
    ({ rows: this.rows, cols: this.cols } = recording.board);
    this.#names = names;
    view.wholeBoard = true;
    view.setDark(isDark());
    view.canvas.setAttribute("aria-hidden", "true");
    this.surface.replaceChildren(view.canvas, this.#overlay);
    this.#fit();

    const draw = (index: number, actors: Actor[]): void =>
      view.show({
        ground: recording.ground(index),
        actors: [...recording.frame(index).fixtures, ...actors],
      });
    const calm = !animated || matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (let index = 1; index < recording.length && !calm; index++) {
      const glide = new Glide(recording.frame(index - 1), recording.frame(index));
      const start = performance.now();
      const duration = index > 1 ? BEAT_MS : GLIDE_MS;
      for (let time = 0; time < duration && this.#view === view; time = (await nextFrame()) - start)
        draw(index - 1, glide.actorsAt(Math.max(time, 0) / duration));
    }
    const { arrows, actors } = recording.frame(recording.length - 1);
    draw(recording.length - 1, [...arrows, ...actors]);
    return recording;
  }

  spotOf({ clientX, clientY }: PointerEvent): Spot {
    const box = this.surface.getBoundingClientRect();
    const { left, top, cell } = this.#view?.layout ?? { left: 0, top: 0, cell: 1 };
    return [(clientY - box.top - top) / cell, (clientX - box.left - left) / cell];
  }

  cellAt([row, col]: Spot): Cell | undefined {
    const isInside = row >= 0 && row < this.rows && col >= 0 && col < this.cols;
    return isInside ? [Math.floor(row), Math.floor(col)] : undefined;
  }

  /** A finger is wider than a cell, so one that is near enough counts. */
  nearest(cells: Cell[], [row, col]: Spot): Cell | undefined {
    const distance = (cell: Cell): number => Math.hypot(cell[0] + 0.5 - row, cell[1] + 0.5 - col);
    const reach = Math.max(0.75, 18 / (this.#view?.layout.cell ?? 1));
    return cells
      .filter((cell) => distance(cell) < reach)
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  mark(kind: MarkKind, ...cells: (Cell | null | undefined)[]): void {
    this.#marks.set(
      kind,
      cells.filter((cell) => !!cell),
    );
    this.#drawMarks();
  }

  announce([row, col]: Cell): void {
    const content = this.#names[row * this.cols + col];
    this.#spoken.textContent = `r${row}c${col}${content ? `: ${content}` : ""}`;
  }

  #fit(): void {
    this.#view?.fit(this.root.clientWidth, Math.max(innerHeight - ROOM_FOR_THE_REST, 360));
    for (const [name, pixels] of Object.entries(this.#view?.layout ?? {}))
      this.surface.style.setProperty(`--${name}`, `${pixels}px`);
  }

  #drawMarks(): void {
    const marks = [...this.#marks].flatMap(([kind, cells]) =>
      cells.map(([row, col]) => {
        const mark = element("div", { class: `mark ${kind}` });
        mark.style.setProperty("--row", `${row}`);
        mark.style.setProperty("--col", `${col}`);
        return mark;
      }),
    );
    this.#overlay.replaceChildren(...marks);
  }
}
