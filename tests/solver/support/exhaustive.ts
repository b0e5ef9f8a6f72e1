import { parentOf, suitOf } from '@/core/cards';
import { CELLS, COLUMNS, FOUNDATIONS, isWon } from '@/core/position';
import { applyMove, autoplay, refusalOf } from '@/core/rules';

/** The same for positions that differ only in the order of their cells and columns. */
export const keyOf = ({ foundations, columns }) =>
  String.fromCharCode(...foundations) +
  columns
    .map((cards) => String.fromCharCode(...cards))
    .sort()
    .join('|');

/** Core's legal moves, with one empty cell or column standing for all. Unlike core, it takes a smaller table too. */
export function movesOf(position) {
  const { cells, columns } = position;
  return [...cells.filter((card) => card !== null), ...columns.flat()]
    .flatMap((card) => [
      { card, to: FOUNDATIONS[suitOf(card)] },
      { card, to: CELLS[cells.indexOf(null)] },
      { card, to: COLUMNS[columns.findIndex((cards) => (cards.at(-1) ?? null) === parentOf(card))] },
    ])
    .filter((move) => move.to && !refusalOf(position, move));
}

/**
 * The fewest moves that win, or null, by a breadth-first search that shares nothing with the solver. It prunes
 * nothing, unless it is told to play foundation moves at once.
 */
export function exhaustivePar(start, { withAutoplay = true } = {}) {
  const settle = (position) => (withAutoplay ? autoplay(position).position : position);
  const seen = new Set();
  let layer = [start];
  for (let count = 0; layer.length > 0; count++) {
    const next = [];
    // Foundation moves are free, so they add to the layer that is being walked.
    for (const reached of layer) {
      const position = settle(reached);
      const key = keyOf(position);
      if (seen.has(key)) continue;
      seen.add(key);
      if (isWon(position)) return count;
      for (const move of movesOf(position))
        (move.to.kind === 'foundation' ? layer : next).push(applyMove(position, move));
    }
    layer = next;
  }
  return null;
}
