// The motion between two frames. Until a step ends everything looks as it did before, but for what
// is left behind in a cell that a piece moves out of. GIFs follow the same rules.

/** @import { Actor, Frame, Place } from "./recording.js" */

/**
 * @param {Place[]} route
 * @param {number} share from 0 to 1
 * @returns {Place}
 */
export function along(route, share) {
  const legs = route
    .slice(1)
    .map((to, i) => Math.hypot(to.row - route[i].row, to.col - route[i].col));
  let left = share * legs.reduce((sum, leg) => sum + leg, 0);
  for (const [i, leg] of legs.entries()) {
    if (left < leg) {
      const [from, to] = [route[i], route[i + 1]];
      return {
        row: from.row + ((to.row - from.row) * left) / leg,
        col: from.col + ((to.col - from.col) * left) / leg,
      };
    }
    left -= leg;
  }
  return route[route.length - 1];
}

/** @param {Place} place */
const keyOf = ({ row, col }) => `${row},${col}`;

export class Glide {
  /** @type {{actor: Actor, route: Place[]}[]} */
  #gliders = [];
  /** @type {Actor[]} */
  #leftBehind = [];
  moves = false;

  /**
   * @param {Frame} before
   * @param {Frame} after
   */
  constructor(before, after) {
    const newcomers = new Map(after.actors.map((actor) => [actor.id, actor]));
    const vacated = new Set();
    for (const actor of before.actors) {
      const route = after.routes.get(actor.id) ?? [actor, newcomers.get(actor.id) ?? actor];
      newcomers.delete(actor.id);
      if (this.#add(actor, route)) vacated.add(keyOf(actor));
    }
    for (const actor of newcomers.values()) {
      const route = after.routes.get(actor.id);
      if (route) this.#add(actor, route);
      else if (vacated.has(keyOf(actor))) this.#leftBehind.push(actor);
    }
  }

  /** @param {number} share from 0 to 1 */
  actorsAt(share) {
    const gliding = this.#gliders.map(({ actor, route }) => {
      const { row, col } = along(route, share);
      return { ...actor, row, col };
    });
    return [...this.#leftBehind, ...gliding];
  }

  /**
   * @param {Actor} actor
   * @param {Place[]} route
   */
  #add(actor, route) {
    const moves = keyOf(route[0]) !== keyOf(route[route.length - 1]);
    this.#gliders.push({ actor, route });
    this.moves ||= moves;
    return moves;
  }
}
