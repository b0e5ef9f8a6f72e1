import { type Card, cardOf, KING, rankOf, SUIT_LETTERS, suitOf, SUITS } from './cards';

export const COLUMN_COUNT = 8;
/** The cells of the regular game, and the most that any game has. */
export const CELL_COUNT = 8;
/** A deal fills four cells. */
export const MIN_CELL_COUNT = 4;

export const isCellCount = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= MIN_CELL_COUNT && (value as number) <= CELL_COUNT;

export interface Position {
  /** The top rank on each suit's foundation; 0 while it is empty. */
  readonly foundations: readonly number[];
  /** One entry for each cell that the game has. */
  readonly cells: readonly (Card | null)[];
  /** Each column runs from its buried card to its exposed one. */
  readonly columns: readonly (readonly Card[])[];
}

/** Says what is wrong with a position, in words for whoever wrote it. */
export class PositionError extends Error {
  override name = 'PositionError';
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

export const cardsUp = ({ foundations }: Position): number => foundations.reduce((sum, rank) => sum + rank);

const makePiles = (kind: Pile['kind'], length: number): readonly Pile[] =>
  Array.from({ length }, (_, index) => ({ kind, index }));

export const FOUNDATIONS = makePiles('foundation', SUITS.length);
export const CELLS = makePiles('cell', CELL_COUNT);
export const COLUMNS = makePiles('column', COLUMN_COUNT);
export const PILES = [...FOUNDATIONS, ...CELLS, ...COLUMNS];

/** Those of `CELLS` that a position has. */
export const cellsOf = ({ cells }: Position): readonly Pile[] => CELLS.slice(0, cells.length);

/** Those of `PILES` that a position has. */
export const pilesOf = (position: Position): readonly Pile[] => [...FOUNDATIONS, ...cellsOf(position), ...COLUMNS];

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
  const card = position.cells[index] ?? null;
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

/** The same position with another number of cells. If a card's cell is gone, the cards close up to the left. */
export function withCells(position: Position, count: number): Position {
  if (!isCellCount(count)) throw new RangeError(`A game has ${MIN_CELL_COUNT} to ${CELL_COUNT} cells, not ${count}`);
  const held = position.cells.filter((card) => card !== null);
  if (held.length > count)
    throw new PositionError(`Too many cards in cells: ${held.length}, and the game has ${count} cells`);
  const cards = position.cells.slice(count).every((card) => card === null) ? position.cells : held;
  return { ...position, cells: CELLS.slice(0, count).map(({ index }) => cards[index] ?? null) };
}

/** The card that each unfinished foundation takes next. */
export const neededCards = (position: Position): Card[] =>
  position.foundations.flatMap((rank, suit) => (rank < KING ? [cardOf(rank + 1, suit)] : []));

export const isWon = (position: Position): boolean => position.foundations.every((rank) => rank === KING);
