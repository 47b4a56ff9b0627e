import { contextOf, element } from "./dom.js";

/** @import { Board } from "./recording.js" */

export const CELL_UNITS = 100;
export const FONT = "system-ui, sans-serif";

/** A board's sprites in one theme. */
export class Sprites {
  #board;
  #dark;
  /** @type {Map<string, Path2D>} */
  #paths = new Map();
  /** @type {Map<string, HTMLCanvasElement>} */
  #tiles = new Map();
  /** @type {number[]} */
  #pixels = [];

  /**
   * @param {Board} board
   * @param {boolean} dark
   */
  constructor(board, dark) {
    this.#board = board;
    this.#dark = dark;
  }

  /** @param {string} paint */
  color(paint) {
    return this.#board.palette[paint][this.#dark ? 1 : 0];
  }

  /**
   * Around the context's origin.
   * @param {CanvasRenderingContext2D} context
   * @param {number} id
   */
  draw(context, id) {
    const { shapes, labels } = this.#board.sprites[id];
    context.lineCap = context.lineJoin = "round";
    for (const [text, paint, lineWidth, opacity] of shapes) {
      const path = this.#paths.get(text) ?? new Path2D(text);
      this.#paths.set(text, path);
      context.globalAlpha = opacity;
      if (lineWidth === 0) {
        context.fillStyle = this.color(paint);
        context.fill(path);
      } else {
        context.strokeStyle = this.color(paint);
        context.lineWidth = lineWidth;
        context.stroke(path);
      }
    }
    context.globalAlpha = 1;
    for (const [text, paint, x, baseline, size, align, bold] of labels) {
      context.font = `${bold ? "bold " : ""}${size}px ${FONT}`;
      context.fillStyle = this.color(paint);
      context.textAlign = align;
      context.fillText(text, x, baseline);
    }
  }

  /**
   * A ground sprite as a square of pixels, which is far quicker to copy than to draw.
   * @param {number} id
   * @param {number} side
   */
  tile(id, side) {
    const key = `${id},${side}`;
    let canvas = this.#tiles.get(key);
    if (!canvas) {
      canvas = element("canvas", { width: `${side}`, height: `${side}` });
      const context = contextOf(canvas);
      context.setTransform(side / CELL_UNITS, 0, 0, side / CELL_UNITS, side / 2, side / 2);
      this.draw(context, id);
      this.#tiles.set(key, canvas);
    }
    return canvas;
  }

  /**
   * The middle of a ground sprite, as four bytes of an ImageData.
   * @param {number} id
   */
  pixel(id) {
    return (this.#pixels[id] ??= new Uint32Array(
      contextOf(this.tile(id, 9)).getImageData(4, 4, 1, 1).data.buffer,
    )[0]);
  }
}
