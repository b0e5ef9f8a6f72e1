import { type Card, cardOf, DECK, KING, parentOf, rankOf, suitOf } from './cards';
import {
  emptyCellCount,
  FOUNDATIONS,
  isWon,
  locate,
  neededCards,
  type Pile,
  PILES,
  type Position,
  samePile,
  stackFrom,
} from './position';

/** A run is named by its highest card. */
export interface Move {
  readonly card: Card;
  readonly to: Pile;
}

export type Refusal =
  | { reason: 'onFoundation' | 'buried' | 'samePile' | 'cellTaken' | 'oneCardOnly' | 'kingOnly' | 'wrongSuit' }
  | { reason: 'aceOnTop' | 'cellsFull' | 'nowhere' }
  | { reason: 'foundationNeeds' | 'columnNeeds'; needed: Card }
  | { reason: 'tooLong'; length: number; emptyCells: number };

const isRun = (cards: readonly Card[]): boolean => cards.every((card, i) => i === 0 || parentOf(card) === cards[i - 1]);

/** Why a card cannot be picked up at all, or null if it can. */
export function liftRefusal(position: Position, card: Card): Refusal | null {
  if (rankOf(card) <= position.foundations[suitOf(card)]) return { reason: 'onFoundation' };
  return isRun(stackFrom(position, card)) ? null : { reason: 'buried' };
}

function foundationRefusal(position: Position, { card, to }: Move): Refusal | null {
  if (suitOf(card) !== to.index) return { reason: 'wrongSuit' };
  const needed = cardOf(position.foundations[to.index] + 1, to.index);
  return card === needed ? null : { reason: 'foundationNeeds', needed };
}

function cellRefusal(position: Position, { to }: Move, length: number): Refusal | null {
  // A cell that the game does not have is never empty.
  if (position.cells[to.index] !== null) return { reason: 'cellTaken' };
  return length > 1 ? { reason: 'oneCardOnly' } : null;
}

function columnRefusal(position: Position, { card, to }: Move, length: number): Refusal | null {
  const top = position.columns[to.index].at(-1);
  if (top === undefined) {
    if (rankOf(card) !== KING) return { reason: 'kingOnly' };
  } else if (parentOf(card) !== top) {
    if (rankOf(top) === 1) return { reason: 'aceOnTop' };
    return { reason: 'columnNeeds', needed: cardOf(rankOf(top) - 1, suitOf(top)) };
  }
  const emptyCells = emptyCellCount(position);
  return length > emptyCells + 1 ? { reason: 'tooLong', length, emptyCells } : null;
}

const LANDING_RULES = { foundation: foundationRefusal, cell: cellRefusal, column: columnRefusal };

/** Why a move is illegal, or null if it is legal. */
export function refusalOf(position: Position, move: Move): Refusal | null {
  const refusal = liftRefusal(position, move.card);
  if (refusal) return refusal;
  if (samePile(locate(position, move.card).pile, move.to)) return { reason: 'samePile' };
  return LANDING_RULES[move.to.kind](position, move, stackFrom(position, move.card).length);
}

/** The position after a move that `refusalOf` has passed. */
export function applyMove(position: Position, { card, to }: Move): Position {
  const { pile: from, depth } = locate(position, card);
  const foundations = [...position.foundations];
  const cells = [...position.cells];
  const columns = [...position.columns];
  const moved = from.kind === 'cell' ? [card] : columns[from.index].slice(depth);

  if (from.kind === 'cell') cells[from.index] = null;
  else columns[from.index] = columns[from.index].slice(0, depth);

  if (to.kind === 'foundation') foundations[to.index] += 1;
  else if (to.kind === 'cell') cells[to.index] = card;
  else columns[to.index] = [...columns[to.index], ...moved];

  return { foundations, cells, columns };
}

/** A card's move to its foundation, if it can go there now. */
export function foundationMove(position: Position, card: Card): Move | null {
  const move = { card, to: FOUNDATIONS[suitOf(card)] };
  return refusalOf(position, move) ? null : move;
}

export const legalTargets = (position: Position, card: Card): Pile[] =>
  liftRefusal(position, card) ? [] : PILES.filter((to) => !refusalOf(position, { card, to }));

export const legalMoves = (position: Position): Move[] =>
  DECK.flatMap((card) => legalTargets(position, card).map((to) => ({ card, to })));

export const isStuck = (position: Position): boolean =>
  !isWon(position) && DECK.every((card) => legalTargets(position, card).length === 0);

/** The lowest card that can go to its foundation now. */
export function nextFoundationMove(position: Position): Move | null {
  const ready = neededCards(position).filter(
    (card) => position.cells.includes(card) || position.columns.some((column) => column.at(-1) === card),
  );
  if (ready.length === 0) return null;
  const card = Math.min(...ready);
  return { card, to: FOUNDATIONS[suitOf(card)] };
}

/** Plays every foundation move. That is always safe: the only card that could be built on one is already up. */
export function autoplay(start: Position): { position: Position; moves: Move[] } {
  const moves: Move[] = [];
  let position = start;
  for (let move = nextFoundationMove(position); move; move = nextFoundationMove(position)) {
    moves.push(move);
    position = applyMove(position, move);
  }
  return { position, moves };
}

/** Whether foundation moves alone would win. */
export const canFinish = (position: Position): boolean => !isWon(position) && isWon(autoplay(position).position);

/** The move count of a line: foundation moves are free. */
export const countMoves = (moves: readonly Move[]): number =>
  moves.filter((move) => move.to.kind !== 'foundation').length;
