import { makeCard, parseCard, suitOf } from './cards';
import { columnFor, firstEmptyCell } from './natural-move';
import { FOUNDATIONS, type Position } from './position';
import { applyMove, type Move, refusalOf } from './rules';

export const PILE_LETTERS = { foundation: 'f', cell: 'c', column: 't' } as const;

/** The card, then `f`, `c` or `t`: `6Dc`. */
export const makeMove = ({ card, to }: Move): string => makeCard(card) + PILE_LETTERS[to.kind];

/** The legal move that a text names, into the first empty cell or column where there is a choice. */
export function parseMove(position: Position, text: string): Move | null {
  const card = parseCard(text.slice(0, -1));
  if (card === null) return null;
  const targets = { f: FOUNDATIONS[suitOf(card)], c: firstEmptyCell(position), t: columnFor(position, card) };
  const to = targets[text.slice(-1) as keyof typeof targets];
  return to && !refusalOf(position, { card, to }) ? { card, to } : null;
}

/** Plays a written line, or gives null if any move of it is illegal. */
export function playLine(start: Position, line: readonly string[]): { position: Position; moves: Move[] } | null {
  const moves: Move[] = [];
  let position = start;
  for (const text of line) {
    const move = parseMove(position, text);
    if (!move) return null;
    moves.push(move);
    position = applyMove(position, move);
  }
  return { position, moves };
}
