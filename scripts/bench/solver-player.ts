import { type Card, parentOf } from '@/core/cards';
import { columnFor, firstEmptyCell } from '@/core/natural-move';
import { cardsUp, emptyCellCount, isWon, neededCards, type Position, stackFrom } from '@/core/position';
import { applyMove, type Move, refusalOf } from '@/core/rules';
import { keyOf, settle } from '@/solver/settled';

/** About four times a typical par. A player who has not won by then is only shuffling cards about. */
const MAX_MOVES = 80;
const WON = 1_000;
const STUCK = -WON;

/** The highest card of the run that a column ends in. */
const headOf = (cards: readonly Card[]): Card | undefined =>
  cards.findLast((card, depth) => parentOf(card) !== cards[depth - 1]);

/** The positions one move on: a run or a cell's card is built, or an exposed card goes to a cell. */
function nextPositions(position: Position): Position[] {
  const cell = firstEmptyCell(position);
  const moves: Move[] = [];
  for (const card of [...position.cells, ...position.columns.map(headOf)]) {
    const to = typeof card === 'number' && columnFor(position, card);
    if (to && !refusalOf(position, { card, to })) moves.push({ card, to });
  }
  for (const cards of position.columns) if (cell && cards.length > 0) moves.push({ card: cards.at(-1)!, to: cell });
  return moves.map((move) => settle(applyMove(position, move)));
}

/** What anybody sees at a glance: cards that are up and empty cells are good, and cards on a needed card are bad. */
function glance(position: Position): number {
  const covering = neededCards(position).reduce((sum, card) => sum + stackFrom(position, card).length - 1, 0);
  return 2 * cardsUp(position) + 3 * emptyCellCount(position) - covering;
}

/** The best that can be reached in so many more moves. */
function outlook(position: Position, moves: number): number {
  if (isWon(position)) return WON + moves;
  if (moves === 0) return glance(position);
  return Math.max(STUCK, ...nextPositions(position).map((next) => outlook(next, moves - 1)));
}

/** Whether a player wins who looks `depth` moves ahead, never undoes, never repeats a position, and has no solver. */
export function simplePlayerWins(start: Position, depth: number): boolean {
  const seen = new Set<string>();
  let position = settle(start);
  while (!isWon(position) && seen.size < MAX_MOVES) {
    seen.add(keyOf(position));
    const choices = nextPositions(position).filter((next) => !seen.has(keyOf(next)));
    if (choices.length === 0) return false;
    const outlooks = choices.map((next) => outlook(next, depth - 1));
    position = choices[outlooks.indexOf(Math.max(...outlooks))];
  }
  return isWon(position);
}
