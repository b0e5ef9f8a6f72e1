import { dealPosition } from '@/core/deal';
import { drawDeals } from '@/core/deal-draws';
import { columnFor, firstEmptyCell } from '@/core/natural-move';
import { makeMove } from '@/core/notation';
import { cardsUp, locate, neededCards, type Position, stackFrom } from '@/core/position';
import { applyMove, type Move, refusalOf } from '@/core/rules';
import { LineSearch } from './line-search';
import { isPuzzleNumber, MAX_PUZZLE, MAX_PUZZLE_PAR, MIN_PUZZLE_PAR, type NumberedPuzzle } from './puzzle';
import { keyOf, settle } from './settled';
import { PAR, shortestLine } from './solve';
import { findVerdict } from './verdict';

// All of this is a promise: a number keeps its position in every release. So it asks the searches only for facts,
// never for a line.

const MAX_FIRST_MOVES = 2;
/** How many deals are searched for a puzzle in which the obvious move fails, before any other will do. */
const CHOOSY_DEALS = 4;
const MAX_OPENING = 100;

interface Option {
  readonly move: Move;
  /** The settled position after the move. */
  readonly position: Position;
}

interface Candidate extends Omit<NumberedPuzzle, 'deal' | 'line'> {
  readonly options: readonly Option[];
}

/** How many cards lie on the needed card that is nearest. */
const nearestNeeded = (position: Position): number =>
  Math.min(...neededCards(position).map((card) => stackFrom(position, card).length - 1), 52);

/**
 * The moves that change a settled position, the most obvious first: by the cards that go up, then by how near a needed
 * card comes, then a build before a move to a cell, then the lowest card.
 */
export function optionsIn(start: Position): Option[] {
  const moves = [...start.cells, ...start.columns.flat()].flatMap((card): Move[] => {
    if (card === null) return [];
    const { pile, depth } = locate(start, card);
    const column = columnFor(start, card);
    const isIdleKing = column && pile.kind === 'column' && depth === 0 && start.columns[column.index].length === 0;
    return [isIdleKing ? undefined : column, pile.kind === 'cell' ? undefined : firstEmptyCell(start)].flatMap((to) =>
      to && !refusalOf(start, { card, to }) ? [{ card, to }] : [],
    );
  });
  return moves
    .map((move) => {
      const position = settle(applyMove(start, move));
      return { move, position, up: cardsUp(position), depth: nearestNeeded(position), cell: move.to.kind === 'cell' };
    })
    .sort((a, b) => b.up - a.up || a.depth - b.depth || +a.cell - +b.cell || a.move.card - b.move.card);
}

/** Plays a deal by the most obvious move that keeps it winnable and repeats nothing. Gives the positions with a par in the range. */
export function candidatesIn(start: Position, search: LineSearch, leastPar: number, mostPar: number): Candidate[] {
  const candidates: Candidate[] = [];
  const opening: string[] = [];
  const seen = new Set<string>();
  let position = start;
  while (opening.length < MAX_OPENING) {
    const options = optionsIn(position);
    const par = search.parWithin(position, mostPar);
    if (par !== null && par < leastPar) break;
    if (par !== null) candidates.push({ position, par, options, opening: [...opening] });
    seen.add(keyOf(position));
    const next = options.find(
      (option) => !seen.has(keyOf(option.position)) && findVerdict(option.position) === 'winnable',
    );
    if (!next) break;
    opening.push(makeMove(next.move));
    position = next.position;
  }
  return candidates;
}

/** Whether each first move achieves par, the most obvious first. */
export const workingMoves = ({ options, par }: Candidate, search: LineSearch): boolean[] =>
  options.map(({ position }) => search.parWithin(position, par - 1) !== null);

/** The puzzle that a deal offers, if any. In a trap, the most obvious move must fail. */
function puzzleIn(deal: number, wantsTrap: boolean): NumberedPuzzle | null {
  const start = settle(dealPosition(deal));
  const search = new LineSearch(start, PAR.maxNodes);
  const fitting = candidatesIn(start, search, MIN_PUZZLE_PAR, MAX_PUZZLE_PAR).filter((candidate) => {
    const works = workingMoves(candidate, search);
    return !(wantsTrap && works[0]) && works.filter(Boolean).length <= MAX_FIRST_MOVES;
  });
  if (fitting.length === 0) return null;
  const { opening, position, par } = fitting[deal % fitting.length];
  return { deal, opening, position, par, line: shortestLine(position).line };
}

export function numberedPuzzle(number: number): NumberedPuzzle {
  if (!isPuzzleNumber(number)) throw new RangeError(`A puzzle number runs from 1 to ${MAX_PUZZLE}, not ${number}`);
  const deals = drawDeals(`puzzle:${number}`);
  for (let tried = 0; ; tried++) {
    const puzzle = puzzleIn(deals.next().value, tried < CHOOSY_DEALS);
    if (puzzle) return puzzle;
  }
}
