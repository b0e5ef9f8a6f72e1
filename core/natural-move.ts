import { type Card, parentOf } from './cards';
import { cardsIn, CELLS, COLUMNS, locate, type Pile, type Position, stackFrom } from './position';
import { foundationMove, liftRefusal, type Move, type Refusal, refusalOf } from './rules';

/** The column that ends in a card's parent, or for a King the first empty one. */
export const columnFor = (position: Position, card: Card): Pile | undefined =>
  COLUMNS.find(({ index }) => (position.columns[index].at(-1) ?? null) === parentOf(card));

export const firstEmptyCell = (position: Position): Pile | undefined =>
  CELLS.find(({ index }) => position.cells[index] === null);

/** What one click does: foundation, else build, else a King to an empty column, else a cell. */
export function naturalMove(position: Position, card: Card): Move | Refusal {
  const stuck = liftRefusal(position, card);
  if (stuck) return stuck;

  const up = foundationMove(position, card);
  if (up) return up;

  const { pile, depth } = locate(position, card);
  // A King that heads its column gains nothing from another one.
  const headsColumn = parentOf(card) === null && pile.kind === 'column' && depth === 0;
  const column = headsColumn ? undefined : columnFor(position, card);
  if (column) return refusalOf(position, { card, to: column }) ?? { card, to: column };

  if (pile.kind === 'cell' || stackFrom(position, card).length > 1) return { reason: 'nowhere' };
  const cell = firstEmptyCell(position);
  return cell ? { card, to: cell } : { reason: 'cellsFull' };
}

/** The card that a key for a whole pile plays: the exposed one, unless it stays down and its run can move on. */
export function naturalCard(position: Position, pile: Pile): Card | undefined {
  const cards = cardsIn(position, pile);
  const exposed = cards.at(-1);
  const goesTo = (card: Card, kind: Pile['kind']): boolean => {
    const choice = naturalMove(position, card);
    return 'to' in choice && choice.to.kind === kind;
  };
  if (exposed === undefined || goesTo(exposed, 'foundation')) return exposed;
  return cards.find((card) => goesTo(card, 'column')) ?? exposed;
}
