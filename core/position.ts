import { type Card, cardOf, KING, rankOf, SUIT_LETTERS, suitOf, SUITS } from './cards';

export const COLUMN_COUNT = 8;
export const CELL_COUNT = 8;

export interface Position {
  /** The top rank on each suit's foundation; 0 while it is empty. */
  readonly foundations: readonly number[];
  readonly cells: readonly (Card | null)[];
  /** Each column runs from its buried card to its exposed one. */
  readonly columns: readonly (readonly Card[])[];
}

export interface Pile {
  readonly kind: 'foundation' | 'cell' | 'column';
  /** From 0. A foundation's index is its suit. */
  readonly index: number;
}

export interface Location {
  readonly pile: Pile;
  /** From 0 at the pile's buried end. */
  readonly depth: number;
}

const pilesOf = (kind: Pile['kind'], length: number): readonly Pile[] =>
  Array.from({ length }, (_, index) => ({ kind, index }));

export const FOUNDATIONS = pilesOf('foundation', SUITS.length);
export const CELLS = pilesOf('cell', CELL_COUNT);
export const COLUMNS = pilesOf('column', COLUMN_COUNT);
export const PILES = [...FOUNDATIONS, ...CELLS, ...COLUMNS];

export const samePile = (a: Pile, b: Pile): boolean => a.kind === b.kind && a.index === b.index;

/** The name in the page's attributes: `column-1`, `cell-8`, `foundation-H`. */
export const pileName = ({ kind, index }: Pile): string =>
  `${kind}-${kind === 'foundation' ? SUIT_LETTERS[index] : index + 1}`;

/** A pile's cards, from the buried one to the exposed one. */
export function cardsIn(position: Position, { kind, index }: Pile): readonly Card[] {
  if (kind === 'column') return position.columns[index];
  if (kind === 'foundation') {
    return Array.from({ length: position.foundations[index] }, (_, depth) => cardOf(depth + 1, index));
  }
  const card = position.cells[index];
  return card === null ? [] : [card];
}

export function locate(position: Position, card: Card): Location {
  const cell = position.cells.indexOf(card);
  if (cell >= 0) return { pile: CELLS[cell], depth: 0 };
  for (const pile of COLUMNS) {
    const depth = position.columns[pile.index].indexOf(card);
    if (depth >= 0) return { pile, depth };
  }
  return { pile: FOUNDATIONS[suitOf(card)], depth: rankOf(card) - 1 };
}

/** A card and all that lie on it, whether or not they form a run. */
export function stackFrom(position: Position, card: Card): readonly Card[] {
  const { pile, depth } = locate(position, card);
  return cardsIn(position, pile).slice(depth);
}

export const emptyCellCount = (position: Position): number => position.cells.filter((card) => card === null).length;

/** The card that each unfinished foundation takes next. */
export const neededCards = (position: Position): Card[] =>
  position.foundations.flatMap((rank, suit) => (rank < KING ? [cardOf(rank + 1, suit)] : []));

export const isWon = (position: Position): boolean => position.foundations.every((rank) => rank === KING);
