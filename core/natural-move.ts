import { type Card, parentOf, suitOf } from './cards';
import { CELLS, COLUMNS, FOUNDATIONS, locate, type Pile, type Position, stackFrom } from './position';
import { liftRefusal, type Move, type Refusal, refusalOf } from './rules';

/** The column that ends in a card's parent, or for a King the first empty one. */
export const columnFor = (position: Position, card: Card): Pile | undefined =>
  COLUMNS.find(({ index }) => (position.columns[index].at(-1) ?? null) === parentOf(card));

export const firstEmptyCell = (position: Position): Pile | undefined =>
  CELLS.find(({ index }) => position.cells[index] === null);

/** What one click does: foundation, else build, else a King to an empty column, else a cell. */
export function naturalMove(position: Position, card: Card): Move | Refusal {
  const stuck = liftRefusal(position, card);
  if (stuck) return stuck;

  const up = { card, to: FOUNDATIONS[suitOf(card)] };
  if (!refusalOf(position, up)) return up;

  const { pile, depth } = locate(position, card);
  // A King that heads its column gains nothing from another one.
  const headsColumn = parentOf(card) === null && pile.kind === 'column' && depth === 0;
  const column = headsColumn ? undefined : columnFor(position, card);
  if (column) return refusalOf(position, { card, to: column }) ?? { card, to: column };

  if (pile.kind === 'cell' || stackFrom(position, card).length > 1) return { reason: 'nowhere' };
  const cell = firstEmptyCell(position);
  return cell ? { card, to: cell } : { reason: 'cellsFull' };
}
